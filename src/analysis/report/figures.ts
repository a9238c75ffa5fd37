/* How a report writes its numbers. */

export const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

export const count = (total: number): string => total.toLocaleString('en-US');

export const figure = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: Math.abs(value) < 1000 ? 3 : 6 });

export const signed = (value: number): string => `${value > 0 ? '+' : ''}${figure(value)}`;

/** A difference between two rates, in percentage points. */
export const points = (difference: number): string =>
  `${difference > 0 ? '+' : ''}${(100 * difference).toFixed(1)}`;

export type Format = (value: number) => string;

export function range(low: number | null, high: number | null, format: Format): string {
  return low === null || high === null ? 'unknown' : `${format(low)} to ${format(high)}`;
}
