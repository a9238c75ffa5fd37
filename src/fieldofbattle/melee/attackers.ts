import { isOnTheMarch, isSquare } from '../arithmetic/fighters.js';
import { boxOf } from '../geometry/boxes.js';
import { allowsMelee } from '../house-rules.js';
import type { Lookups, Refusal } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { crossingUnder } from '../table/board.js';
import { isFrontAgainst } from '../table/contact.js';

/** §5.3 Whether a unit is a column of march at a bridge, a ford or a defile. */
export const isForcing = (lookups: Lookups, unit: Unit): boolean =>
  unit.formation === 'march' && crossingUnder(lookups.board, boxOf(unit)) !== undefined;

/** The section of the book that keeps a unit from attacking another, if there is one. */
function barOn(lookups: Lookups, unit: Unit, target: Unit): string | null {
  if (lookups.profile(unit).arm === 'artillery') return '§5.25';
  if (isSquare(unit)) return '§1.31';
  if (isOnTheMarch(unit) && !isForcing(lookups, unit)) return '§5.22';
  if (isOnTheMarch(unit) && target.status === 'routed') return '§5.26';
  if (target.town !== null && !lookups.isFoot(unit)) return '§5.3';
  return lookups.has(target, 'gunboat') ? '§10.0' : null;
}

/** §5.22, §5.25 Whether a unit, once out of any multiple-unit square, is fit to attack another. */
export function checkFit(lookups: Lookups, unit: Unit, target: Unit): Refusal | null {
  if (unit.status === 'routed') return refuse('routed', '§5.43', { unit: unit.id });
  const bar = barOn(lookups, unit, target);
  if (allowsMelee(lookups, unit, target, bar === null)) return null;
  const both = { unit: unit.id, target: target.id };
  return bar ? refuse('cannot-attack', bar, both) : refuse('barred-by-house-rule', '§5.22', both);
}

/** §5.21, §5.22 Whether a unit may attack another as they stand. */
export function checkAttacker(lookups: Lookups, unit: Unit, target: Unit): Refusal | null {
  const both = { unit: unit.id, target: target.id };
  if (lookups.squareOf(unit)) return refuse('cannot-attack', '§1.31', both);
  return (
    checkFit(lookups, unit, target) ??
    (isFrontAgainst(unit, target) ? null : refuse('not-in-contact', '§5.21', both))
  );
}
