import { COST, FINITE, YES_OR_NO, type Answer } from '../../core/answers.js';
import { shown } from '../../core/codec/codec.js';
import { required } from '../../core/errors.js';
import type { HexBoard } from '../board.js';
import { hasRoom, stacksOf, type Stacks } from '../stacking.js';
import { zoneOfControl, type Zone } from '../zoc.js';
import type { HexCounter, HexTable, HexUnit } from './fields.js';
import type { Ground } from './ground.js';
import type { HexTables, HexUnitType } from './tables.js';

/** A unit and a step of one hex. */
export interface StepFacts<State = HexTable> {
  readonly lookups: HexLookups<State>;
  readonly unit: HexUnit;
  readonly from: string;
  readonly to: string;
}

/** Who fights whom. */
export interface CombatFacts<State = HexTable> {
  readonly lookups: HexLookups<State>;
  readonly attackers: readonly HexUnit[];
  readonly defenders: readonly HexUnit[];
}

/** Functions that replace parts of the kit. Each gets the usual answer, and gives its own. */
export interface HexRules<State = HexTable> {
  /** The movement points for a step, zones of control included. `Infinity` forbids it. */
  stepCost?(usual: number, facts: StepFacts<State>): number;
  /** Whether a unit's zone of control reaches a hex next to it. */
  controls?(usual: boolean, facts: StepFacts<State>): boolean;
  /** Whether a unit may end a move, a retreat or an advance with the others in a hex. */
  mayStack?(usual: boolean, facts: Omit<StepFacts<State>, 'from'>): boolean;
  /** Whether a unit may attack a hex, next to it or at range. */
  mayAttack?(usual: boolean, facts: StepFacts<State>): boolean;
  /** The attackers' whole strength. */
  attack?(usual: number, facts: CombatFacts<State>): number;
  /** The defenders' whole strength, with the terrain. */
  defence?(usual: number, facts: CombatFacts<State>): number;
  /** Columns in the defender's favour. */
  shift?(usual: number, facts: CombatFacts<State>): number;
  /** Whether a retreat may take a step into a hex that has no enemy. */
  mayRetreat?(usual: boolean, facts: StepFacts<State>): boolean;
  /** Whether a unit may advance into a hex that the enemy has left. */
  mayAdvance?(usual: boolean, facts: StepFacts<State>): boolean;
  /** A player's victory points. */
  points?(usual: number, facts: { lookups: HexLookups<State>; player: string }): number;
}

const STRENGTH: Answer = {
  wanted: 'a finite number from 0 up',
  fits: (answer) => FINITE.fits(answer) && COST.fits(answer),
};

/** What each of a game's own rules must give. */
export const ANSWERS: Readonly<Record<keyof HexRules, Answer>> = {
  stepCost: COST,
  controls: YES_OR_NO,
  mayStack: YES_OR_NO,
  mayAttack: YES_OR_NO,
  attack: STRENGTH,
  defence: STRENGTH,
  shift: { wanted: 'a whole number', fits: Number.isInteger },
  mayRetreat: YES_OR_NO,
  mayAdvance: YES_OR_NO,
  points: FINITE,
};

/** A counter's figures: its own, or else its type's. */
export function figuresOf({ unitTypes }: HexTables, unit: HexCounter): Required<HexUnitType> {
  const type = required(unitTypes[unit.type], 'the type of unit');
  const attack = unit.attack ?? type.attack;
  return {
    attack,
    defence: unit.defence ?? type.defence ?? attack,
    movement: unit.movement ?? type.movement,
    range: type.range ?? 1,
    size: type.size ?? 1,
    zoc: type.zoc ?? true,
  };
}

const NOBODY: readonly HexUnit[] = [];

/** What rules often ask of one state or view. It goes stale when that changes. */
export class HexLookups<State = HexTable> {
  readonly board: HexBoard;
  private stacks?: Stacks<HexUnit>;
  private readonly zones = new Map<string, Zone>();

  constructor(
    readonly state: State & HexTable,
    readonly ground: Ground,
    readonly rules: HexRules<State>,
  ) {
    this.board = ground.board;
  }

  /** The cell of a hex that is on the map. Here and below, a hex is its label or its cell. */
  cell(hex: string | number): number {
    const cell = typeof hex === 'number' ? hex : this.board.find(hex);
    if (cell === undefined) throw new RangeError(`The map has no hex ${shown(hex)}.`);
    return cell;
  }

  /** The name of a hex's terrain. */
  terrainAt(hex: string | number): string {
    return required(this.state.map.hexes[this.board.label(this.cell(hex))]);
  }

  /** In hexes, as the crow flies. */
  distance(from: string | number, to: string | number): number {
    return this.board.distance(this.cell(from), this.cell(to));
  }

  /** A counter's own figures, or else its type's. */
  figures(unit: HexCounter): Required<HexUnitType> {
    return figuresOf(this.state.tables, unit);
  }

  /** Those of some units that are still on the map. */
  survivors(ids: readonly string[]): HexUnit[] {
    return this.state.units.filter(({ id }) => ids.includes(id));
  }

  /** The units in a hex. */
  unitsAt(hex: string | number): readonly HexUnit[] {
    this.stacks ??= stacksOf(this.board, this.state.units, ({ at }) => this.cell(at));
    return this.stacks[this.cell(hex)] ?? NOBODY;
  }

  holdsEnemyOf(player: string, hex: string | number): boolean {
    const first = this.unitsAt(hex)[0];
    return first !== undefined && first.player !== player;
  }

  /** Whether a unit may stay in a cell: it has no enemy, and room in its stack. */
  hasRoomFor(unit: HexUnit, cell: number): boolean {
    if (this.holdsEnemyOf(unit.player, cell)) return false;
    const { limit } = this.state.tables.stacking;
    const weight = (each: HexUnit) => this.figures(each).size;
    const usual = hasRoom(this.unitsAt(cell), unit, { limit, weight });
    return (
      this.rules.mayStack?.(usual, { lookups: this, unit, to: this.board.label(cell) }) ?? usual
    );
  }

  /** The cells that a player's enemies stand in or control. */
  zoneAgainst(player: string): Zone {
    let zone = this.zones.get(player);
    if (!zone) this.zones.set(player, (zone = this.findZone(player)));
    return zone;
  }

  /** Whether a player's enemies stand in a hex or control it. */
  isInEnemyZone(player: string, hex: string | number): boolean {
    return Boolean(this.zoneAgainst(player)[this.cell(hex)]);
  }

  /** The facts of a step, for a game's own rules. */
  step(unit: HexUnit, from: number, to: number): StepFacts<State> {
    return { lookups: this, unit, from: this.board.label(from), to: this.board.label(to) };
  }

  private controls(unit: HexUnit, from: number, to: number): boolean {
    const { ground, state } = this;
    const usual =
      state.tables.unitTypes[unit.type]?.zoc !== false &&
      !ground.terrain(to).blocksZoc &&
      !ground.across(from, to).some(({ blocksZoc }) => blocksZoc);
    return this.rules.controls?.(usual, this.step(unit, from, to)) ?? usual;
  }

  private findZone(player: string): Zone {
    const { units, tables } = this.state;
    const enemies = units.filter((unit) => unit.player !== player);
    const reaches = (from: number, to: number) =>
      tables.zoc.kind !== 'none' &&
      this.unitsAt(from).some((unit) => this.controls(unit, from, to));
    const sources = enemies.map(({ at }) => this.cell(at));
    return zoneOfControl(this.board, sources, reaches);
  }
}

/** Gives the lookups of a state or a view. */
export type Look = (state: HexTable) => HexLookups;
