import { reachOf, type Box } from './boxes.js';
import { directionTo, distance, SLACK, TOUCH, type Point } from './points.js';

/** A part of a straight move, in inches from its start. It may begin before the move does. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A box that slides so far along a unit vector. */
export interface Slide {
  readonly box: Box;
  readonly direction: Point;
  readonly length: number;
}

/** The slide of a box by as much as lies between two points. */
export function slideBetween(box: Box, from: Point, to: Point): Slide {
  return { box, direction: directionTo(from, to), length: distance(from, to) };
}

/** The same slide for another box. */
export const slideOf = (box: Box, { direction, length }: Slide): Slide => ({
  box,
  direction,
  length,
});

/** A quick test that rules out most things: whether a slide comes near a circle. */
export function comesNear({ box, direction, length }: Slide, centre: Point, radius: number) {
  const x = centre.x - box.x;
  const y = centre.y - box.y;
  const reach = box.radius + radius + TOUCH;
  if (Math.abs(x * direction.y - y * direction.x) > reach) return false;
  const ahead = x * direction.x + y * direction.y;
  return ahead >= -reach && ahead <= length + reach;
}

/** The passage of a slide through a box that is near. It must get `deep` into it, by more than the slack. */
function meeting({ box, direction, length }: Slide, other: Box): Span | null {
  let from = -Infinity;
  let to = Infinity;
  let deepFrom = -Infinity;
  let deepTo = Infinity;
  for (let axis = 0; axis < 4; axis++) {
    const { fx, fy } = axis < 2 ? box : other;
    const x = axis % 2 === 0 ? fx : -fy;
    const y = axis % 2 === 0 ? fy : fx;
    const apart = (other.x - box.x) * x + (other.y - box.y) * y;
    const reach = reachOf(box, x, y) + reachOf(other, x, y);
    const speed = direction.x * x + direction.y * y;
    if (speed === 0 && Math.abs(apart) > reach - SLACK) return null;
    if (speed === 0) continue;
    const sign = speed > 0 ? 1 : -1;
    from = Math.max(from, (apart - sign * reach) / speed);
    to = Math.min(to, (apart + sign * reach) / speed);
    deepFrom = Math.max(deepFrom, (apart - sign * (reach - SLACK)) / speed);
    deepTo = Math.min(deepTo, (apart + sign * (reach - SLACK)) / speed);
    if (deepFrom > deepTo || deepTo <= 0) return null;
  }
  return from <= length + TOUCH ? { from, to } : null;
}

/** The part of a slide in which it touches a box, if it does more than brush past or leave it. */
export const passageOf = (slide: Slide, other: Box): Span | null =>
  comesNear(slide, other, other.radius) ? meeting(slide, other) : null;

/** Spans in order, with those that run into each other joined. */
export function joined(spans: Span[]): Span[] {
  if (spans.length < 2) return spans;
  const whole: Span[] = [];
  for (const span of spans.sort((a, b) => a.from - b.from)) {
    const last = whole.at(-1);
    if (!last || span.from > last.to + TOUCH) whole.push(span);
    else whole[whole.length - 1] = { from: last.from, to: Math.max(last.to, span.to) };
  }
  return whole;
}

/** The parts of a slide in which it touches any of some boxes. */
export function passagesOf(slide: Slide, others: readonly Box[]): Span[] {
  const spans: Span[] = [];
  for (const other of others) {
    const span = passageOf(slide, other);
    if (span) spans.push(span);
  }
  return joined(spans);
}

export const covers = ({ from, to }: Span, place: number): boolean =>
  from - TOUCH <= place && place < to - TOUCH;

function roomAlong(place: number, reach: number, size: number, speed: number): number {
  if (speed === 0) return Infinity;
  const room = (speed > 0 ? size - place : place) - reach;
  return Math.max(0, room / Math.abs(speed));
}

/** How far a box can slide before it meets an edge of the table. */
export function roomOn({ box, direction }: Slide, table: { width: number; depth: number }) {
  return Math.min(
    roomAlong(box.x, reachOf(box, 1, 0), table.width, direction.x),
    roomAlong(box.y, reachOf(box, 0, 1), table.depth, direction.y),
  );
}
