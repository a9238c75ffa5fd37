import { solve } from 'yalps';
import type { Random } from '../core/random.js';

/** The best mix of rows in a game where one player's gain is the other's loss. */
export interface Mix {
  /** The probability of each row. */
  readonly weights: readonly number[];
  /** What the mix is sure to gain on average, whatever column is played. */
  readonly value: number;
}

/** Solves a matrix game for its row player, by linear programming. */
export function bestMix(payoffs: readonly (readonly number[])[]): Mix {
  // With every payoff above zero, the game is: use as little as can be to get 1 from each column.
  const shift = 1 - Math.min(...payoffs.flat());
  const { variables, result } = solve({
    direction: 'minimize',
    objective: -1,
    constraints: (payoffs[0] ?? []).map((_, column) => [column, { min: 1 }] as const),
    variables: payoffs.map((row, index) => {
      const gains = row.map((payoff, column) => [column, payoff + shift] as const);
      return [index, [[-1, 1] as const, ...gains]] as const;
    }),
  });
  const amounts = new Map(variables);
  return {
    weights: payoffs.map((_, row) => (amounts.get(row) ?? 0) / result),
    value: 1 / result - shift,
  };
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
