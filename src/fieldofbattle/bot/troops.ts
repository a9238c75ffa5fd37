import { sidesOf } from '../../core/dice/ladder.js';
import { distance, type Point } from '../geometry/points.js';
import type { Troops, Unit } from '../model/pieces.js';
import type { Body } from '../table/bodies.js';
import { isFrontAgainst } from '../table/contact.js';
import type { Outlook } from './outlook.js';

/** Whether some troops are foot that fight hand to hand. */
export function isWarrior({ lookups }: Outlook, troops: Troops): boolean {
  const { arm, traits } = lookups.profile(troops);
  return arm === 'infantry' && (troops.weapon === null || traits.includes('frenzied'));
}

export const isBattery = ({ lookups }: Outlook, unit: Unit): boolean =>
  lookups.profile(unit).arm === 'artillery';

/** A fresh unit of regulars counts 1. */
export function strengthOf({ status, combatDie, defenseDie, integrity }: Unit): number {
  const dice = (sidesOf(combatDie ?? 'D10') + sidesOf(defenseDie)) / 16;
  return { ordered: 1, disordered: 0.6, routed: 0 }[status] * dice * ((1 + integrity) / 5);
}

/** The nearest few of some bodies, the nearest first. */
export function nearestTo(point: Point, bodies: readonly Body[], count: number): Body[] {
  const nearest: Body[] = [];
  const ranges: number[] = [];
  for (const body of bodies) {
    const range = distance(body.box, point);
    let place = nearest.length;
    while (place > 0 && range < (ranges[place - 1] ?? 0)) place--;
    if (place >= count) continue;
    nearest.splice(place, 0, body);
    ranges.splice(place, 0, range);
    if (nearest.length > count) nearest.pop();
  }
  return nearest;
}

/** §5.21 Whether a unit's front is against an enemy. Most are too far off to need measuring. */
export const isEngagedWith = (unit: Unit, enemy: Unit): boolean =>
  distance(unit.at, enemy.at) <= (unit.width + enemy.width) / 2 + unit.depth + enemy.depth &&
  isFrontAgainst(unit, enemy);

/** Whether a unit would do better to rally than to fight. */
export const isShaken = ({ status, integrity, fullIntegrity }: Unit): boolean =>
  2 * (status === 'ordered' ? integrity : integrity - 1) < fullIntegrity;
