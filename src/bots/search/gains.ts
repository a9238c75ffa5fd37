import { total } from '../scoring.js';

export const meanOf = (values: readonly number[]): number =>
  total(values, (value) => value) / values.length;

/** How much better one choice did than another on the same luck: the mean, its standard error, and the pairs compared. */
export function gainOver(
  worths: readonly number[],
  others: readonly number[],
): { readonly mean: number; readonly error: number; readonly pairs: number } {
  const gains = worths.slice(0, others.length).map((worth, pair) => worth - (others[pair] ?? 0));
  const mean = meanOf(gains);
  const variance = meanOf(gains.map((gain) => (gain - mean) * (gain - mean)));
  const error = gains.length > 1 ? Math.sqrt(variance / (gains.length - 1)) : 0;
  return { mean, error, pairs: gains.length };
}
