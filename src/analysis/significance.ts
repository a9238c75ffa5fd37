import jStat from 'jstat';
import { Z, type Interval } from './intervals.js';

/** The chance that a sweep with no true effect marks any difference as significant. */
const LEVEL = 0.05;

/** Student's distribution is as good as normal by here, and errs on the safe side. jStat fails far beyond. */
const MOST_FREEDOM = 10_000;

/**
 * The chance that Student's statistic falls this far from 0 or farther, on either side. With no
 * degrees of freedom given, the statistic is normal.
 */
export function tailChance(statistic: number, degrees = Infinity): number {
  return 2 * jStat.studentt.cdf(-Math.abs(statistic), Math.min(degrees, MOST_FREEDOM));
}

/** Something that was compared with the baseline. */
export interface Tested {
  /** The chance of so large a difference without any true effect, or `null` if that cannot be told. */
  pValue(): number | null;
}

/**
 * Those of a family of tests that Holm's method finds significant. It holds the level for the whole
 * family, however the tests depend on each other.
 */
export function significantAmong(family: readonly Tested[]): ReadonlySet<Tested> {
  const ranked = family
    .flatMap((test) => {
      const chance = test.pValue();
      return chance === null ? [] : { test, chance };
    })
    .sort((a, b) => a.chance - b.chance);
  const failed = ranked.findIndex(({ chance }, rank) => chance * (ranked.length - rank) > LEVEL);
  return new Set(ranked.slice(0, failed < 0 ? undefined : failed).map(({ test }) => test));
}

/** Whether a test is significant as one of so many, by Bonferroni's method. */
export const passesAmong = (comparisons: number, test: Tested): boolean =>
  (test.pValue() ?? 1) * comparisons < LEVEL;

/** A 95% interval, stretched about its estimate so that so many of them all hold 95% of the time. */
export function stretched(value: number, { low, high }: Interval, comparisons: number): Interval {
  if (comparisons <= 1) return { low, high };
  const stretch = jStat.studentt.inv(1 - LEVEL / 2 / comparisons, MOST_FREEDOM) / Z;
  return { low: value - stretch * (value - low), high: value + stretch * (high - value) };
}
