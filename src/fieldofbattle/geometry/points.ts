import { distance, lengthOf, type Point } from '../../core/plane.js';

/*
 * Lengths are in inches. Every stored coordinate is a multiple of 1/256, so that sums and differences
 * are exact, and all geometry works on differences. A game therefore comes out the same in every
 * engine, wherever it lies on the table and whichever way round.
 */

export { distance, lengthOf, type Point };

const GRAINS = 256;

/** Things this close are in contact. */
export const TOUCH = 1 / 16;

/** Things may run into each other by this much, which rounding needs, and still not overlap. */
export const SLACK = 1 / 32;

/** The nearest length that can be stored. A length and its negative round alike. */
export function snapped(length: number): number {
  return (Math.sign(length) * Math.round(Math.abs(length) * GRAINS)) / GRAINS + 0;
}

/** A copy of a point from a table or a draft. V8 is slow to read points of many origins. */
export const plain = ({ x, y }: Point): Point => ({ x, y });

/** The point so far from another in the direction of a unit vector. */
export function along(from: Point, direction: Point, distance: number): Point {
  return {
    x: from.x + snapped(direction.x * distance),
    y: from.y + snapped(direction.y * distance),
  };
}

/** The unit vector from one point to another, or no vector if they are the same. */
export function directionTo(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The mean of some points, of which there is at least one. */
export function middleOf(points: readonly Point[]): Point {
  const first = points[0] ?? { x: 0, y: 0 };
  const sum = { x: 0, y: 0 };
  for (const { x, y } of points) {
    sum.x += x - first.x;
    sum.y += y - first.y;
  }
  return along(first, sum, 1 / points.length);
}
