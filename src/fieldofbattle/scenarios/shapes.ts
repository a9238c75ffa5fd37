import { directionOf } from '../geometry/bearings.js';
import { snapped, type Point } from '../geometry/points.js';

/** A path or an outline from its coordinates, in pairs. */
export function points(...coordinates: number[]): Point[] {
  return coordinates.flatMap((x, index) =>
    index % 2 === 0 ? { x, y: coordinates[index + 1] ?? 0 } : [],
  );
}

/** An outline of eight corners, `width` by `depth` inches, around a centre. */
export function oval(x: number, y: number, width: number, depth: number): Point[] {
  return [22, 68, 112, 158, 202, 248, 292, 338].map((bearing) => ({
    x: x + snapped(Math.round(directionOf(bearing).x * width * 2) / 4),
    y: y + snapped(Math.round(directionOf(bearing).y * depth * 2) / 4),
  }));
}

/** An upright rectangle around a centre. */
export function block(x: number, y: number, width: number, depth: number): Point[] {
  const [west, east, north, south] = [x - width / 2, x + width / 2, y - depth / 2, y + depth / 2];
  return points(west, north, east, north, east, south, west, south);
}
