import * as t from 'io-ts';
import { codePointNote } from './codec/characters.js';
import { custom, mismatch, shown, type Codec } from './codec/codec.js';
import { squareLabel } from './grid.js';
import { LIMITS } from './limits.js';

/** A board drawn in text: one line for each row, with spaces between the signs of its cells. */
export type Drawing = readonly string[];

/** The signs that a game's drawings may use. */
export interface Legend {
  /** Whether a sign, in lower case, means anything. */
  knows(sign: string): boolean;
  /** The signs, for an error message: `'. open, # wall'`. */
  readonly summary: string;
  /** The label of a cell. Columns and rows count from 0, and the default is a square's label. */
  readonly labelOf?: (column: number, row: number) => string;
}

/** The signs of a drawing, in lower case, by row and then by column. */
export function signsOf(drawing: Drawing): string[][] {
  return drawing.map((line) => line.trim().toLowerCase().split(/\s+/));
}

/** Why a sign may be unknown, where it is not a plain slip. */
function hintFor(sign: string, width: number): string {
  const note = codePointNote(sign);
  if (note !== '') return ` Retype it: ${note}`;
  return width === 1 || /[,;]$/.test(sign) ? ' Put only spaces between the signs of a row.' : '';
}

function flawIn(
  rows: readonly (readonly string[])[],
  { knows, summary, labelOf = squareLabel }: Legend,
): string | null {
  const width = rows[0]?.length ?? 0;
  if (width === 0) return 'the drawing is empty.';
  if (width * rows.length > LIMITS.cells) return `a board has at most ${LIMITS.cells} cells.`;
  for (const [row, signs] of rows.entries()) {
    if (signs.length !== width) {
      return `row ${row + 1} has ${signs.length} ${signs.length === 1 ? 'cell' : 'cells'}, but row 1 has ${width}.`;
    }
    const column = signs.findIndex((sign) => !knows(sign));
    if (column >= 0) {
      const sign = signs[column] ?? '';
      return `unknown sign ${shown(sign)} in ${labelOf(column, row)}.${hintFor(sign, width)} The signs are: ${summary}.`;
    }
  }
  return null;
}

const LINES_OR_TEXT = {
  anyOf: [{ type: 'array', items: { type: 'string' }, minItems: 1 }, { type: 'string' }],
};

/**
 * The codec of a drawing, given as a list of lines or as one text. Blank lines are passed over, and
 * letter case means nothing. Each row must be as long as the first.
 */
export function drawingCodec(legend: Legend): Codec<Drawing> {
  const name = 'a drawing, as a list of lines';
  return custom<Drawing>(
    name,
    (input, context) => {
      const texts: unknown[] = Array.isArray(input) ? input : [input];
      if (!texts.every((text) => typeof text === 'string')) return mismatch(name, input, context);
      const lines = texts
        .flatMap((text) => text.split(/\r\n|\r|\n/))
        .filter((line) => line.trim() !== '');
      const flaw = flawIn(signsOf(lines), legend);
      return flaw
        ? t.failure(input, context, flaw)
        : t.success(lines.map((line) => line.trimEnd()));
    },
    { description: `${name}. The signs are: ${legend.summary}.`, ...LINES_OR_TEXT },
  );
}
