import { isOnTheMarch } from '../arithmetic/fighters.js';
import { aheadOf, boxOf, cornersOf, distanceTo, pointOf, rightOf } from '../geometry/boxes.js';
import { SLACK, TOUCH } from '../geometry/points.js';
import { passageOf } from '../geometry/sweeps.js';
import type { Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { isFrontAgainst } from '../table/contact.js';
import { plot, type Course, type Leave } from './course.js';
import { allowanceOf, ROAD_RATE } from './pace.js';

/** Enough of two fronts to overlap, where a charge has to go at an oblique. */
const OVERLAP = 0.5;

/** The enemies that could lie within some segments of a unit's front. It rules out most, cheaply. */
export function withinCharge(survey: Survey, unit: Unit, segments: number): Unit[] {
  const own = boxOf(unit);
  const { ahead, aside } = allowanceOf(survey, unit);
  const farthest = ahead * segments * (isOnTheMarch(unit) ? ROAD_RATE : 1);
  const found: Unit[] = [];
  for (const { unit: other, box } of survey.bodies) {
    if (other.player === unit.player) continue;
    const lengthwise = aheadOf(own, box) - own.halfDepth;
    if (lengthwise + box.radius < 0 || lengthwise - box.radius > farthest) continue;
    if (Math.abs(rightOf(own, box)) - box.radius <= own.halfWidth + aside * segments) {
      found.push(other);
    }
  }
  return found;
}

/** §5.22 The move that brings a unit's front against an enemy, if it has one. */
export function chargeCourse(
  survey: Survey,
  unit: Unit,
  target: Unit,
  leave: Leave,
): Course | null {
  const box = boxOf(unit);
  const other = boxOf(target);
  const sides = cornersOf(other).map((corner) => rightOf(box, corner));
  const least = Math.min(...sides) + OVERLAP - box.halfWidth;
  const most = Math.max(...sides) - OVERLAP + box.halfWidth;
  const direction = { x: box.fx, y: box.fy };
  const obliques = [0, Math.max(least, Math.min(0, most)), rightOf(box, other), least, most];
  for (const right of new Set(obliques)) {
    const { x, y } = pointOf(box, 0, right);
    const span = passageOf({ box: { ...box, x, y }, direction, length: Infinity }, other);
    if (!span || span.from < -TOUCH) continue;
    const course = plot(survey, unit, Math.max(0, span.from), right, leave);
    if (course.length > SLACK && isFrontAgainst(relocated(unit, course.to), target)) {
      return { ...course, contact: target.id };
    }
  }
  return null;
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
