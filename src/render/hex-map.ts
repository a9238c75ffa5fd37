import type { HexBoard } from '../hex/board.js';
import type { Hexside } from '../hex/hexsides.js';
import { centreOf, cornersOf, sideBetween, type Point } from '../hex/pixels.js';
import { at, element, points, segment, type Attributes, type Content, type Markup } from './svg.js';

/** Draws the parts of a hex board in one size. */
export function hexPainter(board: HexBoard, radius: number) {
  const geometry = { orientation: board.grid.orientation, radius };
  const centre = (cell: number): Point => centreOf(board.hex(cell), geometry);
  const outline = points(cornersOf({ q: 0, r: 0 }, geometry));

  return {
    centre,

    /** The corners of every hex. */
    extent: (): Point[] => board.cells.flatMap((cell) => cornersOf(board.hex(cell), geometry)),

    /** A labelled hex, which an app can find by its `data-cell`. Decoration is about its centre. */
    hex: (cell: number, fill: string, decoration: Content = null): Markup =>
      element(
        'g',
        { 'data-cell': board.label(cell), transform: at(centre(cell)) },
        element('polygon', { points: outline, fill, stroke: '#8d8872', 'stroke-width': 0.8 }),
        decoration,
        element(
          'text',
          { y: -0.62 * radius, 'font-size': radius / 4.2, fill: '#4a4738' },
          board.label(cell),
        ),
      ),

    side: ([a, b]: Hexside, attributes: Attributes = {}): Markup =>
      segment(sideBetween(board.hex(a), board.hex(b), geometry), attributes),

    /** The hexsides between some cells and the rest of the board. */
    border(cells: readonly number[]): Hexside[] {
      const inside = new Set(cells);
      return cells.flatMap((cell) =>
        board
          .neighbours(cell)
          .filter((other) => !inside.has(other))
          .map((other): Hexside => [cell, other]),
      );
    },
  };
}

export type HexPainter = ReturnType<typeof hexPainter>;
