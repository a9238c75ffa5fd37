import { isSquare } from '../arithmetic/fighters.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';

/** §7.2 Whether a card can drive a unit back. Garrisons, squares and unlimbered guns stay put. */
export function givesWay(lookups: Lookups, unit: Unit): boolean {
  if (unit.town !== null || unit.formation === 'unlimbered') return false;
  return !isSquare(unit) && !lookups.squareOf(unit);
}
