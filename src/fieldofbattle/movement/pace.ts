import { isOnTheMarch, isSquare } from '../arithmetic/fighters.js';
import { boxOf, distanceTo } from '../geometry/boxes.js';
import { SLACK, TOUCH, type Point } from '../geometry/points.js';
import { reachesInto } from '../geometry/polygons.js';
import { covers } from '../geometry/sweeps.js';
import { moveCostOf } from '../house-rules.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { classFor, isSkirmishing } from '../table/footprint.js';
import { isOnRoad } from '../table/obstacles.js';
import type { Hindrances } from './going.js';

export const ROAD_RATE = 1.5;

/** §10.0 A gunboat goes this much slower across the current, and counts as across it beyond 15°. */
const CROSS_CURRENT = 3;
const ALONG_CURRENT = 0.965;

/** §4.0 Inches in one segment over open ground. */
export interface Allowance {
  readonly ahead: number;
  readonly back: number;
  readonly aside: number;
}

/** §4.32 Whether a unit turns as it likes while it moves. */
export const snakes = (lookups: Lookups, unit: Unit): boolean =>
  isOnTheMarch(unit) || lookups.has(unit, 'gunboat');

/** §4.1 Whether a unit can move of its own accord as it stands. */
export function isMobile(lookups: Lookups, unit: Unit): boolean {
  if (unit.town !== null || unit.status === 'routed') return false;
  const { standsIn, traits } = lookups.profile(unit);
  if (unit.formation === 'unlimbered') return traits.includes('gunboat');
  return !isSquare(unit) && !standsIn?.includes(unit.formation);
}

function steaming(lookups: Lookups, unit: Unit): number {
  const { move } = lookups.profile(unit);
  const box = boxOf(unit);
  const reach = lookups.board.rivers
    .flatMap(({ strips }) => strips)
    .findLast((strip) => distanceTo(strip, box) <= TOUCH);
  const withCurrent = reach ? reach.fx * box.fx + reach.fy * box.fy : 0;
  const speed = withCurrent > 0 ? move : move / 2;
  return Math.abs(withCurrent) >= ALONG_CURRENT ? speed : Math.max(0, speed - CROSS_CURRENT);
}

export function allowanceOf(lookups: Lookups, unit: Unit): Allowance {
  const { arm, move, base, traits } = lookups.profile(unit);
  const rate = lookups.scaled(unit.status === 'disordered' ? 0.5 : 1) / moveCostOf(lookups, unit);
  if (traits.includes('gunboat')) {
    return { ahead: steaming(lookups, unit) * rate, back: 0, aside: 0 };
  }
  const isOnFoot = unit.formation === 'dismounted';
  const ahead = (isOnFoot ? lookups.rules.practices.dismountedMove : move) * rate;
  const back = isSkirmishing(lookups, unit) ? ahead : ahead / 2;
  return { ahead, back: arm === 'artillery' ? 0 : back, aside: (base.frontage / 2) * rate };
}

/** §4.0, §4.22 How far ahead one segment takes a unit on the ground where it stands. */
export function paceOf(lookups: Lookups, unit: Unit): number {
  const { ahead } = allowanceOf(lookups, unit);
  if (lookups.has(unit, 'gunboat')) return ahead;
  if (isOnRoad(lookups, unit)) return ahead * ROAD_RATE;
  const box = boxOf(unit);
  const isSlowed = lookups.board.areas.some(
    (area) => classFor(lookups, unit, area) > 2 && reachesInto(box, area.polygon),
  );
  return isSlowed ? ahead / 2 : ahead;
}

/** How far one segment carries a unit along a unit vector of its own: `y` ahead and `x` right. */
export function strideOf({ ahead, back, aside }: Allowance, { x, y }: Point): number {
  const lengthwise = y === 0 ? Infinity : (y > 0 ? ahead : back) / Math.abs(y);
  return Math.min(lengthwise, x === 0 ? Infinity : aside / Math.abs(x));
}

const TINY = 1e-9;

/** How far along `length` some segments get a unit, and how many of them that takes. */
export function walk(
  { stops, slow, roads, wadesAt }: Hindrances,
  stride: number,
  length: number,
  segments: number,
  isOrdered: boolean,
): { reached: number; cost: number } {
  let reached = 0;
  let cost = 0;
  while (reached < length - TINY && cost < segments - TINY) {
    const from = reached;
    const part = cost === 0 ? segments % 1 || 1 : 1;
    const full = stride * part * (isOrdered && from > wadesAt + TOUCH ? 0.5 : 1);
    let end = from + (slow.some((span) => covers(span, from)) ? full / 2 : full);
    const road = roads.find((span) => covers(span, from));
    if (road) {
      const byRoad = from + full * ROAD_RATE;
      end = length <= road.to + TOUCH ? byRoad : Math.max(end, Math.min(road.to, byRoad));
    }
    let stop = Infinity;
    for (const place of stops) if (place > from + TOUCH && place < stop) stop = place;
    reached = Math.min(end, stop, length);
    const isUsedUp = reached >= end || reached >= stop - TOUCH;
    cost += isUsedUp ? part : (part * (reached - from)) / (end - from);
    // What rounding leaves over is not worth another segment.
    if (reached >= length - SLACK - TINY) break;
  }
  return { reached, cost };
}
