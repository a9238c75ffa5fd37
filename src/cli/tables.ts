import Table from 'cli-table3';
import type { Grid } from '../analysis/report/grid.js';

/** A plain table, without colour, so that it reads the same in a file. */
export function table(
  head: string[],
  rows: readonly (string | number)[][],
  rightAligned: readonly number[] = [],
): string {
  const result = new Table({
    head,
    colAligns: head.map((_, column) => (rightAligned.includes(column) ? 'right' : 'left')),
    style: { head: [], border: [], compact: true },
  });
  result.push(...rows);
  return result.toString();
}

/** A table that the report shows too. */
export function gridTable({ head, rows, words }: Grid): string {
  return table(head, rows, [...head.keys()].slice(words));
}

/** Text from a file or a bot, with the characters that would steer a terminal spelt out. */
export const printable = (line: string): string =>
  line.replace(/\p{Cc}/gu, (mark) => `\\x${mark.charCodeAt(0).toString(16).padStart(2, '0')}`);
