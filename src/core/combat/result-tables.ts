import * as c from '../codec/index.js';
import { entriesOf } from '../json.js';

/** One cell for each pairing of a row and a column. A row that is left out cannot be chosen. */
export type ResultMatrix<Row extends string, Column extends string, Cell> = {
  readonly [R in Row]?: Readonly<Record<Column, Cell>>;
};

/** The codec of a table that has at least one entry. */
export function filled<Table extends object>(codec: c.Codec<Table>): c.Codec<Table> {
  return c.refine(
    codec,
    (table) => (Object.keys(table).length > 0 ? null : 'it cannot be empty.'),
    { minProperties: 1 },
  );
}

/** The codec of a matrix with at least one row, each of them complete. */
export function matrixCodec<Row extends string, Column extends string, Cell>(
  row: c.Codec<Row>,
  columns: readonly Column[],
  cell: c.Codec<Cell>,
): c.Codec<ResultMatrix<Row, Column, Cell>> {
  return filled(c.record(row, c.each(columns, cell)));
}

/** The codec of a cell of result codes, such as `A4/DE`. A dash is no result. */
export function resultCodes(name: string, code: RegExp): c.Codec<string> {
  // Only an expression that spans a whole code, and has no flags, can be a part of another.
  const [, one] = /^\/\^(\(.*\))\$\/$/.exec(String(code)) ?? [];
  return c.formatted(
    name,
    (text) => {
      const codes = codesIn(text.toUpperCase());
      return codes.every((each) => code.test(each)) ? codes.join('/') || '-' : null;
    },
    one ? { pattern: `^(-|${one}(/${one})*)$` } : {},
  );
}

/** The codes in a cell. */
export function codesIn(cell: string): string[] {
  return cell.split(/[\s/–—-]+/).filter((code) => code !== '');
}

/** The entry of a table whose keys are the lower ends of bands, such as 0, 4 and 7. */
export function inBand<Cell>(
  bands: Readonly<Partial<Record<string, Cell>>>,
  value: number,
): Cell | undefined {
  // Keys that are whole numbers come in rising order.
  return entriesOf<string, Cell>(bands).findLast(([from]) => Number(from) <= value)?.[1];
}

/** The codec of a table of bands. */
export function bandsCodec<Cell>(cell: c.Codec<Cell>) {
  const start = c.formatted(
    'a whole number',
    (text) => (/^\s*\d{1,6}\s*$/.test(text) ? `${Number(text)}` : null),
    { pattern: '^[0-9]{1,6}$' },
  );
  return c.record(start, cell);
}
