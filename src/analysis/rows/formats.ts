import { stringify } from 'csv-stringify/sync';
import { extname } from 'node:path';
import { readCsv, readJsonLines, type Entry } from './reading.js';
import { kindOf, refuseRows, type Cell, type Row } from './row.js';

/** How rows are put in a file. */
export interface Format {
  header(columns: readonly string[]): string;
  lines(rows: readonly Row[], columns: readonly string[]): string;
  /** How the line of a game starts. */
  opening(game: number): string;
  /** How a whole row ends: with the hash of its experiment, and then its own. */
  readonly ending: RegExp;
  /** What a file holds, less its blank lines. A refusal is thrown. */
  read(path: string, onHeader?: (columns: readonly string[]) => void): AsyncGenerator<Entry>;
}

const cellIn = (row: Row, column: string): Cell =>
  row[column] ?? (kindOf(column) === 'count' ? 0 : null);

/** A spreadsheet would run text that starts like a formula. The mark itself is marked too. */
function defused(cell: Cell): Cell {
  if (typeof cell !== 'string' || /^-\d+(\.\d+)?(e[-+]\d+)?$/.test(cell)) return cell;
  return /^\s*[=+\-@]|^['\t\r]/.test(cell) ? `'${cell}` : cell;
}

const csv: Format = {
  header: (columns) => stringify([columns]),
  lines: (rows, columns) =>
    stringify(rows.map((row) => columns.map((column) => defused(cellIn(row, column))))),
  opening: (game) => `${game},`,
  ending: /h[\da-f]{11}\W+h[\da-f]{11}/,
  read: readCsv,
};

const jsonLines: Format = {
  header: () => '',
  lines: (rows, columns) =>
    rows
      .map((row) => Object.fromEntries(columns.map((column) => [column, cellIn(row, column)])))
      .map((row) => `${JSON.stringify(row)}\n`)
      .join(''),
  opening: (game) => `{"game":${game},`,
  ending: /check\W+h[\da-f]{11}\W*\}/,
  read: readJsonLines,
};

/** The format that a file's name calls for. A refusal is thrown. */
export function formatOf(path: string): Format {
  const ending = extname(path).toLowerCase();
  if (ending === '.csv') return csv;
  if (ending === '.jsonl') return jsonLines;
  return refuseRows(path, 'cannot hold rows: its name must end in .csv or .jsonl.');
}
