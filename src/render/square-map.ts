import type { SquareGrid } from '../core/grid.js';
import type { Point } from '../hex/pixels.js';
import type { Content, Markup } from './svg.js';
import { tile, type Shape } from './tile.js';

/** The side of a square. */
export const SIDE = 56;
const HALF = SIDE / 2;

/** A square, with its label in a corner. */
export const SQUARE: Shape = {
  element: 'rect',
  outline: { x: -HALF, y: -HALF, width: SIDE, height: SIDE },
  label: { x: 2 - HALF, y: 9 - HALF, 'font-size': 8, 'text-anchor': 'start' },
};

/** Draws the parts of a board of squares. */
export function squarePainter(grid: SquareGrid) {
  const centre = (cell: number): Point => ({
    x: SIDE * grid.column(cell),
    y: SIDE * grid.row(cell),
  });

  return {
    centre,

    /** Two opposite corners of the board. */
    extent: (): Point[] => [
      { x: -HALF, y: -HALF },
      { x: SIDE * grid.columns - HALF, y: SIDE * grid.rows - HALF },
    ],

    /** A labelled square, which an app can find by its `data-cell`. Decoration is about its centre. */
    square: (cell: number, fill: string, decoration: Content = null): Markup =>
      tile(SQUARE, grid.label(cell), centre(cell), fill, decoration),
  };
}

export type SquarePainter = ReturnType<typeof squarePainter>;
