import type { Point } from '../core/plane.js';
import type { SceneCell } from '../core/scene.js';

/** Cells as the rows and columns of an image, in which a direction is the same step everywhere. */
export interface Grid {
  readonly height: number;
  readonly width: number;
  /** The cell at each place, row after row, or `null` where there is none. */
  readonly ids: readonly (string | null)[];
}

/** Between two lines of hexes whose middles are 1 apart. */
const LINE = Math.sqrt(3) / 2;

/** A board that fills less of its image than this is no grid. */
const LEAST_FILL = 1 / 6;

/** Squares, and the two kinds of hex in axial coordinates. */
const LATTICES: readonly ((at: Point) => Point)[] = [
  (at) => at,
  ({ x, y }) => ({ x: x - y / LINE / 2, y: y / LINE }),
  ({ x, y }) => ({ x: x / LINE, y: y - x / LINE / 2 }),
];

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 0.05;

function fromZero(values: readonly number[]): number[] {
  const least = Math.min(...values);
  return values.map((value) => Math.round(value - least));
}

function gridOn(cells: readonly SceneCell[], spots: readonly Point[]): Grid | null {
  const [first] = spots;
  if (!first || !spots.every(({ x, y }) => isWhole(x - first.x) && isWhole(y - first.y))) {
    return null;
  }
  const columns = fromZero(spots.map(({ x }) => x));
  const rows = fromZero(spots.map(({ y }) => y));
  const [width, height] = [Math.max(...columns) + 1, Math.max(...rows) + 1];
  if (cells.length < width * height * LEAST_FILL) return null;

  const ids = new Array<string | null>(width * height).fill(null);
  for (const [index, { id }] of cells.entries()) {
    const place = (rows[index] ?? 0) * width + (columns[index] ?? 0);
    if (ids[place] !== null) return null;
    ids[place] = id;
  }
  return { height, width, ids };
}

/** The grid that some cells lie on, if they are squares or hexes. */
export function gridOf(cells: readonly SceneCell[]): Grid | null {
  for (const lattice of LATTICES) {
    const spots = cells.map(({ at }) => lattice(at));
    const grid = gridOn(cells, spots);
    if (grid) return grid;
  }
  return null;
}
