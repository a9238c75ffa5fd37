import { boxAround, boxOf } from '../geometry/boxes.js';
import { along, directionTo, distance, SLACK, TOUCH, type Point } from '../geometry/points.js';
import { passageOf, passagesOf, slideBetween } from '../geometry/sweeps.js';
import { officersMet } from '../leadership/riding-down.js';
import { rideDown } from '../leadership/survival.js';
import { unitIn } from '../losses.js';
import type { Frame } from '../model/frames.js';
import type { FrameOf, Lookups, Referee } from '../model/game.js';
import type { Gap, Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { fits } from '../table/footprint.js';
import { crossingFor } from './hindrances.js';

/* How far a move has got. A unit has one stride, and a square one for each side, all in step. */

export type Stride = FrameOf<'stride'>;

export const isStride = <F extends Pick<Frame, 'kind'>>(
  frame: F,
): frame is Extract<F, { kind: 'stride' }> => frame.kind === 'stride';

/** The move that a unit is making, if it is. */
export function strideBy(stack: readonly Frame[], unit: string): Stride | undefined {
  return stack.findLast((frame): frame is Stride => frame.kind === 'stride' && frame.unit === unit);
}

/** A unit as it stands so many inches along its move. */
export function standing(unit: Unit, stride: Stride | undefined, after: number): Unit {
  if (!stride || after === stride.travelled) return unit;
  const { from, to } = stride;
  const isThere = after >= distance(from, to) - SLACK;
  return relocated(unit, isThere ? to : along(from, directionTo(from, to), after));
}

/** §10.0 The table with the sides of a square so far along their move, if they all stand clear there. */
export function tableAfter(lookups: Lookups, after: number): Lookups | null {
  const sides = lookups.state.stack
    .filter(isStride)
    .map((stride) => standing(lookups.unit(stride.unit), stride, after));
  const table = lookups.supposing(sides);
  return sides.every((side) => fits(table, side)) ? table : null;
}

/** §4.27 */
export function breakFence({ game, emit }: Referee, { at, width }: Gap): void {
  game.gaps.push({ at, width });
  emit?.({ type: 'fence-broken', at, width });
}

/** Takes a unit on to a point of its move. */
export function goOn({ game, emit }: Referee, { player, unit: id }: Stride, to: Point): void {
  const unit = unitIn(game, id);
  emit?.({ type: 'moved', player, unit: id, from: unit.at, to, cause: 'move' });
  unit.at = to;
}

/** §5.25 Whether a unit goes through a river or stream, and not over a bridge, between two points. */
export function getsWet(lookups: Lookups, unit: Unit, from: Point, to: Point): boolean {
  const slide = slideBetween(boxOf(relocated(unit, from)), from, to);
  return lookups.board.rivers.some((river) =>
    passagesOf(slide, river.strips).some(
      (span) =>
        span.from < slide.length - TOUCH &&
        crossingFor(lookups, slide, river, span)?.kind !== 'bridge',
    ),
  );
}

/** §7.1 An officer tests once, however many sides of a square meet him. */
export function rideDownAll(referee: Referee, legs: readonly { officers: readonly string[] }[]) {
  const tested: string[] = [];
  for (const { officers } of legs) {
    for (const officer of officers) {
      if (!tested.includes(officer)) rideDown(referee, officer);
      tested.push(officer);
    }
  }
}

/** Whether a unit runs into the place of a gap on its way to a point. */
function reaches(unit: Unit, to: Point, gap: Gap): boolean {
  const slide = slideBetween(boxOf(unit), unit.at, to);
  return (passageOf(slide, boxAround(gap.at))?.from ?? Infinity) < slide.length - TOUCH;
}

/** §3.1 Takes a move on to where it is fired at. What it does on the way stands, though it goes no further. */
export function pauseAfter(referee: Referee, after: number): void {
  const lookups = referee.lookups();
  const legs = referee.game.stack.filter(isStride).map((stride) => {
    const unit = lookups.unit(stride.unit);
    const to = standing(unit, stride, after).at;
    const broken = stride.gaps.filter((gap) => reaches(unit, to, gap));
    return { stride, to: { ...to }, broken, officers: officersMet(lookups, unit, to) };
  });
  for (const { stride, to, broken } of legs) {
    stride.travelled = after;
    goOn(referee, stride, to);
    for (const gap of broken) breakFence(referee, gap);
    if (broken.length > 0) stride.gaps = stride.gaps.filter((gap) => !broken.includes(gap));
  }
  rideDownAll(referee, legs);
}
