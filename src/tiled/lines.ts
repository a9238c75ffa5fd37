import { mean, pairs } from 'd3-array';
import { distance, hex, roundHex, type Hex } from '../hex/coordinates.js';
import { fractionalHexAt, hexAtPoint, type Point, type TileGeometry } from '../hex/pixels.js';

/** A hexside, by the hexes on either side of it. */
type Side = readonly [Hex, Hex];

/** A way to divide the plane, in which two regions that touch stand for a hexside. */
interface Tiling<Region> {
  at(point: Point): Region;
  isSame(a: Region, b: Region): boolean;
  between(a: Region, b: Region): Side | undefined;
}

/** A path crosses a hexside when it goes from one hex into the next. */
function hexes(geometry: TileGeometry): Tiling<Hex> {
  return {
    at: (point) => hexAtPoint(point, geometry),
    isSame: (a, b) => distance(a, b) === 0,
    between: (a, b) => (distance(a, b) === 1 ? [a, b] : undefined),
  };
}

/**
 * A border follows a hexside when it passes between the centres of its two hexes. So each corner has
 * a region: the triangle of the three centres around it.
 */
function corners(geometry: TileGeometry): Tiling<Hex[]> {
  const shared = (a: Hex[], b: Hex[]) => a.filter((one) => b.some((it) => distance(one, it) === 0));
  return {
    at(point) {
      const exact = fractionalHexAt(point, geometry);
      const [q, r] = [Math.floor(exact.q), Math.floor(exact.r)];
      const third = exact.q - q + (exact.r - r) < 1 ? hex(q, r) : hex(q + 1, r + 1);
      return [hex(q + 1, r), hex(q, r + 1), third];
    },
    isSame: (a, b) => shared(a, b).length === 3,
    between(a, b) {
      const [one, other] = shared(a, b);
      return one && other && [one, other];
    },
  };
}

const HALVINGS = 48;

/** Halves a stretch until its ends are in regions that touch, so that the hexsides leave no gap. */
function sidesOn<Region>(from: Point, to: Point, tiling: Tiling<Region>, depth = 0): Side[] {
  const [start, end] = [tiling.at(from), tiling.at(to)];
  if (tiling.isSame(start, end) || depth === HALVINGS) return [];
  const side = tiling.between(start, end);
  if (side) return [side];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return [...sidesOn(from, middle, tiling, depth + 1), ...sidesOn(middle, to, tiling, depth + 1)];
}

/** 0 at the centre of a hex, and about 1 anywhere on its edge. */
function outwardness(point: Point, geometry: TileGeometry): number {
  const exact = fractionalHexAt(point, geometry);
  const centre = roundHex(exact.q, exact.r);
  const [q, r] = [exact.q - centre.q, exact.r - centre.r];
  return Math.max(Math.abs(2 * q + r), Math.abs(q + 2 * r), Math.abs(q - r));
}

/** Points that are clicked on edges are further out than this, on average, even if the hand is unsteady. */
const BORDER_OUTWARDNESS = 0.72;

/** Moves a line off the very centres and corners, so that it passes each on one side. */
const nudged = ({ x, y }: Point): Point => ({ x: x + 0.00137, y: y + 0.00059 });

/** About how many hexes a line passes. */
export function lengthOf(points: readonly Point[], geometry: TileGeometry): number {
  const places = points.map((point) => hexAtPoint(point, geometry));
  return pairs(places).reduce((total, [from, to]) => total + distance(from, to), points.length);
}

/** Whether a polyline runs along the edges of hexes or through them, and its hexsides in order. */
export function traceLine(points: readonly Point[], geometry: TileGeometry) {
  const average = mean(points, (point) => outwardness(point, geometry)) ?? 0;
  const along = <Region>(tiling: Tiling<Region>): Side[] =>
    pairs(points.map(nudged)).flatMap(([from, to]) => sidesOn(from, to, tiling));
  return average > BORDER_OUTWARDNESS
    ? ({ kind: 'border', sides: along(corners(geometry)) } as const)
    : ({ kind: 'path', sides: along(hexes(geometry)) } as const);
}
