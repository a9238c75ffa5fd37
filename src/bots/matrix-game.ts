import type { Random } from '../core/random.js';
import { equilibriumOf } from './matrix/equilibrium.js';
import type { Matrix } from './matrix/simplex.js';

export { fromOtherSide } from './matrix/verify.js';

/** The best mix of rows in a game where one player's gain is the other's loss. */
export interface Mix {
  /** The probability of each row. */
  readonly weights: readonly number[];
  /** What the mix is sure to gain on average, whatever column is played. */
  readonly value: number;
}

/** Solves a matrix game for its row player. */
export function bestMix(payoffs: Matrix): Mix {
  const { rows, value } = equilibriumOf(payoffs);
  return { weights: rows, value };
}

/** One of some items, each as likely as its weight. */
export function drawWeighted<T>(
  items: readonly T[],
  weights: readonly number[],
  random: Random,
): T | undefined {
  let ticket = random.fraction() * weights.reduce((total, weight) => total + weight, 0);
  return items.find((_, index) => (ticket -= weights[index] ?? 0) < 0) ?? items[0];
}
