import type { SquareGrid } from '../core/grid.js';
import type { Point } from '../hex/pixels.js';
import { at, element, type Content, type Markup } from './svg.js';

/** The side of a square. */
export const SIDE = 56;

/** Draws the parts of a board of squares. */
export function squarePainter(grid: SquareGrid) {
  const centre = (cell: number): Point => ({
    x: SIDE * grid.column(cell),
    y: SIDE * grid.row(cell),
  });
  const half = SIDE / 2;

  return {
    centre,

    /** Two opposite corners of the board. */
    extent: (): Point[] => [
      { x: -half, y: -half },
      { x: SIDE * grid.columns - half, y: SIDE * grid.rows - half },
    ],

    /** A labelled square, which an app can find by its `data-cell`. Decoration is about its centre. */
    square: (cell: number, fill: string, decoration: Content = null): Markup =>
      element(
        'g',
        { 'data-cell': grid.label(cell), transform: at(centre(cell)) },
        element('rect', {
          x: -half,
          y: -half,
          width: SIDE,
          height: SIDE,
          fill,
          stroke: '#8d8872',
          'stroke-width': 0.8,
        }),
        decoration,
        element(
          'text',
          { x: 2 - half, y: 9 - half, 'font-size': 8, 'text-anchor': 'start', fill: '#4a4738' },
          grid.label(cell),
        ),
      ),
  };
}

export type SquarePainter = ReturnType<typeof squarePainter>;
