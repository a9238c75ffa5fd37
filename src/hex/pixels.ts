import { roundHex, type Hex } from './coordinates.js';
import type { Orientation } from './grid.js';

/** A place on a screen: `x` grows to the right, `y` downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How hexes are drawn. */
export interface Geometry {
  readonly orientation: Orientation;
  /** From a hex's centre to a corner. */
  readonly radius: number;
}

const ROOT_3 = Math.sqrt(3);

function project(q: number, r: number, { orientation, radius }: Geometry): Point {
  return orientation === 'flat'
    ? { x: radius * 1.5 * q, y: radius * ROOT_3 * (r + q / 2) }
    : { x: radius * ROOT_3 * (q + r / 2), y: radius * 1.5 * r };
}

/** The centre of a hex. Hex (0, 0) is at the origin. */
export function centreOf({ q, r }: Hex, geometry: Geometry): Point {
  return project(q, r, geometry);
}

/** In thirds of a step: each corner is the mean of a hex's centre and two of its neighbours'. */
const CORNERS = [
  [1, 1],
  [-1, 2],
  [-2, 1],
  [-1, -1],
  [1, -2],
  [2, -1],
] as const;

/** The six corners of a hex, clockwise. */
export function cornersOf({ q, r }: Hex, geometry: Geometry): Point[] {
  return CORNERS.map(([dq, dr]) => project(q + dq / 3, r + dr / 3, geometry));
}

/** The two ends of the hexside between two neighbours. */
export function sideBetween(a: Hex, b: Hex, geometry: Geometry): [Point, Point] {
  const [from, to] = [centreOf(a, geometry), centreOf(b, geometry)];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const half = { x: (from.y - to.y) / (2 * ROOT_3), y: (to.x - from.x) / (2 * ROOT_3) };
  return [
    { x: middle.x - half.x, y: middle.y - half.y },
    { x: middle.x + half.x, y: middle.y + half.y },
  ];
}

/** The hex under a point, such as a click. */
export function hexAtPoint({ x, y }: Point, { orientation, radius }: Geometry): Hex {
  const [across, along] = orientation === 'flat' ? [x, y] : [y, x];
  const line = across / (1.5 * radius);
  const place = along / (ROOT_3 * radius) - line / 2;
  return orientation === 'flat' ? roundHex(line, place) : roundHex(place, line);
}
