import * as c from '../codec/index.js';
import { required } from '../errors.js';

/** The heading of an odds column, such as `2:1`. */
export const oddsCodec = c.formatted(
  'odds such as "2:1"',
  (text) => {
    const [, attack, defence] = /^\s*([1-9]\d{0,2})\s*:\s*([1-9]\d{0,2})\s*$/.exec(text) ?? [];
    return attack && defence ? `${attack}:${defence}` : null;
  },
  { pattern: '^[1-9][0-9]{0,2}:[1-9][0-9]{0,2}$' },
);

function termsOf(column: string): [attack: number, defence: number] {
  const colon = column.indexOf(':');
  return [Number(column.slice(0, colon)), Number(column.slice(colon + 1))];
}

/** Whether a column's odds are no better than `attack` to `defence`. It multiplies, to stay exact. */
function isAtMost(column: string, attack: number, defence: number): boolean {
  const [a, d] = termsOf(column);
  return a * defence <= attack * d;
}

/** Orders columns by their odds, and two such as `2:1` and `4:2` by their headings. */
function byOdds(one: string, other: string): number {
  const [[a, d], [attack, defence]] = [termsOf(one), termsOf(other)];
  return a * defence - attack * d || attack - a;
}

/**
 * The column for a combat: the odds rounded in the defender's favour, then moved `shifts` columns in
 * the attacker's. Odds beyond either end of the table use that end.
 */
export function oddsColumn(
  columns: readonly string[],
  attack: number,
  defence: number,
  shifts = 0,
): string {
  const rising = columns.toSorted(byOdds);
  const rounded = Math.max(
    0,
    rising.findLastIndex((column) => isAtMost(column, attack, defence)),
  );
  return required(rising[Math.max(0, Math.min(rising.length - 1, rounded + shifts))], 'a column');
}

/** The column of another table that stands for the same odds. */
export function matchingColumn(columns: readonly string[], column: string): string {
  return oddsColumn(columns, ...termsOf(column));
}
