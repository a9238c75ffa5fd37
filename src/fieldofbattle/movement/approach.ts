import { isOnTheMarch, isSquare } from '../arithmetic/fighters.js';
import { directionOf } from '../geometry/bearings.js';
import {
  aheadOf,
  boxBehind,
  boxOf,
  cornersOf,
  distanceTo,
  pointOf,
  reshaped,
  rightOf,
  touches,
  type Box,
} from '../geometry/boxes.js';
import {
  limitsOf,
  nearSides,
  stretchOf,
  touchingLimits,
  type Limit,
  type Offset,
} from '../geometry/fronts.js';
import { along, lengthOf, SLACK, snapped, TOUCH } from '../geometry/points.js';
import { passageOf } from '../geometry/sweeps.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { aspectOf, isFrontAgainst } from '../table/contact.js';
import { plot, type Course, type Leave } from './course.js';
import { openingOn, type Attempt } from './openings.js';
import { allowanceOf, ROAD_RATE } from './pace.js';

/* §5.21, §5.22 The move to contact, which is the same on every card. */

/** How far two fronts overlap, if they can, where a charge has to go at an oblique. */
const OVERLAP = 0.5;

/** The obliques that are listed are multiples of this. */
const NOTCH = 1 / 4;

/** How many obliques are listed against one enemy, at most. */
export const MOST_OBLIQUES = 4;

/** The most that some segments could take a unit each way. */
function rangeOf(lookups: Lookups, unit: Unit, { segments, allowance }: Leave) {
  const { ahead, back, aside } = allowance ?? allowanceOf(lookups, unit);
  const times = segments * (isOnTheMarch(unit) ? ROAD_RATE : 1);
  return { ahead: ahead * times, back: back * times, aside: aside * times };
}

function rangeLimits(lookups: Lookups, unit: Unit, leave: Leave): Limit[] {
  const { ahead, back, aside } = rangeOf(lookups, unit, leave);
  return limitsOf(ahead + SLACK, back + SLACK, aside + SLACK);
}

/** The enemies that a unit's front could lie against after a move. It rules out most, cheaply. */
export function withinCharge(lookups: Lookups, unit: Unit, leave: Leave): Unit[] {
  const own = boxOf(unit);
  const { ahead, back, aside } = rangeOf(lookups, unit, leave);
  const found: Unit[] = [];
  for (const { unit: other, box } of lookups.bodies) {
    if (other.player === unit.player) continue;
    const radius = box.radius + 2 * TOUCH;
    const lengthwise = aheadOf(own, box) - own.halfDepth;
    if (lengthwise + radius < -back || lengthwise - radius > ahead) continue;
    if (Math.abs(rightOf(own, box)) - radius <= own.halfWidth + aside) found.push(other);
  }
  return found;
}

/** Where a unit meets a target, if it goes so far to its right and then straight ahead. */
function meetingAt(box: Box, target: Box, right: number): Offset | null {
  const beside = reshaped(box, pointOf(box, 0, right), box.halfWidth, box.halfDepth);
  const direction = { x: box.fx, y: box.fy };
  const span = passageOf({ box: beside, direction, length: Infinity }, target);
  return span && span.from >= -TOUCH ? { forward: Math.max(0, span.from), right } : null;
}

const distinct = (numbers: number[]) => numbers.filter((one, at) => numbers.indexOf(one) === at);

/** The obliques that a charge prefers: none, the least that overlaps well, and centre to centre. */
function usualObliques(box: Box, other: Box): number[] {
  const sides = cornersOf(other).map((corner) => rightOf(box, corner));
  const least = Math.min(...sides) + OVERLAP - box.halfWidth;
  const most = Math.max(...sides) - OVERLAP + box.halfWidth;
  return distinct([0, Math.max(least, Math.min(0, most)), rightOf(box, other)]);
}

/** What a player or a card asks of a charge. */
export interface Terms {
  /** The oblique, in inches to the right. By default, any. */
  readonly right?: number | undefined;
  /** Whether the unit may end so. */
  readonly mayEnd?: (moved: Unit) => boolean;
}

type Judge = (aim: Offset, course: Course) => Attempt;

/** The charge that ends so far to the right. */
function withOblique(
  lookups: Lookups,
  unit: Unit,
  target: Unit,
  leave: Leave,
  right: number,
  judge: Judge,
) {
  const attempt = (aim: Offset): Attempt => {
    const tried = judge(aim, plot(lookups, unit, aim.forward, aim.right, leave));
    return tried.course.isWhole ? tried : { aim, course: tried.course, succeeds: false };
  };
  const meeting = meetingAt(boxOf(unit), boxOf(target), right);
  const headOn = meeting && attempt(meeting);
  if (headOn?.succeeds) return headOn.course;
  const goal = touchingLimits(boxOf(unit), boxOf(target));
  const limits = [...goal, ...rangeLimits(lookups, unit, leave)];
  const lane = stretchOf({ forward: 0, right: 1, most: right }, limits);
  return lane && openingOn(lookups, unit, lane, attempt);
}

