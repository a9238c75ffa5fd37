import { CsvError, parse } from 'csv-parse/sync';
import { required } from '../../core/errors.js';
import { isObject } from '../../core/json.js';
import { linesOf, LONGEST_ROW, type Line } from './lines.js';
import { kindOf, refuseRows, type Cell, type Row } from './row.js';

/** The text of one row, which in CSV may take several lines, with the number of the first. */
export interface Entry extends Line {
  /** `null` if the text is not a whole row. */
  readonly row: Row | null;
}

/** The number of line breaks in some text. */
export const breaksIn = (text: string): number => text.split('\n').length - 1;

const textOf = (lines: readonly Line[]): string => lines.map(({ text }) => text).join('');

/** The records of some CSV up to its first fault, and the code of that fault. */
function parseUpToFault(text: string): { records: string[][]; fault?: string } {
  const records: string[][] = [];
  try {
    parse(text, {
      record_delimiter: ['\r\n', '\n'],
      relax_column_count: true,
      on_record: (fields) => void records.push(fields),
    });
    return { records };
  } catch (error) {
    if (error instanceof CsvError) return { records, fault: error.code };
    throw error;
  }
}

/** The records of a CSV file. If it ends inside quotes, the last has no fields. */
async function* recordsOf(path: string): AsyncGenerator<Line & { fields: string[] | null }> {
  let open: Line[] = [];
  for await (const block of linesOf(path)) {
    const lines = open.concat(block);
    const { records, fault } = parseUpToFault(textOf(lines));
    let used = 0;
    for (const fields of records) {
      const own = lines.slice(used, (used += 1 + breaksIn(fields.join(''))));
      yield { number: required(own[0]).number, text: textOf(own), fields };
    }
    open = fault ? lines.slice(used) : [];
    // The next block may close the quotes.
    if (fault && (fault !== 'CSV_QUOTE_NOT_CLOSED' || textOf(open).length > LONGEST_ROW)) {
      const { number } = required(open[0]);
      if (number === 1) refuseHeader(path);
      refuseRows(path, `cannot be read: line ${number} has a quote out of place.`);
    }
  }
  if (open[0]) yield { number: open[0].number, text: textOf(open), fields: null };
}

function refuseHeader(path: string): never {
  const wanted = 'the columns "game" and "seed", with commas between them';
  return refuseRows(path, `is not a file of rows: line 1 must name ${wanted}.`);
}

function columnsOf(path: string, fields: string[] | null): string[] {
  if (!fields?.includes('game') || !fields.includes('seed')) refuseHeader(path);
  if (fields.some((name) => /\r(?!\n)/.test(name))) {
    refuseRows(path, 'cannot be read: line 1 ends in CR alone. Save it with LF or CRLF.');
  }
  const repeated = fields.find((name, index) => name !== '' && fields.indexOf(name) !== index);
  if (repeated) refuseRows(path, `cannot be read: line 1 names the column "${repeated}" twice.`);
  return fields;
}

function cellFrom(field: string, column: string): Cell {
  if (field === '') return null;
  return kindOf(column) === 'text' ? field.replace(/^'/, '') : Number(field);
}

function rowFrom(fields: readonly string[] | null, columns: readonly string[]): Row | null {
  if (fields?.length !== columns.length) return null;
  return Object.fromEntries(
    columns.map((column, index) => [column, cellFrom(fields[index] ?? '', column)]),
  );
}

/** The rows of a CSV file. A refusal is thrown. */
export async function* readCsv(
  path: string,
  onHeader?: (columns: readonly string[]) => void,
): AsyncGenerator<Entry> {
  let columns: readonly string[] | undefined;
  for await (const { number, text, fields } of recordsOf(path)) {
    if (fields?.every((field) => field.trim() === '')) continue;
    if (columns) {
      yield { number, text, row: rowFrom(fields, columns) };
    } else {
      columns = columnsOf(path, fields);
      onHeader?.(columns);
    }
  }
}

/** A row's hash is of the text of its cells, so it would let `"1"` pass for a score of 1. */
function fits([column, cell]: [string, unknown]): boolean {
  const kind = kindOf(column);
  if (kind === null || cell === null || typeof cell === 'number') return true;
  return kind === 'text' && typeof cell === 'string';
}

function jsonRow(text: string): Row | null {
  try {
    const row: unknown = JSON.parse(text);
    return isObject(row) && Object.entries(row).every(fits) ? (row as Row) : null;
  } catch {
    return null;
  }
}

/** The rows of a JSON Lines file. A refusal is thrown. */
export async function* readJsonLines(path: string): AsyncGenerator<Entry> {
  for await (const lines of linesOf(path)) {
    for (const line of lines) if (line.text.trim()) yield { ...line, row: jsonRow(line.text) };
  }
}
