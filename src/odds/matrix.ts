import type { Either } from 'fp-ts/lib/Either.js';
import { equilibriumOf, type Equilibrium } from '../bots/matrix/equilibrium.js';
import type { Matrix } from '../bots/matrix/simplex.js';
import { shown } from '../core/codec/codec.js';
import { catchRefusal, throwRefusal, type RuleError } from '../core/errors.js';

export type { Equilibrium, Matrix };

const MOST_CHOICES = 200;

function refuse(problem: string): never {
  return throwRefusal({ code: 'invalid-matrix', message: `Invalid matrix: ${problem}` });
}

function checkList(list: unknown, what: string, items: string): asserts list is unknown[] {
  if (Array.isArray(list) && list.length > 0 && list.length <= MOST_CHOICES) return;
  refuse(`expected ${what} to be a list of 1 to ${MOST_CHOICES} ${items}, not ${shown(list)}.`);
}

function checkMatrix(matrix: unknown): void {
  checkList(matrix, 'it', 'rows');
  let width: number | undefined;
  for (const [index, row] of matrix.entries()) {
    checkList(row, `row ${index + 1}`, 'numbers');
    width ??= row.length;
    if (row.length !== width) {
      refuse(`row 1 has a length of ${width}, but row ${index + 1} of ${row.length}.`);
    }
    const column = row.findIndex((payoff) => !Number.isFinite(payoff));
    if (column < 0) continue;
    refuse(`row ${index + 1}, column ${column + 1} is ${shown(row[column])}, not a finite number.`);
  }
}

/**
 * Solves a zero-sum game by linear programming. `payoffs[row][column]` is what the row player gains,
 * and the column player loses. The answer is checked against both best replies.
 * A ragged matrix, or one with a number that is not finite, is refused.
 */
export function solveMatrix(
  payoffs: readonly (readonly number[])[],
): Either<RuleError<'invalid-matrix'>, Equilibrium> {
  return catchRefusal(() => {
    checkMatrix(payoffs);
    return equilibriumOf(payoffs);
  });
}
