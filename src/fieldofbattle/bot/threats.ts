import { isOnTheMarch, isSquare } from '../arithmetic/fighters.js';
import { mayFireAt } from '../fire/line-of-fire.js';
import { aheadOf, boxOf, distanceTo, rightOf, type Box } from '../geometry/boxes.js';
import { distance } from '../geometry/points.js';
import { allowsMelee } from '../house-rules.js';
import type { Aspect } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { allowanceOf, isMobile } from '../movement/pace.js';
import { aspectOf, isFrontAgainst } from '../table/contact.js';
import { isClear } from '../table/sight.js';
import { likelyLine } from './lines.js';
import { meleeEdge, shotWorth } from './odds.js';
import type { Outlook } from './outlook.js';

/* What one unit may do to another before either moves again, in Army Morale Points. */

/** §4.0 For a D10 officer, the chance of a won even roll of at least 1, 2 and 3 segments. */
const WON_EVEN = [0.35, 0.25, 0.1];

/** §4.0 His chance of at least so many segments, even or not. */
const SEGMENTS = [0.9, 0.45, 0.17];

/** The part of a segment that a unit need not go, if it is only to fire. */
const VOLLEY_RANGE = 0.25;

/** A firefight that needs a move first may yet be answered. */
const FORESIGHT = 0.7;

const TRIFLE = 0.01;

/** The chance of a Move card and then a Melee card, for a unit that is 1 or 2 segments away. */
const TWO_CARDS = [0.12, 0.04];

/** Charges from farther off than this are too unlikely to weigh. */
const LONGEST_CHARGE = { foot: 19, horse: 27 };

/** For each point that a volley costs: the chance that it stops a charge, and what it is worth in the melee. */
const VOLLEY = { stops: 0.4, weakens: 0.3 };

/** §5.1 What a unit's shot at another is worth once it is loaded, or 0 if it has none. */
export function shotOn(outlook: Outlook, unit: Unit, target: Unit, box: Box): number {
  const firer = outlook.firer(unit);
  const line = firer && likelyLine(outlook.lookups, firer, target, box);
  return line ? shotWorth(outlook, unit, target, line) : 0;
}

/** What a loaded weapon is worth keeping for. Guns lose less by waiting, since they seldom lack a target. */
export const keptWorth = ({ weights }: Outlook, { formation }: Unit): number =>
  formation === 'unlimbered' ? weights.gunsLoaded : weights.loaded;

/** What a shot that is in the barrel gains, since it could be kept for another time. */
export const loadedGain = (outlook: Outlook, unit: Unit, shot: number): number =>
  unit.fireMarkers > 0 ? 0 : Math.max(0, shot - keptWorth(outlook, unit));

/** What the shots of the coming Fire cards are worth. */
export function steadyFire(outlook: Outlook, unit: Unit, shot: number): number {
  if (shot === 0) return 0;
  const { volleys, salvoes } = outlook.tempo(unit.player);
  return shot * (outlook.lookups.profile(unit).arm === 'artillery' ? salvoes : volleys);
}

/** The shot that a unit would have, once loaded, at an enemy that came straight at it or that it came at. */
function pointBlank(outlook: Outlook, unit: Unit, target: Unit, aspect: Aspect): number {
  const firer = outlook.firer(unit);
  if (!firer || !mayFireAt(outlook.lookups, unit, target, 0)) return 0;
  return shotWorth(outlook, unit, target, { range: 0, aspect });
}

/** The shots that an attacker and its target would have at close quarters. */
interface Exchange {
  readonly own: number;
  readonly reply: number;
}

function exchangeOf(outlook: Outlook, unit: Unit, target: Unit): Exchange {
  const aspect = aspectOf(boxOf(target), unit.at);
  const bears = aspect === 'front' || outlook.firer(target)?.arc === 'all-round';
  return {
    own: pointBlank(outlook, unit, target, aspect),
    reply: bears ? pointBlank(outlook, target, unit, 'front') : 0,
  };
}

const ifLoaded = (unit: Unit, shot: number): number => (unit.fireMarkers > 0 ? 0 : shot);

/** §3.1 The chance that an attacker is not driven off by the volley that meets it. */
const pressesOn = (volley: number): number => 1 - VOLLEY.stops * Math.min(1, volley);

/** §5.22 What an attacker stands to gain by a melee, with the volleys that come first. */
export function chargeWorth(
  outlook: Outlook,
  unit: Unit,
  target: Unit,
  supported = false,
  { own, reply } = exchangeOf(outlook, unit, target),
): number {
  const volley = ifLoaded(target, reply);
  const lead = VOLLEY.weakens * (ifLoaded(unit, own) - volley);
  const edge = meleeEdge(outlook, unit, target, supported) + lead;
  return edge * pressesOn(volley) - loadedGain(outlook, target, reply);
}

