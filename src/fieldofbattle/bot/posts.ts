import { least, total } from '../../bots/scoring.js';
import { cachedByIdentity } from '../../core/cache.js';
import { frameIn } from '../contests.js';
import { directionOf } from '../geometry/bearings.js';
import type { Point } from '../geometry/points.js';
import type { Unit } from '../model/pieces.js';
import { allowanceOf, isMobile } from '../movement/pace.js';
import { startOf, type Brief } from './orders.js';
import type { Outlook } from './outlook.js';
import { isBattery } from './troops.js';

/* Each unit's place in its group's line, or in reserve behind it. */

/** How far a reserve keeps behind the unit in front, and the most that it can be behind one. */
const RESERVE = { gap: 6, farthest: 14 };

/** A line aims at what is within this share of the way from its middle to either end. */
const AIM = 0.7;

/** The room between two units of a line. */
const INTERVAL = 1.5;

/** A place, measured from the middle of a group: along its heading, and to the right of that. */
export interface Spot {
  readonly ahead: number;
  readonly right: number;
}

export interface Post extends Spot {
  readonly isReserve: boolean;
}

export function spotOf({ heading, centre }: Brief, { x, y }: Point): Spot {
  const axis = directionOf(heading);
  const [east, south] = [x - centre.x, y - centre.y];
  return { ahead: east * axis.x + south * axis.y, right: south * axis.x - east * axis.y };
}

/** What has been worked out for each unit under a brief, which lasts for one decision. */
const knownUnder = cachedByIdentity<
  Brief,
  { spots: Map<Unit, Spot>; fronts: Map<Unit, Unit | undefined> }
>(() => ({ spots: new Map(), fronts: new Map() }));

function startSpot(outlook: Outlook, brief: Brief, unit: Unit): Spot {
  const { spots } = knownUnder(brief);
  let spot = spots.get(unit);
  if (!spot) spots.set(unit, (spot = spotOf(brief, startOf(outlook, unit))));
  return spot;
}

/** The steady, formed friend that stands in front of a unit, if one does. */
function findFront(outlook: Outlook, brief: Brief, unit: Unit): Unit | undefined {
  const { lookups, friends } = outlook;
  const own = startSpot(outlook, brief, unit);
  return friends.find(({ unit: friend }) => {
    if (friend.status !== 'ordered' || friend.formation === 'skirmish') return false;
    if (friend.town !== null || isBattery(outlook, friend)) return false;
    const { ahead, right } = startSpot(outlook, brief, friend);
    const lead = ahead - own.ahead;
    const overlap = (unit.width + friend.width) / 2 - Math.abs(right - own.right);
    const isAhead = lead >= friend.depth && lead <= lookups.scaled(RESERVE.farthest);
    return isAhead && overlap > unit.width / 3;
  })?.unit;
}

function frontOf(outlook: Outlook, brief: Brief, unit: Unit): Unit | undefined {
  const { fronts } = knownUnder(brief);
  if (!fronts.has(unit)) fronts.set(unit, findFront(outlook, brief, unit));
  return fronts.get(unit);
}

/** Where the line is to stand: as near its objective as ordered, at the pace of its slowest. */
function lineOf(outlook: Outlook, brief: Brief, unit: Unit): { ahead: number; segments: number } {
  const { lookups, view } = outlook;
  const steady = brief.troops
    .filter((one) => one.status === 'ordered' && isMobile(lookups, one))
    .filter((one) => !frontOf(outlook, brief, one));
  const formed = steady.filter(({ formation }) => formation !== 'skirmish');
  const rank = (formed.length > 0 ? formed : [unit])
    .map((one) => ({ ahead: startSpot(outlook, brief, one).ahead, one }))
    .sort((a, b) => b.ahead - a.ahead);
  const now = rank[(rank.length - 1) >> 1]?.ahead ?? 0;
  const pace = least(rank, ({ one }) => allowanceOf(lookups, one).ahead, Infinity) || 1;

  const { box } = brief.objective;
  const toGo = spotOf(brief, box).ahead - box.halfDepth - lookups.scaled(brief.standOff) - now;
  const allowed = frameIn(view.pending, 'group-move')?.segments ?? 1;
  const segments = Math.max(0, Math.min(allowed, Math.round(toGo / pace)));
  return { ahead: now + segments * pace, segments };
}

/** How far right a unit is to stand. Its line closes up, and inclines toward an objective beyond its ends. */
function fileOf(outlook: Outlook, brief: Brief, unit: Unit, segments: number): number {
  const { lookups } = outlook;
  const room = (one: Unit) => lookups.profile(one).base.frontage + lookups.scaled(INTERVAL);
  const wing = total(lookups.group(unit.command), room) / 2;
  const own = Math.max(-wing, Math.min(wing, startSpot(outlook, brief, unit).right));
  const aim = spotOf(brief, brief.objective.box).right;
  if (brief.order === 'hold' || Math.abs(aim) <= wing * AIM) return own;
  return own + Math.sign(aim) * allowanceOf(lookups, unit).aside * Math.max(1, segments);
}

/** 1 if a unit is to the right of its army's middle, and else -1. */
function wingOf(outlook: Outlook, brief: Brief): number {
  return total(outlook.friends, ({ box }) => spotOf(brief, box).right) <= 0 ? 1 : -1;
}

export function postOf(outlook: Outlook, brief: Brief, unit: Unit): Post {
  const start = startSpot(outlook, brief, unit);
  const line = lineOf(outlook, brief, unit);
  const right = fileOf(outlook, brief, unit, line.segments);
  const front = frontOf(outlook, brief, unit);
  if (!front) {
    const isOutpost = unit.formation === 'skirmish' || unit.town !== null;
    const ahead = isOutpost ? Math.max(start.ahead, line.ahead) : line.ahead;
    return { ahead, right, isReserve: false };
  }

  const gap = outlook.lookups.scaled(RESERVE.gap);
  const isOwn = brief.troops.includes(front);
  if (brief.order === 'hold' && (isOwn || outlook.lookups.isFoot(unit))) {
    return { ...start, isReserve: true };
  }
  if (isOwn) return { ahead: line.ahead - gap, right, isReserve: true };
  // Troops that find others in their way, such as horse behind foot, make for the wing.
  const ahead = Math.min(line.ahead, spotOf(brief, front.at).ahead - gap);
  return { ahead, right: start.right + wingOf(outlook, brief) * gap, isReserve: true };
}
