import { sine } from '../../core/plane.js';
import type { Point } from './points.js';

/* Bearings are whole degrees clockwise from north, which is toward `y` = 0. */

const DIRECTIONS: readonly Point[] = Array.from({ length: 360 }, (_, bearing) => {
  let [x, y] = [sine(bearing % 90), -sine(90 - (bearing % 90))];
  for (let turned = 90; turned <= bearing; turned += 90) [x, y] = [-y, x];
  return { x: x + 0, y: y + 0 };
});

/** A bearing after a turn of so many degrees to the right. */
export const turned = (bearing: number, degrees: number): number =>
  (((bearing + degrees) % 360) + 360) % 360;

/** The unit vector of a bearing from 0 to 359. */
export const directionOf = (bearing: number): Point => DIRECTIONS[bearing] as Point;

/** The smaller angle between two bearings, from 0 to 180. */
export function angleBetween(a: number, b: number): number {
  const angle = turned(a, -b);
  return Math.min(angle, 360 - angle);
}

/** The nearest whole bearing from one point to another. */
export function bearingTo(from: Point, to: Point): number {
  const east = Math.abs(to.x - from.x);
  const north = Math.abs(to.y - from.y);
  const nearness = (bearing: number) =>
    directionOf(bearing).x * east - directionOf(bearing).y * north;
  let [low, high] = [0, 90];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (nearness(middle + 1) > nearness(middle)) low = middle + 1;
    else high = middle;
  }
  if (to.x >= from.x) return to.y <= from.y ? low : 180 - low;
  return to.y > from.y ? 180 + low : turned(0, -low);
}
