import { total } from '../../bots/scoring.js';
import { houseStrength } from '../house.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { closeCf } from '../units.js';

/** What some units would count for against some enemies. `cover` multiplies each one's factor. */
export function strengthAgainst(
  lookups: Lookups,
  role: 'attack' | 'defence',
  units: readonly Unit[],
  enemies: readonly Unit[],
  cover?: (lookups: Lookups, unit: Unit) => number,
): number {
  return total(units, (unit) => {
    const printed = closeCf(lookups.rules, unit) * (cover?.(lookups, unit) ?? 1);
    return houseStrength(lookups, unit, role, enemies, printed);
  });
}
