import type { Matrix, Mixes } from './simplex.js';

/** A reply may beat the value by this share of what is at stake in that reply. */
const TOLERANCE = 1e-10;

/** The mixes must do better than that, which leaves room to round the value. */
const STRICT = TOLERANCE / 10;

const sum = (figures: readonly number[]): number => figures.reduce((a, b) => a + b);

/** The same game, as its column player sees it. */
export function fromOtherSide(payoffs: Matrix): number[][] {
  return (payoffs[0] ?? []).map((_, column) => payoffs.map((row) => -(row[column] ?? 0)));
}

/**
 * By how much the best row beats a figure against a mix of columns, rounding aside. Each payoff counts
 * towards the rounding only as often as it is met, so that a huge one cannot hide an error among the rest.
 */
function bestLead(
  payoffs: Matrix,
  mix: readonly number[],
  figure: number,
  tolerance: number,
): number {
  const leads = payoffs.map((row) =>
    row.reduce((lead, payoff, column) => {
      const [gain, weight = 0] = [payoff - figure, mix[column]];
      const stake = Math.abs(gain);
      // The last term is for the probabilities and products that are too small for a number to hold.
      return lead + weight * (gain - tolerance * stake) - (1 + stake) * Number.MIN_VALUE;
    }, 0),
  );
  return Math.max(...leads);
}

/** The value of a game, and the ends of the range of figures that are as good but for rounding. */
export type Value = readonly [value: number, least: number, most: number];

/** The value of a game, or `null` unless each mix holds the best reply to it down to that value. */
export function verifiedValue(payoffs: Matrix, { rows, columns }: Mixes): Value | null {
  if (![rows, columns].every((mix) => Math.abs(sum(mix) - 1) < STRICT)) return null;
  const mean = (figures: readonly number[], mix: readonly number[]): number =>
    sum(figures.map((figure, index) => figure * (mix[index] ?? 0)));
  const expected = mean(
    payoffs.map((row) => mean(row, columns)),
    rows,
  );
  const otherSide = fromOtherSide(payoffs);
  const leeway = (tolerance: number): [number, number] => [
    bestLead(payoffs, columns, expected, tolerance),
    -bestLead(otherSide, rows, -expected, tolerance),
  ];
  const [[low, high], [least, most]] = [leeway(STRICT), leeway(TOLERANCE)];
  if (!(low <= high)) return null;
  return [expected + Math.min(high, Math.max(low, 0)), expected + least, expected + most];
}
