import type { HexBoard } from '../hex/board.js';
import type { Hexside } from '../hex/hexsides.js';
import { centreOf, cornersOf, sideBetween, type Point } from '../hex/pixels.js';
import { at, element, points, segment, type Attributes, type Content, type Markup } from './svg.js';

const RADIUS = 34;

/** Each terrain has a mark as well as a colour, about the centre of its hex. */
const GROUND = {
  clear: { fill: '#f1edd8', mark: '' },
  hills: { fill: '#d9b980', mark: 'M-24 8q11-24 22 0M-4 2q13-26 28 6' },
  mountain: { fill: '#b99f7e', mark: 'M-25 12l15-26l9 14l7-10l17 22' },
  woods: { fill: '#93bd80', mark: 'M-25 8l7-18l7 18zM-7 14l7-20l7 20zM11 8l7-18l7 18z' },
  town: {
    fill: '#c4c2c0',
    mark: 'M-25 9v-10l7-7l7 7v10zM-7 14v-12l7-7l7 7v12zM11 9v-10l7-7l7 7v10z',
  },
  beach: { fill: '#f3dc8e', mark: 'M-18 0h3M-2-6h3M14 2h3M-10 12h3M6 14h3' },
  river: { fill: '#d3e7ea', mark: '' },
  sea: { fill: '#7db6e0', mark: 'M-20 0q5-7 10 0t10 0t10 0t10 0M-10 12q5-7 10 0t10 0' },
  ice: { fill: '#f6fbff', mark: 'M-18 6l10-8l8 9l14-12' },
};

export type GroundKind = keyof typeof GROUND;

function markOf(kind: GroundKind): Content {
  const { mark } = GROUND[kind];
  return mark ? element('path', { d: mark, fill: 'none', stroke: '#000', opacity: 0.4 }) : null;
}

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
          fill: GROUND[kind].fill,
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

export type HexPainter = ReturnType<typeof hexPainter>;
