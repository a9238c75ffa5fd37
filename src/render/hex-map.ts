import type { HexBoard } from '../hex/board.js';
import type { Hexside } from '../hex/hexsides.js';
import { centreOf, cornersOf, sideBetween, type Point } from '../hex/pixels.js';
import { fillOf, markOf, type GroundKind } from './ground.js';
import { at, element, points, segment, type Attributes, type Markup } from './svg.js';

const RADIUS = 34;

/** Draws the parts of a hex board. */
export function hexPainter(board: HexBoard) {
  const geometry = { orientation: board.grid.orientation, radius: RADIUS };
  const centre = (cell: number): Point => centreOf(board.hex(cell), geometry);
  const outline = points(cornersOf({ q: 0, r: 0 }, geometry));

  return {
    centre,

    /** The corners of every hex. */
    extent: (): Point[] => board.cells.flatMap((cell) => cornersOf(board.hex(cell), geometry)),

    /** A labelled hex, which an app can find by its `data-cell`. */
    hex: (cell: number, kind: GroundKind): Markup =>
      element(
        'g',
        { 'data-cell': board.label(cell), transform: at(centre(cell)) },
        element('polygon', {
          points: outline,
          fill: fillOf(kind),
          stroke: '#8d8872',
          'stroke-width': 0.8,
        }),
        markOf(kind),
        element(
          'text',
          { y: -0.62 * RADIUS, 'font-size': RADIUS / 4.2, fill: '#4a4738' },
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

/** Draws the hexes and hexsides of one board, and says where they are in the picture. */
export type HexPainter = ReturnType<typeof hexPainter>;
