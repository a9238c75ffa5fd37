import { bearingTo, turned } from '../geometry/bearings.js';
import {
  aheadOf,
  boxOf,
  distanceTo,
  frontEdgeOf,
  rightOf,
  touches,
  type Box,
} from '../geometry/boxes.js';
import type { Point } from '../geometry/points.js';
import type { Survey } from '../model/game.js';
import type { Aspect } from '../model/names.js';
import type { Unit } from '../model/pieces.js';

/** §5.18 The zone of a box that a point is in. */
export function aspectOf(box: Box, point: Point): Aspect {
  if (aheadOf(box, point) >= box.halfDepth) return 'front';
  const isBehind = aheadOf(box, point) < 0 && Math.abs(rightOf(box, point)) <= box.halfWidth;
  return isBehind ? 'rear' : 'flank';
}

/** §5.21 Whether a unit's front or a front corner touches another. A garrison is all front. */
export function isFrontAgainst(unit: Unit, other: Unit): boolean {
  const box = boxOf(unit);
  const target = boxOf(other);
  return touches(box, target) && (unit.town !== null || touches(frontEdgeOf(box), target));
}

/** The enemy units that touch a unit anywhere. */
export function enemiesTouching(survey: Survey, unit: Unit): Unit[] {
  const own = boxOf(unit);
  const found: Unit[] = [];
  for (const { unit: other, box } of survey.bodies) {
    if (other.player !== unit.player && touches(own, box)) found.push(other);
  }
  return found;
}

/** The enemy that is nearest to the centre of a unit's front, among those that pass a test. */
export function nearestEnemy(
  survey: Survey,
  unit: Unit,
  passes?: (enemy: Unit) => boolean,
): Unit | undefined {
  let nearest: Unit | undefined;
  let least = Infinity;
  for (const { unit: other, box } of survey.bodies) {
    if (other.player === unit.player) continue;
    const range = distanceTo(box, unit.at);
    if (range < least && (!passes || passes(other))) [nearest, least] = [other, range];
  }
  return nearest;
}

/** The bearing from one unit's centre to another's. */
export const bearingBetween = (from: Unit, to: Unit): number => bearingTo(boxOf(from), boxOf(to));

/** The bearing on which one unit drives another that it is in contact with. */
export function blowOf(striker: Unit, struck: Unit): number {
  if (striker.town === null && isFrontAgainst(striker, struck)) return striker.facing;
  if (struck.town === null && isFrontAgainst(struck, striker)) return turned(struck.facing, 180);
  return bearingBetween(striker, struck);
}
