import { aheadOf, reachOf, rightOf, type Box } from './boxes.js';
import { TOUCH } from './points.js';

/* The places to which a box may slide, without turning, to have its front edge touch another. */

/** A place relative to where a box stands: so far ahead, and so far to its right. */
export interface Offset {
  readonly forward: number;
  readonly right: number;
}

/** A straight run of places. */
export type Stretch = readonly [Offset, Offset];

/** The places that lie no farther than `most` along a unit vector. */
export interface Limit extends Offset {
  readonly most: number;
}

/** The limits of a rectangle of places. */
export const limitsOf = (ahead: number, back: number, aside: number): Limit[] => [
  { forward: 1, right: 0, most: ahead },
  { forward: -1, right: 0, most: back },
  { forward: 0, right: 1, most: aside },
  { forward: 0, right: -1, most: aside },
];

const TINY = 1e-9;

/** The limits within which the front edge of a box touches, or has run into, another. */
export function touchingLimits(box: Box, other: Box): Limit[] {
  const centre = { forward: aheadOf(box, other) - box.halfDepth, right: rightOf(box, other) };
  const cos = other.fx * box.fx + other.fy * box.fy;
  const sin = other.fy * box.fx - other.fx * box.fy;
  const limits: Limit[] = [];
  const addAxis = (forward: number, right: number) => {
    const across = reachOf(
      other,
      box.fx * forward - box.fy * right,
      box.fy * forward + box.fx * right,
    );
    const reach = box.halfWidth * Math.abs(right) + across + TOUCH;
    const middle = centre.forward * forward + centre.right * right;
    limits.push(
      { forward, right, most: reach + middle },
      { forward: -forward, right: -right, most: reach - middle },
    );
  };
  addAxis(1, 0);
  addAxis(0, 1);
  if (Math.abs(sin * cos) > TINY) {
    addAxis(cos, sin);
    addAxis(-sin, cos);
  }
  return limits;
}

/** The part of the line that bounds one limit which keeps within some others. */
export function stretchOf(line: Limit, limits: readonly Limit[]): Stretch | null {
  let from = -Infinity;
  let to = Infinity;
  for (const limit of limits) {
    if (limit === line) continue;
    const room = limit.most - line.most * (line.forward * limit.forward + line.right * limit.right);
    const speed = line.forward * limit.right - line.right * limit.forward;
    if (speed > TINY) to = Math.min(to, room / speed);
    else if (speed < -TINY) from = Math.max(from, room / speed);
    else if (room < -TINY) return null;
  }
  const place = (along: number): Offset => ({
    forward: line.forward * line.most - line.right * along,
    right: line.right * line.most + line.forward * along,
  });
  return from <= to ? [place(from), place(to)] : null;
}

/** Where a straight slide that keeps within `range` can first come within the limits of `goal`. */
export function nearSides(goal: readonly Limit[], range: readonly Limit[]): Stretch[] {
  const limits = goal.concat(range);
  const sides: Stretch[] = [];
  for (const line of goal) {
    const side = line.most < 0 && stretchOf(line, limits);
    if (side) sides.push(side);
  }
  return sides;
}

export const midway = (one: Offset, other: Offset): Offset => ({
  forward: (one.forward + other.forward) / 2,
  right: (one.right + other.right) / 2,
});
