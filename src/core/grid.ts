import { LIMITS } from './limits.js';
import * as c from './codec/index.js';
import { createPathfinder, type Pathfinder } from './paths.js';

/** The four ways along rows and columns, clockwise. */
export const HEADINGS = Object.freeze(['north', 'east', 'south', 'west'] as const);

export type Heading = (typeof HEADINGS)[number];

const STEPS: Readonly<Record<Heading, readonly [number, number]>> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

/**
 * A rectangle of squares. Each is a cell, numbered row by row from 0, and is labelled as in a
 * spreadsheet: `A1` is at the top left. No square touches another at a corner.
 */
export interface SquareGrid extends Pathfinder {
  readonly columns: number;
  readonly rows: number;
  readonly cells: readonly number[];
  /** The cell that has a label, typed in any letter case. */
  find(label: string): number | undefined;
  label(cell: number): string;
  /** Counting from 0. */
  column(cell: number): number;
  /** Counting from 0. */
  row(cell: number): number;
  cellAt(column: number, row: number): number | undefined;
  /** The next cell on a heading, unless that is off the grid. */
  step(cell: number, heading: Heading): number | undefined;
  /** The cells from the next one on a heading to the edge. */
  ray(cell: number, heading: Heading): number[];
  /** The cells that share a side with a cell, clockwise from the north. */
  neighbours(cell: number): readonly number[];
  areAdjacent(a: number, b: number): boolean;
  /** In steps along rows and columns, whatever lies between. */
  distance(a: number, b: number): number;
}

function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** The label of the square in a column and a row, which count from 0. */
export function squareLabel(column: number, row: number): string {
  return `${columnLetters(column)}${row + 1}`;
}

function tidyLabel(text: string): string | null {
  const [, letters, digits] = /^([A-Z]{1,4}) ?(\d{1,5})$/.exec(text.trim().toUpperCase()) ?? [];
  return letters && digits ? `${letters}${Number(digits)}` : null;
}

/** A square's label, which it puts in its printed form. Whether a grid has it is another matter. */
export const squareCodec = c.formatted('a square such as "C7"', tidyLabel, {
  pattern: '^[A-Z]{1,4}[0-9]{1,5}$',
});

function missing(cell: number): never {
  throw new RangeError(`The grid has no cell ${cell}.`);
}

/** Builds a grid. It throws unless its sides are whole numbers, and it has at most 40,000 squares. */
export function createGrid(columns: number, rows: number): SquareGrid {
  if (![columns, rows].every((side) => Number.isInteger(side) && side >= 0)) {
    throw new RangeError(
      `A grid has whole numbers of columns and rows, not ${columns} by ${rows}.`,
    );
  }
  if (columns * rows > LIMITS.cells) {
    throw new RangeError(`A grid has at most ${LIMITS.cells} squares, not ${columns * rows}.`);
  }
  const cells = Array.from({ length: columns * rows }, (_, cell) => cell);
  const column = (cell: number): number => cell % columns;
  const row = (cell: number): number => Math.floor(cell / columns);
  const cellAt = (x: number, y: number): number | undefined =>
    x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : undefined;
  const step = (cell: number, heading: Heading): number | undefined =>
    cellAt(column(cell) + STEPS[heading][0], row(cell) + STEPS[heading][1]);
  const distance = (a: number, b: number): number =>
    Math.abs(column(a) - column(b)) + Math.abs(row(a) - row(b));

  const labels = cells.map((cell) => squareLabel(column(cell), row(cell)));
  const byLabel = new Map(labels.map((label, cell) => [label, cell]));
  const adjacent = cells.map((cell) => HEADINGS.flatMap((heading) => step(cell, heading) ?? []));

  return {
    ...createPathfinder(adjacent),
    columns,
    rows,
    cells,
    find: (label) => byLabel.get(label) ?? byLabel.get(tidyLabel(label) ?? ''),
    label: (cell) => labels[cell] ?? missing(cell),
    column,
    row,
    cellAt,
    step,
    ray(cell, heading) {
      const ray: number[] = [];
      for (let next = step(cell, heading); next !== undefined; next = step(next, heading)) {
        ray.push(next);
      }
      return ray;
    },
    neighbours: (cell) => adjacent[cell]?.slice() ?? missing(cell),
    areAdjacent: (a, b) => distance(a, b) === 1,
    distance,
  };
}
