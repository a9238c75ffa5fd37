import { sidesOf } from '../../core/dice/ladder.js';
import { distance, type Point } from '../geometry/points.js';
import type { Troops, Unit } from '../model/pieces.js';
import type { Body } from '../table/bodies.js';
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
export const nearestTo = (point: Point, bodies: readonly Body[], count: number): Body[] =>
  bodies
    .map((body) => ({ body, range: distance(body.box, point) }))
    .sort((a, b) => a.range - b.range)
    .slice(0, count)
    .map(({ body }) => body);

/** Whether a unit would do better to rally than to fight. */
export const isShaken = ({ status, integrity, fullIntegrity }: Unit): boolean =>
  status !== 'ordered' || 2 * integrity <= fullIntegrity;