/** What a unit stands to gain by marching up to another for a firefight. */
function firefightWorth(outlook: Outlook, unit: Unit, target: Unit, { own, reply }: Exchange) {
  if (own === 0) return 0;
  const given = loadedGain(outlook, unit, own) + steadyFire(outlook, unit, own) / 2;
  const taken = loadedGain(outlook, target, reply) + steadyFire(outlook, target, reply) / 2;
  return given * pressesOn(ifLoaded(target, reply)) - taken;
}

/** About how many segments a unit needs to reach an enemy that it may attack, without a turn. */
export function segmentsTo({ lookups }: Outlook, unit: Unit, target: Unit, box: Box): number {
  const inches = distance(unit.at, box) / lookups.rules.scale;
  if (inches > LONGEST_CHARGE.horse || unit.status === 'routed') return Infinity;
  if (inches > LONGEST_CHARGE.foot && !lookups.isMounted(unit)) return Infinity;
  const isUnfit = lookups.profile(unit).arm === 'artillery' || isOnTheMarch(unit) || isSquare(unit);
  const isSafe =
    (target.town !== null && lookups.isMounted(unit)) || lookups.has(target, 'gunboat');
  if (!allowsMelee(lookups, unit, target, !isUnfit && !isSafe)) return Infinity;
  const [own, range] = [boxOf(unit), distanceTo(box, unit.at)];
  if (range <= own.radius + 1 && isFrontAgainst(unit, target)) return 0;
  if (!isMobile(lookups, unit) || aheadOf(own, box) < 0) return Infinity;
  const { ahead, aside } = allowanceOf(lookups, unit);
  const offset = Math.abs(rightOf(own, box)) - own.halfWidth - box.halfWidth;
  return Math.max(range / ahead, offset / aside);
}

/** Whether nothing stands between a unit and the enemy that it would charge. */
export function hasClearRun({ lookups }: Outlook, viewer: Unit, target: Unit, box: Box): boolean {
  const range = distanceTo(box, viewer.at);
  return isClear(lookups, { viewer, from: viewer.at, target, range, overhead: false }, box);
}

export const mayStrikeAtOnce = ({ lookups }: Outlook, unit: Unit): boolean =>
  lookups.profile(unit).immediateMelee?.includes(unit.formation) ?? false;

/** The chance that the cards and dice let a unit attack from so many segments away. */
function chanceToAttack(outlook: Outlook, unit: Unit, segments: number): number {
  const { melee, move } = outlook.tempo(unit.player);
  const step = Math.max(0, Math.ceil(segments) - 1);
  const sudden = mayStrikeAtOnce(outlook, unit) ? move * (WON_EVEN[step] ?? 0) : 0;
  const planned = segments <= 0.5 ? melee : (TWO_CARDS[step] ?? 0);
  return sudden + planned * (1 - sudden);
}

/** What a unit may gain by closing with another, if it is given the chance. `zeal` adds to a melee's worth. */
export function chargeOn(outlook: Outlook, unit: Unit, target: Unit, box: Box, zeal = 0): number {
  const segments = segmentsTo(outlook, unit, target, box);
  if (segments > WON_EVEN.length) return 0;
  const exchange = exchangeOf(outlook, unit, target);
  const chance = chanceToAttack(outlook, unit, segments);
  const melee = chance && chance * (chargeWorth(outlook, unit, target, false, exchange) + zeal);
  // One that is already at close quarters has its fire counted as it stands.
  const marches = segments > 0.5 ? (SEGMENTS[Math.ceil(segments - VOLLEY_RANGE) - 1] ?? 0) : 0;
  const nears = FORESIGHT * marches * outlook.tempo(unit.player).move;
  const worth = Math.max(melee, nears * firefightWorth(outlook, unit, target, exchange));
  const isOpen = worth > TRIFLE && (segments === 0 || hasClearRun(outlook, unit, target, box));
  return isOpen ? worth : 0;
}

/** All that a unit threatens to do to another. */
export function threatOf(outlook: Outlook, unit: Unit, target: Unit, box: Box, zeal = 0): number {
  const shot = shotOn(outlook, unit, target, box);
  const fire = steadyFire(outlook, unit, shot) + loadedGain(outlook, unit, shot);
  return fire + chargeOn(outlook, unit, target, box, zeal);
}
