import { solve, type Model } from 'yalps';
import type { Random } from '../core/random.js';

/** The best mix of rows in a game where one player's gain is the other's loss. */
export interface Mix {
  /** The probability of each row. */
  readonly weights: readonly number[];
  /** What the mix is sure to gain on average, whatever column is played. */
  readonly value: number;
}

const PRECISION = 1e-12;

/** Solves a matrix game for its row player, by linear programming. */
export function bestMix(payoffs: readonly (readonly number[])[]): Mix {
  // With every payoff above zero, the game is: use as little as can be to get 1 from each column.
  const shift = 1 - Math.min(...payoffs.flat());
  const model: Model<number, number> = {
    direction: 'minimize',
    objective: -1,
    constraints: (payoffs[0] ?? []).map((_, column) => [column, { min: 1 }] as const),
    variables: payoffs.map((row, index) => {
      const gains = row.map((payoff, column) => [column, payoff + shift] as const);
      return [index, [[-1, 1] as const, ...gains]] as const;
    }),
  };
  const { variables, result } = solve(model, { precision: PRECISION });
  const amounts = new Map(variables);
  return {
    weights: payoffs.map((_, row) => (amounts.get(row) ?? 0) / result),
    value: 1 / result - shift,
  };
}

/**
 * Like `bestMix`, but it never plays a row when another is always as good and sometimes better. The
 * value is the same, and an opponent's mistakes cost more.
 */
export function undominatedMix(payoffs: readonly (readonly number[])[]): Mix {
  const dominates = (row: readonly number[], other: readonly number[]): boolean => {
    const leads = row.map((payoff, column) => payoff - (other[column] ?? 0));
    return Math.min(...leads) >= -PRECISION && Math.max(...leads) > PRECISION;
  };
  const kept = [...payoffs.entries()].filter(
    ([, row]) => !payoffs.some((other) => dominates(other, row)),
  );
  const { weights, value } = bestMix(kept.map(([, row]) => row));
  const byRow = new Map(kept.map(([row], index) => [row, weights[index]]));
  return { weights: payoffs.map((_, row) => byRow.get(row) ?? 0), value };
}

/** The same game, as its column player sees it. */
export function fromOtherSide(payoffs: readonly (readonly number[])[]): number[][] {
  return (payoffs[0] ?? []).map((_, column) => payoffs.map((row) => -(row[column] ?? 0)));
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
