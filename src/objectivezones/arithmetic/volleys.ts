import type { Throw } from '../../core/combat/odds.js';
import { poolRoll, totalOdds } from '../../core/combat/rolls.js';
import type { Die } from '../../core/dice/dice.js';
import type { Grade } from '../model/names.js';
import type { ZoneTables } from '../model/tables.js';
import type { ZoneProfile } from './zones.js';

/** Some d10s, each of which hits on `toHit` or less. A d10 counts from 0. */
export type Volley = {
  readonly dice: number;
  readonly toHit: number;
};

/** The to-hit number of each die of some volleys, in order. */
export function toHitNumbers(volleys: readonly Volley[]): number[] {
  const numbers: number[] = [];
  for (const { dice, toHit } of volleys) for (let die = 0; die < dice; die++) numbers.push(toHit);
  return numbers;
}

/** The hits of some volleys. A face is one more than its digit. */
export function volleysRoll(
  volleys: readonly Volley[],
  player: string | null,
  purpose: string,
): Throw<number> {
  const numbers = toHitNumbers(volleys);
  const die: Die = { sides: 10, player, purpose };
  if (numbers.length === 0) return () => 0;
  return poolRoll(
    numbers.map(() => die),
    (face, index) => (face - 1 <= (numbers[index] ?? 0) ? 1 : 0),
  );
}

/** The exact chance of each number of hits, from none. */
export const hitOdds = (volleys: readonly Volley[]): number[] =>
  totalOdds(volleysRoll(volleys, null, 'hits'));

/** Basic G: what is left of some dice that are fired into a zone. A half is rounded up. */
export function barrageOn(
  tables: ZoneTables,
  zone: ZoneProfile,
  dice: number,
  hasTransit: boolean,
): Volley {
  const { toHit, diceLost, share } = hasTransit ? tables.massTarget : zone.barrage;
  return { dice: Math.max(0, Math.ceil(dice * share) - diceLost), toHit };
}

/** Basic E: a garrison's guns fire section by section. */
export const sectionFire = ({ artillery }: ZoneTables): Volley => ({
  dice: artillery.dicePerSection,
  toHit: artillery.garrisonToHit,
});

/** Basic A: musketry from a class A zone, or at one, whose garrison counts as skirmishers. */
export function musketry(
  { musketry: table }: ZoneTables,
  castings: number,
  isAtGarrison: boolean,
): Volley {
  return {
    dice: Math.ceil(castings / table.castingsPerDie),
    toHit: isAtGarrison ? table.atSkirmishers : table.toHit,
  };
}

/** The highest digit on which a unit passes a morale check. It is negative if none does. */
export function moraleNumber(
  tables: ZoneTables,
  unit: { grade: Grade; castings: number; fullCastings: number },
): number {
  const quartersLost = Math.floor((4 * (unit.fullCastings - unit.castings)) / unit.fullCastings);
  return tables.grades[unit.grade].morale - quartersLost;
}

/** A morale check is one die, which passes as it would hit. */
export const moraleVolley = (needs: number): Volley[] => [{ dice: 1, toHit: needs }];
