import type { Flaw } from '../../core/option-errors.js';
import type { Arm, ZoneClass } from '../model/names.js';
import type { Barrage, ZoneKind, ZoneTables } from '../model/tables.js';

/** What the rules make of one zone. */
export interface ZoneProfile {
  readonly class: ZoneClass;
  /** The suggested least and most, in yards: its diameter, or with `depth` its width. */
  readonly size: readonly number[] | null;
  readonly depth: readonly number[] | null;
  readonly trafficability: number;
  /** The battalions that it shelters, and the number of its combat sectors. */
  readonly capacity: number;
  /** The firing sections that it can have beside them. */
  readonly guns: number;
  /** The levels of intensity that its garrison gains. */
  readonly defence: number;
  readonly barrage: Barrage;
  /** Every sector of a `pie` touches every other. A `fort` is a pie that limits its attackers. */
  readonly shape: 'pie' | 'linear' | 'fort';
  /**
   * Whether it is class A. Its troops then stay on the board, have no flanks, may give and take
   * musketry, are skirmishers as a target, and let friends pass through them.
   */
  readonly isOpen: boolean;
}

const SHAPES: Partial<Record<ZoneClass, ZoneProfile['shape']>> = {
  F: 'linear',
  stockade: 'fort',
  fort: 'fort',
};

/** A zone's capacity must be one that its class allows, and be given where there is a choice. */
export function* flawsOf(tables: ZoneTables, kind: ZoneKind): Iterable<Flaw> {
  const [least = 1, most = 1] = tables.classes[kind.class].capacity;
  const { capacity = least === most ? least : 0 } = kind;
  if (capacity >= least && capacity <= most) return;
  yield [
    '/capacity',
    `expected ${least === most ? least : `${least} to ${most}`} for class ${kind.class}.`,
  ];
}

export function profileOf(tables: ZoneTables, kind: ZoneKind): ZoneProfile {
  const { size = null, depth = null, capacity, ...figures } = tables.classes[kind.class];
  return {
    class: kind.class,
    size,
    depth,
    ...figures,
    capacity: kind.capacity ?? capacity[0] ?? 1,
    shape: SHAPES[kind.class] ?? 'pie',
    isOpen: kind.class === 'A',
  };
}

/** The first turn on which a unit may leave a zone that it entered, or won a melee in, on `turn`. */
export const exitTurnOf = (zone: ZoneProfile, turn: number): number => turn + zone.trafficability;

/** The battalions and the firing sections that a garrison has. */
export interface Garrison {
  readonly battalions: number;
  readonly sections: number;
}

/** Whether a garrison has room for a further unit. Guns do not count against capacity. */
export function hasRoom(
  zone: ZoneProfile,
  garrison: Garrison,
  unit: { arm: string; sections: number },
): boolean {
  if (unit.arm === 'artillery') return garrison.sections + unit.sections <= zone.guns;
  return unit.arm === 'infantry' && garrison.battalions < zone.capacity;
}

/** Basic F, Assault B: guns may still unlimber in a zone that is charged, but battalions then count as reinforcements. */
export const mayJoinGarrison = (arm: Arm, isCharged: boolean, isInvaded: boolean): boolean =>
  !isInvaded && (arm === 'artillery' || (arm === 'infantry' && !isCharged));

/** Basic F: whether an arm may neither enter a contested zone nor stay in transit there. */
export const shunsContest = (arm: Arm): boolean => arm === 'artillery';

/** Trafficability: whether an arm must leave a zone by a road, if there is one. */
export const keepsToRoads = (arm: Arm): boolean => arm !== 'infantry';
