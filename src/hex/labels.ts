import type { Offset } from './grid.js';

/** A way of printing a column and row. Both count from 1. */
export interface Labelling {
  format(offset: Offset): string;
  /** Reads a label in any letter case, with any spaces around it. Gives `null` for other text. */
  parse(label: string): Offset | null;
  /** What `format` gives, as a regular expression without anchors, for a JSON Schema. */
  readonly pattern?: string;
}

/** A hex's label. It throws unless that is read back as the same hex. */
export function labelOf(offset: Offset, labelling: Labelling): string {
  const { column, row } = offset;
  const label = labelling.format(offset);
  const read = labelling.parse(label);
  if (read?.column === column && read.row === row) return label;
  throw new RangeError(
    `The hex in column ${column}, row ${row} would be labelled "${label}", which is not read back as that hex. ` +
      'Number the columns and rows from 1, and past 99 use paddedLabels, letteredLabels or a labelling of your own.',
  );
}

/** As many digits for the column as for the row: with 3, `106005` is column 106, row 5. */
export function paddedLabels(digits: number): Labelling {
  const pattern = `[0-9]{${2 * digits}}`;
  const whole = new RegExp(`^${pattern}$`);
  const padded = (value: number): string => String(value).padStart(digits, '0');
  return {
    pattern,
    format: ({ column, row }) => padded(column) + padded(row),
    parse(label) {
      const tidy = label.trim();
      if (!whole.test(tidy)) return null;
      return { column: Number(tidy.slice(0, digits)), row: Number(tidy.slice(digits)) };
    },
  };
}

/** Two digits for the column and two for the row, `0605`, for boards of up to 99 by 99. */
export const numericLabels: Labelling = /* @__PURE__ */ paddedLabels(2);

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A letter for the row, repeated after Z, and a number for the column: `B2`, `DD17`. */
export const letteredLabels: Labelling = {
  pattern: '[A-Z]+[0-9]{1,9}',
  format({ column, row }) {
    const letter = ALPHABET.charAt((row - 1) % ALPHABET.length);
    return `${letter.repeat(Math.max(0, Math.ceil(row / ALPHABET.length)))}${column}`;
  },
  parse(label) {
    const tidy = label.trim().toUpperCase();
    const [, letters, , digits] = /^(([A-Z])\2*)[ -]?(\d{1,9})$/.exec(tidy) ?? [];
    if (!letters) return null;
    const row = (letters.length - 1) * ALPHABET.length + ALPHABET.indexOf(letters.charAt(0)) + 1;
    return { column: Number(digits), row };
  },
};
