import type { Interval } from '../intervals.js';
import { stretched } from '../significance.js';
import type { Survival } from './summary.js';

/** An estimate with its 95% interval. */
export interface Measured extends Interval {
  readonly value: number;
}

/**
 * The interval of the change from one estimate to another that was made on other seeds, by Newcombe's
 * method, as one of so many comparisons.
 */
export function shiftBetween(before: Measured, after: Measured, comparisons: number): Interval {
  const shift = after.value - before.value;
  const low = shift - Math.hypot(after.value - after.low, before.high - before.value);
  const high = shift + Math.hypot(after.high - after.value, before.value - before.low);
  return stretched(shift, { low, high }, comparisons);
}

export const missesZero = ({ low, high }: Interval): boolean => low > 0 || high < 0;

/** One failure is enough, and an answer survives only if it survives every check. */
export function overall(outcomes: readonly Survival[]): Survival {
  if (outcomes.includes('fails')) return 'fails';
  return outcomes.length === 0 || outcomes.includes('unclear') ? 'unclear' : 'survives';
}
