import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { extname } from 'node:path';
import { throwRefusal } from '../../core/errors.js';
import { isObject } from '../../core/json.js';
import { kindOf, type Cell, type Row } from './row.js';

/** How rows are put in a file. */
export interface Format {
  /** Whether the first line names the columns, and a line break may stand inside quotes. */
  readonly isTable: boolean;
  header(columns: readonly string[]): string;
  lines(rows: readonly Row[], columns: readonly string[]): string;
  /** How the line of a game starts. */
  opening(game: number): string;
  /** The row on each line, or `null` where there is none. */
  read(lines: readonly string[], columns: readonly string[]): (Row | null)[];
}

/** Throws the refusal of a rows file. `problem` follows the file's name. */
export function refuseRows(path: string, problem: string): never {
  return throwRefusal({ code: 'invalid-rows', message: `${path} ${problem}`, details: { path } });
}

const cellIn = (row: Row, column: string): Cell =>
  row[column] ?? (kindOf(column) === 'count' ? 0 : null);

/** A spreadsheet would run text that starts like a formula. The mark itself is marked too. */
function defused(cell: Cell): Cell {
  if (typeof cell !== 'string' || /^-\d+(\.\d+)?(e[-+]\d+)?$/.test(cell)) return cell;
  return /^\s*[=+\-@]|^['\t\r]/.test(cell) ? `'${cell}` : cell;
}

function cellFrom(field: string, column: string): Cell {
  if (field === '') return null;
  return kindOf(column) === 'text' ? field.replace(/^'/, '') : Number(field);
}

/** The fields on each line of CSV. A malformed line has none. Many at once are much quicker. */
export function fieldsOf(lines: readonly string[]): string[][] {
  try {
    return parse(lines.join('\n'), { record_delimiter: '\n' });
  } catch {
    return lines.length > 1 ? lines.flatMap((line) => fieldsOf([line])) : [[]];
  }
}

function rowFrom(fields: readonly string[], columns: readonly string[]): Row | null {
  if (fields.length !== columns.length) return null;
  return Object.fromEntries(
    columns.map((column, index) => [column, cellFrom(fields[index] ?? '', column)]),
  );
}

function jsonRow(line: string): Row | null {
  try {
    const row: unknown = JSON.parse(line);
    return isObject(row) ? (row as Row) : null;
  } catch {
    return null;
  }
}

const csv: Format = {
  isTable: true,
  header: (columns) => stringify([columns]),
  lines: (rows, columns) =>
    stringify(rows.map((row) => columns.map((column) => defused(cellIn(row, column))))),
  opening: (game) => `${game},`,
  read: (lines, columns) => fieldsOf(lines).map((fields) => rowFrom(fields, columns)),
};

const jsonLines: Format = {
  isTable: false,
  header: () => '',
  lines: (rows, columns) =>
    rows
      .map((row) => Object.fromEntries(columns.map((column) => [column, cellIn(row, column)])))
      .map((row) => `${JSON.stringify(row)}\n`)
      .join(''),
  opening: (game) => `{"game":${game},`,
  read: (lines) => lines.map(jsonRow),
};

/** The format that a file's name calls for. A refusal is thrown. */
export function formatOf(path: string): Format {
  const ending = extname(path).toLowerCase();
  if (ending === '.csv') return csv;
  if (ending === '.jsonl') return jsonLines;
  return refuseRows(path, 'cannot hold rows: its name must end in .csv or .jsonl.');
}
