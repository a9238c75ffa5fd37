import { distanceToPath, lengthOf, meetingsOf, stretchesOf, type Point } from '../../core/plane.js';
import type { Patch } from './layout.js';

export type Rectangle = Pick<Patch, 'x' | 'y' | 'width' | 'depth'>;

type Path = readonly Point[];

/** In yards. Two things that are nearer than this are at one place. */
const HAIR = 0.001;

/** Where a road meets water, each place once and whichever way the two are drawn. */
export function crossingsOf(road: Path, water: Path): Point[] {
  const on = (path: Path) => (at: Point) => distanceToPath(at, path) < HAIR;
  const places = [...meetingsOf(road, water), ...road.filter(on(water)), ...water.filter(on(road))];
  const keyOf = ({ x, y }: Point) => `${Math.round(x / HAIR)} ${Math.round(y / HAIR)}`;
  return [...new Map(places.map((at) => [keyOf(at), at])).values()];
}

/** From where to where a stretch is inside a rectangle, in shares of its length, if it is at all. */
function partIn(
  { x, y, width, depth }: Rectangle,
  from: Point,
  to: Point,
): [number, number] | null {
  let [enters, leaves] = [0, 1];
  const axes = [
    [x - from.x, width, to.x - from.x],
    [y - from.y, depth, to.y - from.y],
  ] as const;
  for (const [near, size, run] of axes) {
    if (run === 0 && (near > 0 || near + size < 0)) return null;
    if (run === 0) continue;
    enters = Math.max(enters, Math.min(near / run, (near + size) / run));
    leaves = Math.min(leaves, Math.max(near / run, (near + size) / run));
  }
  return enters <= leaves ? [enters, leaves] : null;
}

/** Whether any of a path lies outside all of some rectangles. */
export function runsOutside(path: Path, rectangles: readonly Rectangle[]): boolean {
  return stretchesOf(path).some(([from, to]) => {
    const parts = rectangles.map((one) => partIn(one, from, to)).filter((part) => part !== null);
    let reached = 0;
    for (const [enters, leaves] of parts.sort(([a], [b]) => a - b)) {
      if (enters > reached) return true;
      reached = Math.max(reached, leaves);
    }
    return reached < 1;
  });
}

/** The shortest way from any part of a rectangle to a path. */
export function gapBetween(rectangle: Rectangle, path: Path): number {
  if (stretchesOf(path).some(([from, to]) => partIn(rectangle, from, to))) return 0;
  const { x: west, y: north, width, depth } = rectangle;
  const [east, south] = [west + width, north + depth];
  const corners = [west, east].flatMap((x) => [north, south].map((y) => ({ x, y })));
  return Math.min(
    ...corners.map((corner) => distanceToPath(corner, path)),
    ...path.map(({ x, y }) =>
      lengthOf(Math.max(west - x, 0, x - east), Math.max(north - y, 0, y - south)),
    ),
  );
}
