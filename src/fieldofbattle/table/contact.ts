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
import { SLACK, TOUCH, type Point } from '../geometry/points.js';
import type { Lookups } from '../model/game.js';
import type { Aspect } from '../model/names.js';
import type { Unit } from '../model/pieces.js';

/** §5.18 The zone of a box that a point is in. One that touches the line of its front is frontal. */
export function aspectOf(box: Box, point: Point): Aspect {
  const ahead = aheadOf(box, point);
  if (ahead >= box.halfDepth - TOUCH) return 'front';
  const isBehind = ahead <= TOUCH - box.halfDepth;
  return isBehind && Math.abs(rightOf(box, point)) <= box.halfWidth + SLACK ? 'rear' : 'flank';
}

/** §5.21 Whether a unit's front or a front corner touches another. A garrison is all front. */
export function isFrontAgainst(unit: Unit, other: Unit): boolean {
  const box = boxOf(unit);
  const target = boxOf(other);
  return touches(box, target) && (unit.town !== null || touches(frontEdgeOf(box), target));
}

/** §5.25 Whether an enemy has its front against a unit from that unit's flank or rear zone. */
export function isOutflankedBy(unit: Unit, enemy: Unit): boolean {
  if (unit.town !== null || enemy.town !== null) return false;
  return aspectOf(boxOf(unit), enemy.at) !== 'front' && isFrontAgainst(enemy, unit);
}

/** The enemy units that touch a unit anywhere. */
export function enemiesTouching(lookups: Lookups, unit: Unit): Unit[] {
  const own = boxOf(unit);
  const found: Unit[] = [];
  for (const { unit: other, box } of lookups.around(own, own.radius)) {
    if (other.player !== unit.player && touches(own, box)) found.push(other);
  }
  return found;
}

/** The enemy that is nearest to the centre of a unit's front, among those that pass a test. */
export function nearestEnemy(
  lookups: Lookups,
  unit: Unit,
  passes?: (enemy: Unit) => boolean,
): Unit | undefined {
  let nearest: Unit | undefined;
  let least = Infinity;
  for (const { unit: other, box } of lookups.bodies) {
    if (other.player === unit.player) continue;
    const range = distanceTo(box, unit.at);
    if (range >= least || passes?.(other) === false) continue;
    nearest = other;
    least = range;
  }
  return nearest;
}

/** The bearing from one unit's centre to another's. */
export const bearingBetween = (from: Unit, to: Unit): number => bearingTo(boxOf(from), boxOf(to));

/** The bearing on which one unit drives another that it is in contact with. */
export function blowOf(striker: Unit, struck: Unit): number {
  // An attack on a flank touches a front corner too, and is still thrown back the way that it came.
  const isHeadOn = isFrontAgainst(striker, struck) && !isOutflankedBy(striker, struck);
  if (striker.town === null && isHeadOn) return striker.facing;
  if (struck.town === null && isFrontAgainst(struck, striker)) return turned(struck.facing, 180);
  return bearingBetween(striker, struck);
}
