import type { Either } from 'fp-ts/lib/Either.js';
import { undominatedMix, fromOtherSide } from '../../bots/matrix-game.js';
import { shown } from '../../core/codec/codec.js';
import { catchRefusal, throwRefusal, type RuleError } from '../../core/errors.js';

/** How to play a game in which one player's gain is the other's loss. Other mixes may be as good. */
export interface Equilibrium {
  /** What the row player gains on average, if both play their mixes. */
  readonly value: number;
  /** The probability of each row. */
  readonly rows: readonly number[];
  /** The probability of each column. */
  readonly columns: readonly number[];
}

export type Matrix = readonly (readonly number[])[];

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

/** Drops the noise that floating point leaves in the last places. */
const tidy = (figure: number): number => Math.round(figure * 1e10) / 1e10 + 0;

/** Solves a matrix that is known to be sound. */
export function equilibriumOf(payoffs: Matrix): Equilibrium {
  // The solver's tolerances are absolute, so it gets payoffs between 0 and 1. Halving avoids overflow.
  const halves = payoffs.flat().map((payoff) => payoff / 2);
  const least = Math.min(...halves);
  const spread = Math.max(...halves) - least || Math.abs(least) || 1;
  const scaled = payoffs.map((row) => row.map((payoff) => (payoff / 2 - least) / spread));
  const { weights, value } = undominatedMix(scaled);
  const found = 2 * (least + value * spread);
  const isWithinNoise = (round: number) => Math.abs(round - found) < 1e-10 * spread;
  return {
    value: [0, Number(found.toPrecision(9))].find(isWithinNoise) ?? found,
    rows: weights.map(tidy),
    columns: undominatedMix(fromOtherSide(scaled)).weights.map(tidy),
  };
}

/**
 * Solves a zero-sum game by linear programming. `payoffs[row][column]` is what the row player gains,
 * and the column player loses. A ragged matrix, or one with a number that is not finite, is refused.
 */
export function solveMatrix(
  payoffs: readonly (readonly number[])[],
): Either<RuleError<'invalid-matrix'>, Equilibrium> {
  return catchRefusal(() => {
    checkMatrix(payoffs);
    return equilibriumOf(payoffs);
  });
}
