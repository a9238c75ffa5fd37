import { isOnTheMarch, isSquare } from '../arithmetic/fighters.js';
import { aheadOf, boxOf, distanceTo, rightOf, type Box } from '../geometry/boxes.js';
import { distance } from '../geometry/points.js';
import { allowsMelee } from '../house-rules.js';
import type { Unit } from '../model/pieces.js';
import { allowanceOf, isMobile } from '../movement/pace.js';
import { isFrontAgainst } from '../table/contact.js';
import { isClear } from '../table/sight.js';
import type { Outlook } from './outlook.js';

/* Whether a unit can get at an enemy, and on what roll. */

/** §4.0 For a D10 officer, the chance of a won even roll of at least 1, 2 and 3 segments. */
const WON_EVEN = [0.35, 0.25, 0.1];

/** §4.0 His chance of at least so many segments, even or not. */
const SEGMENTS = [0.9, 0.45, 0.17];

/** Charges from farther off than this are too unlikely to weigh. */
const LONGEST_CHARGE = { foot: 19, horse: 27 };

/** The chance of each way to attack, once the card for it has been turned. */
export interface Reach {
  /** §7.1 On a Melee card. */
  readonly melee: number;
  /** §5.22 By an immediate melee, as it stands or after a maneuver. */
  readonly sudden: number;
  readonly wheeling: number;
  /** By a move now, and a Melee card afterwards. */
  readonly later: number;
}

export const OUT_OF_REACH: Reach = { melee: 0, sudden: 0, wheeling: 0, later: 0 };

/** §5.22 Whether a unit may attack an enemy, once it is in contact. */
export function mayAttack({ lookups }: Outlook, unit: Unit, target: Unit): boolean {
  const isUnfit = lookups.profile(unit).arm === 'artillery' || isOnTheMarch(unit) || isSquare(unit);
  const isSafe =
    (target.town !== null && lookups.isMounted(unit)) || lookups.has(target, 'gunboat');
  return unit.status !== 'routed' && allowsMelee(lookups, unit, target, !isUnfit && !isSafe);
}

export const mayStrikeAtOnce = ({ lookups }: Outlook, unit: Unit): boolean =>
  lookups.profile(unit).immediateMelee?.includes(unit.formation) ?? false;

/** About how many segments a unit needs to reach an enemy: as it faces, and if it faced the enemy. */
export function segmentsTo({ lookups }: Outlook, unit: Unit, target: Unit, box: Box) {
  const [own, range] = [boxOf(unit), distanceTo(box, unit.at)];
  if (range <= own.radius + 1 && isFrontAgainst(unit, target)) return { asItIs: 0, facingIt: 0 };
  if (!isMobile(lookups, unit)) return { asItIs: Infinity, facingIt: Infinity };
  const { ahead, aside } = allowanceOf(lookups, unit);
  const offset = Math.abs(rightOf(own, box)) - own.halfWidth - box.halfWidth;
  const asItIs = aheadOf(own, box) < 0 ? Infinity : Math.max(range / ahead, offset / aside);
  return { asItIs, facingIt: range / ahead };
}

function chanceOf(chances: readonly number[], segments: number): number {
  return segments > chances.length ? 0 : (chances[Math.max(1, Math.ceil(segments)) - 1] ?? 0);
}

export function reachOf(outlook: Outlook, unit: Unit, target: Unit, box: Box): Reach {
  const { lookups } = outlook;
  const longest = LONGEST_CHARGE[lookups.isMounted(unit) ? 'horse' : 'foot'];
  if (distance(unit.at, box) > lookups.scaled(longest) || !mayAttack(outlook, unit, target)) {
    return OUT_OF_REACH;
  }
  const { asItIs, facingIt } = segmentsTo(outlook, unit, target, box);
  const isReady = mayStrikeAtOnce(outlook, unit);
  const sudden = isReady ? chanceOf(WON_EVEN, asItIs) : 0;
  const mayMakeReady = sudden === 0 && lookups.profile(unit).immediateMelee?.length;
  const wheeling = mayMakeReady ? chanceOf(WON_EVEN, 1 + (isReady ? facingIt : asItIs)) : 0;
  if (asItIs <= 0.5) return { melee: 1, sudden, wheeling, later: 0 };
  const later = chanceOf(SEGMENTS, asItIs);
  return sudden + wheeling + later > 0 ? { melee: 0, sudden, wheeling, later } : OUT_OF_REACH;
}

/** Whether nothing stands between a unit and the enemy that it would charge. */
export function hasClearRun({ lookups }: Outlook, viewer: Unit, target: Unit, box: Box): boolean {
  const range = distanceTo(box, viewer.at);
  if (range <= viewer.width / 2 && isFrontAgainst(viewer, target)) return true;
  return isClear(lookups, { viewer, from: viewer.at, target, range, overhead: false }, box);
}
