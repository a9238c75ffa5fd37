import jStat from 'jstat';

/** An estimate with the ends of its 95% interval. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The normal deviate that leaves 2.5% in each tail. */
export const Z = 1.959963984540054;

/** The 95% Wilson interval of a rate of `successes` in `trials`. */
export function wilsonInterval(successes: number, trials: number): Interval {
  const rate = successes / trials;
  const weight = (Z * Z) / trials;
  const centre = (rate + weight / 2) / (1 + weight);
  const reach = (Z * Math.sqrt((rate * (1 - rate) + weight / 4) / trials)) / (1 + weight);
  return {
    low: successes === 0 ? 0 : centre - reach,
    high: successes === trials ? 1 : centre + reach,
  };
}

/**
 * The 95% interval of a score that counts a draw as half a win.
 *
 * It is Wilson's construction with the variance of a three-way result, `s(1 − s) − d/4` for a score
 * `s` and a rate of draws `d`. So it narrows as draws get commoner, and without draws it is the
 * Wilson interval. The rate of draws is taken at the low end of its own interval, which keeps a
 * short run of nothing but draws from passing for certainty.
 */
export function scoreInterval(wins: number, draws: number, games: number): Interval {
  return shareInterval(wins + draws / 2, draws, games);
}

const leastDrawRate = (evenness: number, count: number): number =>
  wilsonInterval(Math.min(evenness, count), count).low;

/** The standard error that `shareInterval` gives a mean, if the true one is `share`. */
export function shareError(share: number, evenness: number, count: number): number {
  return Math.sqrt(Math.max(0, share * (1 - share) - leastDrawRate(evenness, count) / 4) / count);
}

/**
 * `scoreInterval` for any values from 0 to 1, such as the mean score of a pair of games. A value `x`
 * counts as `4x(1 − x)` of a draw, and `evenness` is the sum of these.
 */
export function shareInterval(total: number, evenness: number, count: number): Interval {
  const score = total / count;
  const drawRate = leastDrawRate(evenness, count);
  const weight = (Z * Z) / count;
  const centre = (score + weight / 2) / (1 + weight);
  const variance = score * (1 - score) - ((1 + weight) * drawRate) / 4;
  const reach = (Z * Math.sqrt(Math.max(0, variance + weight / 4) / count)) / (1 + weight);
  return {
    low: score === 0 ? 0 : Math.max(0, centre - reach),
    high: score === 1 ? 1 : Math.min(1, centre + reach),
  };
}

/** Student's 95% interval of the mean of two values or more. */
export function meanInterval(mean: number, sd: number, count: number): Interval {
  const reach = (jStat.studentt.inv(0.975, count - 1) * sd) / Math.sqrt(count);
  return { low: mean - reach, high: mean + reach };
}
