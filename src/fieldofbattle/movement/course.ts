import { boxAround, boxOf, reachOf, type Box } from '../geometry/boxes.js';
import { along, lengthOf, SLACK, TOUCH, type Point } from '../geometry/points.js';
import {
  comesNear,
  covers,
  passageOf,
  passagesOf,
  roomOn,
  slideOf,
  type Slide,
  type Span,
} from '../geometry/sweeps.js';
import type { Lookups } from '../model/game.js';
import type { Gap, Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { fits } from '../table/footprint.js';
import type { Hindrances } from './going.js';
import { hindrancesOf } from './hindrances.js';
import { allowanceOf, strideOf, walk, type Allowance } from './pace.js';

/** What a unit is allowed for a move. */
export interface Leave {
  readonly segments: number;
  readonly wonEven: boolean;
  /** §4.4 The units that have had their interpenetration, or `null` if there may be none. */
  readonly mingled: readonly string[] | null;
  /** In place of the unit's own. */
  readonly allowance?: Allowance | undefined;
  /** Units that move with it, and so are not in its way. */
  readonly company?: readonly string[];
}

/** How far a straight move gets. */
export interface Course {
  readonly to: Point;
  readonly length: number;
  /** In segments. */
  readonly cost: number;
  /** Whether it gets all the way. */
  readonly isWhole: boolean;
  /** The unit, terrain or table edge that it stops at. */
  readonly obstacle: { readonly by: string; readonly rule: string } | null;
  /** The enemy that it runs into. */
  readonly contact: string | null;
  /** §4.4 The friends that it passes through, and whether that ends its movement. */
  readonly through: readonly string[];
  readonly mustHalt: boolean;
  readonly wades: boolean;
  readonly gaps: readonly Gap[];
}

/** §4.4, §10.0 Whether one unit may pass through a friend, and whether it must then halt. */
function interpenetration(lookups: Lookups, unit: Unit, friend: Unit): 'free' | 'halts' | 'barred' {
  const { interpenetration: practice } = lookups.rules.practices;
  const own = lookups.profile(unit);
  const other = lookups.profile(friend);
  if (friend.town !== null || own.traits.includes('gunboat') || other.traits.includes('gunboat')) {
    return 'barred';
  }
  if (practice === 'free') return 'free';
  if (practice === 'not-mass') {
    return unit.formation === 'mass' && friend.formation === 'mass' ? 'barred' : 'free';
  }
  const isClan = own.traits.includes('highlander') || other.traits.includes('highlander');
  if (practice === 'own-arm' && isClan) return 'barred';
  if (own.arm === 'artillery' || other.arm === 'artillery') return 'free';
  const isAlike = lookups.isMounted(unit) === lookups.isMounted(friend);
  return practice === 'own-arm' && isAlike ? 'halts' : 'barred';
}

interface Traffic {
  limit: number;
  obstacle: Course['obstacle'];
  contact: string | null;
  /** The friends that it could pass through, nearest first. */
  readonly friends: { id: string; box: Box; span: Span; halts: boolean }[];
}

function limitTo(traffic: Traffic, limit: number, by: string, rule: string, isEnemy = false): void {
  if (limit > traffic.limit) return;
  traffic.limit = Math.max(0, limit);
  traffic.obstacle = { by, rule };
  traffic.contact = isEnemy ? by : null;
}

/** Whether two boxes stand side by side, and not one behind the other, for a move in a direction. */
function areAbreast(one: Box, other: Box, { x, y }: Point): boolean {
  const isLengthwise = Math.abs(one.fx * x + one.fy * y) >= Math.abs(one.fx * y - one.fy * x);
  const axisX = isLengthwise ? one.fx : -one.fy;
  const axisY = isLengthwise ? one.fy : one.fx;
  const apart = Math.abs((other.x - one.x) * axisX + (other.y - one.y) * axisY);
  return apart < reachOf(one, axisX, axisY) + reachOf(other, axisX, axisY) - TOUCH;
}

function trafficOn(lookups: Lookups, unit: Unit, slide: Slide, leave: Leave): Traffic {
  const traffic: Traffic = { limit: slide.length, obstacle: null, contact: null, friends: [] };
  limitTo(traffic, roomOn(slide, lookups.rules.table), 'table-edge', '§4.0');
  const { mingled, company } = leave;
  for (const { unit: other, box } of lookups.along(slide)) {
    if (!comesNear(slide, box, box.radius) || other.id === unit.id) continue;
    const span = passageOf(slide, box);
    if (!span || company?.includes(other.id)) continue;
    const isEnemy = other.player !== unit.player;
    const isSpent = !mingled || mingled.includes(unit.id) || mingled.includes(other.id);
    const passage = isEnemy || isSpent ? 'barred' : interpenetration(lookups, unit, other);
    if (passage === 'barred') {
      limitTo(traffic, span.from, other.id, isEnemy ? '§5.21' : '§4.4', isEnemy);
    } else traffic.friends.push({ id: other.id, box, span, halts: passage === 'halts' });
  }
  if (traffic.friends.length === 0) return traffic;
  traffic.friends.sort((a, b) => a.span.from - b.span.from);
  // Friends that stand side by side are passed in one interpenetration. Any beyond would be a second.
  const [first] = traffic.friends;
  for (const { id, box, span } of traffic.friends) {
    if (!first || id === first.id) continue;
    if (span.from >= first.span.to - TOUCH || !areAbreast(first.box, box, slide.direction)) {
      limitTo(traffic, span.from, id, '§4.4');
    }
  }
  const rank = traffic.friends.filter(({ span }) => span.from < traffic.limit);
  if (first && rank.some(({ halts }) => halts)) {
    limitTo(traffic, Math.max(...rank.map(({ span }) => span.to)), first.id, '§10.0');
  }
  return traffic;
}

/** A gunboat meets no terrain but the banks of its river. */
function waterway(lookups: Lookups, slide: Slide): Hindrances {
  const strips = lookups.board.rivers.flatMap((river) => river.strips);
  const keel = slideOf(boxAround(slide.box), slide);
  const water = passagesOf(keel, strips).find((span) => covers(span, 0));
  const barrier = {
    at: Math.max(0, (water?.to ?? 0) - 2 * TOUCH),
    by: 'river-bank',
    rule: '§10.0',
  };
  return { stops: [], slow: [], roads: [], barrier, wadesAt: Infinity, breaches: [] };
}

/** The farthest point, up to `length` along a direction, at which a unit stands clear. */
export function landing(lookups: Lookups, unit: Unit, direction: Point, length: number) {
  for (let short = length; short > 0; short -= SLACK / 2) {
    const at = along(unit.at, direction, short);
    if (fits(lookups, relocated(unit, at))) return at;
  }
  return unit.at;
}

/** Draws back from any of some spans that a place is in. */
export function shortOf(spans: readonly Span[], place: number): number {
  const span = spans.find(({ from, to }) => place > from + SLACK / 2 && place < to - SLACK / 2);
  return span && place > 0 ? shortOf(spans, Math.max(0, span.from)) : place;
}

/** §4.0 Follows a unit's move of so many inches ahead and to its right, as far as it gets. */
export function plot(
  lookups: Lookups,
  unit: Unit,
  forward: number,
  right: number,
  leave: Leave,
): Course {
  const box = boxOf(unit);
  const length = lengthOf(forward, right);
  const own = { x: right / (length || 1), y: forward / (length || 1) };
  const direction = { x: box.fx * own.y - box.fy * own.x, y: box.fy * own.y + box.fx * own.x };
  const slide = { box, direction, length };
  const stride = strideOf(leave.allowance ?? allowanceOf(lookups, unit), own);

  const terrain = lookups.has(unit, 'gunboat')
    ? waterway(lookups, slide)
    : hindrancesOf(lookups, unit, slide, leave.wonEven);
  const traffic = trafficOn(lookups, unit, slide, leave);
  if (terrain.barrier && terrain.barrier.at < traffic.limit - (traffic.contact ? TOUCH : 0)) {
    limitTo(traffic, terrain.barrier.at, terrain.barrier.by, terrain.barrier.rule);
  }
  const pace = (upTo: number) =>
    walk(terrain, stride, stride > 0 ? upTo : 0, leave.segments, unit.status === 'ordered');
  const farthest = pace(traffic.limit);
  const { friends } = traffic;
  const reached = shortOf(
    friends.map(({ span }) => span),
    farthest.reached,
  );
  const isAtLimit = reached >= traffic.limit - SLACK;
  const through = friends.filter(({ span }) => span.to <= reached + SLACK);
  const inTheWay =
    reached < farthest.reached && friends.find(({ span }) => span.from >= reached - SLACK);
  const uncleared = inTheWay ? { by: inTheWay.id, rule: '§4.4' } : null;
  return {
    to: leave.company
      ? along(unit.at, direction, reached)
      : landing(lookups, unit, direction, reached),
    length: reached,
    cost: (reached < farthest.reached ? pace(reached) : farthest).cost,
    isWhole: reached >= length - SLACK,
    obstacle: isAtLimit ? traffic.obstacle : uncleared,
    contact: isAtLimit ? traffic.contact : null,
    through: through.map(({ id }) => id),
    mustHalt: through.some(({ halts }) => halts),
    wades: reached > terrain.wadesAt + TOUCH,
    gaps: terrain.breaches.filter(({ at }) => at < reached - TOUCH).map(({ gap }) => gap),
  };
}
