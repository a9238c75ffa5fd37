import type { HexBoard } from '../hex/board.js';
import type { Orientation } from '../hex/grid.js';
import type { Hexside } from '../hex/hexsides.js';
import { centreOf, cornersOf, sideBetween, type Point } from '../hex/pixels.js';
import { fillOf, markOf, type GroundKind } from './ground.js';
import { points, segment, type Attributes, type Markup } from './svg.js';
import { tile, type Shape } from './tile.js';

/** From a hex's centre to a corner. */
export const RADIUS = 34;

/** A hex, with its label at the top. */
export function hexShape(orientation: Orientation): Shape {
  return {
    element: 'polygon',
    outline: { points: points(cornersOf({ q: 0, r: 0 }, { orientation, radius: RADIUS })) },
    label: { y: -0.62 * RADIUS, 'font-size': RADIUS / 4.2 },
  };
}

/** Draws the parts of a hex board. */
export function hexPainter(board: HexBoard) {
  const geometry = { orientation: board.grid.orientation, radius: RADIUS };
  const centre = (cell: number): Point => centreOf(board.hex(cell), geometry);
  const shape = hexShape(board.grid.orientation);

  return {
    centre,

    /** The corners of every hex. */
    extent: (): Point[] => board.cells.flatMap((cell) => cornersOf(board.hex(cell), geometry)),

    /** A labelled hex, which an app can find by its `data-cell`. */
    hex: (cell: number, kind: GroundKind): Markup =>
      tile(shape, board.label(cell), centre(cell), fillOf(kind), markOf(kind)),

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

/** Draws the hexes and hexsides of one board, and says where they are in the picture. */
export type HexPainter = ReturnType<typeof hexPainter>;
