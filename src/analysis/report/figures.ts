/* How the reports and the terminal write their numbers. */

export type Format = (value: number) => string;

/** The ends of a 95% interval, which are `null` if there was no spread to judge by. */
export interface Ends {
  readonly low: number | null;
  readonly high: number | null;
}

const MOST_PLACES = 12;

function fixed(value: number, places: number): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value.toLocaleString('en-US', digits).replace(/^-(?=[0.]+$)/, '');
}

/** Gives a format a plus sign, except on what it rounds to 0. */
export function withSign(format: Format): Format {
  return (value) => `${value > 0 && /[1-9]/.test(format(value)) ? '+' : ''}${format(value)}`;
}

export const count = (total: number): string => total.toLocaleString('en-US');

/** A share with no interval, in whole percent. Only none is `0%`, and only all is `100%`. */
export function percent(rate: number): string {
  if (rate > 0 && rate < 0.005) return '<1%';
  return rate >= 0.995 && rate < 1 ? '>99%' : `${fixed(100 * rate, 0)}%`;
}

/** A number with no interval: `1,234`, `12.5`, `0.35`, `0.007`. */
export function figure(value: number): string {
  const size = Math.abs(value);
  if (size > 0 && size < 0.01) {
    return value.toLocaleString('en-US', { maximumSignificantDigits: 1 });
  }
  return (value + 0).toLocaleString('en-US', {
    maximumFractionDigits: size < 1 ? 2 : size < 100 ? 1 : 0,
  });
}

export const signed = withSign(figure);

/** A difference between two rates that has no interval, in whole percentage points. */
export const points = withSign((difference) => fixed(100 * difference, 0));

/** A round number on an axis, or one that the user gave. */
export const exact = (value: number): string =>
  (value + 0).toLocaleString('en-US', { maximumSignificantDigits: 10 });

/** The decimal places at which the widest of some intervals spans 3 to 30 steps of the last digit. */
function placesFor(intervals: readonly Ends[], scale: number): number | null {
  const widths = intervals.map(({ low, high }) => (low === null || high === null ? 0 : high - low));
  const widest = scale * Math.max(0, ...widths);
  if (widest === 0) return null;
  return Math.min(MOST_PLACES, Math.max(0, Math.ceil(Math.log10(3 / widest))));
}

/** Writes rates with as many digits as their intervals support: `45%`, or `45.3%` in a long run. */
export function percentFor(...intervals: readonly Ends[]): Format {
  const places = placesFor(intervals, 100) ?? 0;
  return (rate) => `${fixed(100 * rate, places)}%`;
}

/** Writes differences between rates, in percentage points, with as many digits as their intervals support. */
export function pointsFor(...intervals: readonly Ends[]): Format {
  const places = placesFor(intervals, 100) ?? 0;
  return withSign((difference) => fixed(100 * difference, places));
}

/** Writes means with as many digits as their intervals support. */
export function figureFor(...intervals: readonly Ends[]): Format {
  const places = placesFor(intervals, 1);
  return places === null ? figure : (value) => fixed(value, places);
}

/** Writes differences between means with as many digits as their intervals support. */
export const signedFor = (...intervals: readonly Ends[]): Format =>
  withSign(figureFor(...intervals));

/** `42% to 48%`, or a dash if there is no interval. */
export function range(low: number | null, high: number | null, format: Format): string {
  return low === null || high === null ? '–' : `${format(low)} to ${format(high)}`;
}

/** `45% (42% to 48%)`. `formatFor` is `percentFor`, `pointsFor` or `figureFor`. */
export function withInterval(value: number, ends: Ends, formatFor = percentFor): string {
  const format = formatFor(ends);
  if (ends.low === null || ends.high === null) return format(value);
  return `${format(value)} (${range(ends.low, ends.high, format)})`;
}

/** A player's or a bot's score. */
export interface Scored {
  readonly score: number;
  readonly scoreLow: number;
  readonly scoreHigh: number;
}

export const endsOf = ({ scoreLow, scoreHigh }: Scored) => ({ low: scoreLow, high: scoreHigh });

/** `45% (42% to 48%)` */
export const scoreText = (scored: Scored): string => withInterval(scored.score, endsOf(scored));

/** `1 game`, `1,000 games` */
export const counted = (total: number, noun: string): string =>
  `${count(total)} ${noun}${total === 1 ? '' : 's'}`;