/** A charge at any oblique. Every move to contact crosses a near side of the places that touch. */
function withAnyOblique(lookups: Lookups, unit: Unit, target: Unit, leave: Leave, judge: Judge) {
  const box = boxOf(unit);
  const other = boxOf(target);
  const sides = nearSides(touchingLimits(box, other), rangeLimits(lookups, unit, leave));
  if (sides.length === 0) return null;
  const toward = (aim: Offset, times = 1) =>
    judge(aim, plot(lookups, unit, aim.forward * times, aim.right * times, leave));
  for (const right of usualObliques(box, other)) {
    const meeting = meetingAt(box, other, right);
    const tried = meeting && toward(meeting);
    if (tried?.succeeds) return tried.course;
  }
  const pressHome = (aim: Offset): Attempt => {
    const length = lengthOf(aim.forward, aim.right);
    const tried = toward(aim, 1 + (2 * TOUCH) / length);
    return tried.succeeds || tried.course.length <= length ? tried : toward(aim);
  };
  for (const side of sides) {
    const course = openingOn(lookups, unit, side, pressHome);
    if (course) return course;
  }
  // In slow going, the full oblique may reach a place when the ways to either side of it fall short.
  const { ahead, aside } = rangeOf(lookups, unit, leave);
  const diagonals = [aside, -aside].map((right) => toward({ forward: ahead, right }));
  return diagonals.find(({ succeeds }) => succeeds)?.course ?? null;
}

/** Whether a column could get to a target only at the road rate, and has no road on its way. */
function lacksRoad(lookups: Lookups, unit: Unit, target: Unit, leave: Leave): boolean {
  const { ahead, back, aside } = rangeOf(lookups, unit, leave);
  const { facing } = unit;
  const at = along(unit.at, directionOf(facing), ahead);
  const range = boxBehind(at, facing, 2 * aside, ahead + back);
  if (lookups.board.roads.some((road) => touches(range, road))) return false;
  const offRoad = (inches: number) => inches / ROAD_RATE + TOUCH;
  const goal = touchingLimits(boxOf(unit), boxOf(target));
  const sides = nearSides(goal, limitsOf(offRoad(ahead), offRoad(back), offRoad(aside)));
  return sides.length === 0 && goal.some(({ most }) => most < 0);
}

/** §5.22 A move that brings a unit's front against an enemy, if it has one. */
export function chargeCourse(
  lookups: Lookups,
  unit: Unit,
  target: Unit,
  leave: Leave,
  { right, mayEnd }: Terms = {},
): Course | null {
  if (isOnTheMarch(unit) && lacksRoad(lookups, unit, target, leave)) return null;
  const judge: Judge = (aim, course) => {
    const moved = relocated(unit, course.to);
    const isThere = course.length > SLACK && isFrontAgainst(moved, target);
    return { aim, course, succeeds: isThere && (!mayEnd || mayEnd(moved)) };
  };
  const course =
    right === undefined
      ? withAnyOblique(lookups, unit, target, leave, judge)
      : withOblique(lookups, unit, target, leave, right, judge);
  return course && Object.assign(course, { contact: target.id });
}

/** §5.25 The least and the greatest oblique, to each hand, that would attack from another zone. */
export function outflankingObliques(
  lookups: Lookups,
  unit: Unit,
  target: Unit,
  leave: Leave,
): number[] {
  if (target.town !== null || isSquare(target)) return [];
  const box = boxOf(unit);
  const other = boxOf(target);
  const sides = nearSides(touchingLimits(box, other), rangeLimits(lookups, unit, leave));
  const zoneOf = ({ forward, right }: Offset) =>
    aspectOf(other, pointOf(box, box.halfDepth + forward, right));
  const ends = ([] as Offset[]).concat(...sides);
  const zones = ends.map(zoneOf);
  if (zones.every((zone) => zone === zones[0])) return [];

  const direct =
    meetingAt(box, other, 0) ?? meetingAt(box, other, usualObliques(box, other)[1] ?? 0);
  const usual = direct && zoneOf(direct);
  const outflanks = (notch: number) => {
    const meeting = meetingAt(box, other, notch * NOTCH);
    return meeting !== null && zoneOf(meeting) !== usual;
  };
  const outermost = (from: number, to: number): number[] => {
    while (from <= to && !outflanks(from)) from++;
    while (to > from && !outflanks(to)) to--;
    return from > to ? [] : distinct([from * NOTCH, to * NOTCH]);
  };
  const notches = ends.map(({ right }) => snapped(right) / NOTCH);
  const least = Math.ceil(Math.min(...notches));
  const most = Math.floor(Math.max(...notches));
  return outermost(least, Math.min(most, -1)).concat(outermost(Math.max(least, 1), most));
}

/** How far straight ahead a unit must go to have an enemy within a range, if that can be done. */
export function distanceToRange(unit: Unit, target: Unit, range: number): number | null {
  const box = boxOf(unit);
  const other = boxOf(target);
  let forward = 0;
  for (let tries = 0; tries < 24; tries++) {
    const excess = distanceTo(other, pointOf(box, box.halfDepth + forward, 0)) - range;
    if (excess <= -SLACK / 2) return forward;
    forward += excess + SLACK;
    if (forward > aheadOf(box, other) + other.radius) return null;
  }
  return null;
}
