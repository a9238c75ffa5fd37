import { directionOf } from './bearings.js';
import { directionTo, distance, lengthOf, SLACK, TOUCH, type Point } from './points.js';

/** A rectangle at any angle, by its centre. A line has no width, and a point no size at all. */
export interface Box extends Point {
  /** The unit vector toward its front. Its right is (-`fy`, `fx`). */
  readonly fx: number;
  readonly fy: number;
  readonly halfWidth: number;
  readonly halfDepth: number;
  /** No part of it is farther than this from its centre. */
  readonly radius: number;
}

/** How a unit stands: the centre of its front edge, the bearing that it faces, and its size. */
export interface Stance {
  readonly at: Point;
  readonly facing: number;
  readonly width: number;
  readonly depth: number;
}

function box(x: number, y: number, front: Point, halfWidth: number, halfDepth: number): Box {
  const radius = lengthOf(halfWidth, halfDepth);
  return { x, y, fx: front.x, fy: front.y, halfWidth, halfDepth, radius };
}

/** The box behind the centre of a front edge. */
export function boxBehind(at: Point, facing: number, width: number, depth: number): Box {
  const front = directionOf(facing);
  const half = depth / 2;
  return box(at.x - front.x * half, at.y - front.y * half, front, width / 2, half);
}

/** The box of a unit. It is quickest if it is given nothing else. */
export const boxOf = ({ at, facing, width, depth }: Stance): Box =>
  boxBehind(at, facing, width, depth);

/** A box with another centre, or cut down. V8 reads boxes far faster if none is made by spreading. */
export function reshaped(
  { fx, fy, radius }: Box,
  { x, y }: Point,
  halfWidth: number,
  halfDepth: number,
): Box {
  return { x, y, fx, fy, halfWidth, halfDepth, radius };
}

/** An upright square, or by default the point itself. */
export const boxAround = ({ x, y }: Point, side = 0): Box =>
  box(x, y, directionOf(0), side / 2, side / 2);

/** The strip between two points, which faces the second and overshoots both by `overhang`. */
export function stripOf(from: Point, to: Point, width = 0, overhang = 0): Box {
  const half = distance(from, to) / 2 + overhang;
  return box((from.x + to.x) / 2, (from.y + to.y) / 2, directionTo(from, to), width / 2, half);
}

/** How far a point lies ahead of a box's centre. */
export const aheadOf = (box: Box, { x, y }: Point): number =>
  (x - box.x) * box.fx + (y - box.y) * box.fy;

/** How far a point lies to the right of a box's centre. */
export const rightOf = (box: Box, { x, y }: Point): number =>
  (y - box.y) * box.fx - (x - box.x) * box.fy;

/** A fine grain, so that points that are worked out and not stored have exact differences too. */
const FINE = 0x1000_0000;
const fine = (length: number): number =>
  (Math.sign(length) * Math.round(Math.abs(length) * FINE)) / FINE;

/** The point so far ahead of a box's centre, and so far to its right. */
export function pointOf(box: Box, ahead: number, right: number): Point {
  return {
    x: box.x + fine(box.fx * ahead - box.fy * right),
    y: box.y + fine(box.fy * ahead + box.fx * right),
  };
}

/** Clockwise from the front left. */
export function cornersOf(box: Box): Point[] {
  const { halfDepth: ahead, halfWidth: right } = box;
  return [
    pointOf(box, ahead, -right),
    pointOf(box, ahead, right),
    pointOf(box, -ahead, right),
    pointOf(box, -ahead, -right),
  ];
}

export function frontEdgeOf(whole: Box): Box {
  const { x, y } = pointOf(whole, whole.halfDepth, 0);
  return box(x, y, { x: whole.fx, y: whole.fy }, whole.halfWidth, 0);
}

const within = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/** The point of a box that is nearest to another. */
export function nearestOn(box: Box, point: Point): Point {
  const ahead = within(aheadOf(box, point), box.halfDepth);
  return pointOf(box, ahead, within(rightOf(box, point), box.halfWidth));
}

/** How far a point is from the nearest part of a box. */
export function distanceTo(box: Box, point: Point): number {
  return lengthOf(
    Math.max(0, Math.abs(aheadOf(box, point)) - box.halfDepth),
    Math.max(0, Math.abs(rightOf(box, point)) - box.halfWidth),
  );
}

/** The distance between the nearest parts of two boxes that do not overlap. */
export function distanceBetween(a: Box, b: Box): number {
  let least = Infinity;
  for (const corner of cornersOf(a)) least = Math.min(least, distanceTo(b, corner));
  for (const corner of cornersOf(b)) least = Math.min(least, distanceTo(a, corner));
  return least;
}

/** How far a box reaches from its centre along a unit vector. */
export function reachOf(box: Box, x: number, y: number): number {
  return (
    box.halfDepth * Math.abs(box.fx * x + box.fy * y) +
    box.halfWidth * Math.abs(box.fx * y - box.fy * x)
  );
}

function gapAlong(a: Box, b: Box, x: number, y: number): number {
  return Math.abs((b.x - a.x) * x + (b.y - a.y) * y) - (reachOf(a, x, y) + reachOf(b, x, y));
}

/** A quick test that rules out most pairs. It stands apart so that V8 puts it in line. */
export function areNear(a: Box, b: Box): boolean {
  const reach = a.radius + b.radius + 2 * TOUCH;
  return Math.abs(b.x - a.x) <= reach && Math.abs(b.y - a.y) <= reach;
}

/** Whether a gap of more than `gap` parts two boxes along a side of either. The order is no matter. */
function areApart(a: Box, b: Box, gap: number): boolean {
  return (
    gapAlong(a, b, a.fx, a.fy) > gap ||
    gapAlong(a, b, -a.fy, a.fx) > gap ||
    gapAlong(a, b, b.fx, b.fy) > gap ||
    gapAlong(a, b, -b.fy, b.fx) > gap
  );
}

export const touches = (a: Box, b: Box): boolean => areNear(a, b) && !areApart(a, b, TOUCH);

export const overlaps = (a: Box, b: Box): boolean => areNear(a, b) && !areApart(a, b, -SLACK);

/** Whether a box lies on a table of this size. */
export function liesOn(box: Box, table: { width: number; depth: number }): boolean {
  const across = reachOf(box, 1, 0) - SLACK;
  const down = reachOf(box, 0, 1) - SLACK;
  return (
    box.x >= across && table.width - box.x >= across && box.y >= down && table.depth - box.y >= down
  );
}
