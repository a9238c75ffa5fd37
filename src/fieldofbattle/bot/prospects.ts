import { isOnTheMarch, isSquare } from '../arithmetic/fighters.js';
import { firerOf, lineOfFire, mayFireAt, mightBearOn } from '../fire/line-of-fire.js';
import { angleBetween, bearingTo } from '../geometry/bearings.js';
import { aheadOf, boxOf, distanceTo, rightOf } from '../geometry/boxes.js';
import { distance } from '../geometry/points.js';
import { allowsMelee } from '../house-rules.js';
import type { Unit } from '../model/pieces.js';
import { copyOf } from '../model/relocated.js';
import { isByHorses } from '../movement/maneuver.js';
import { allowanceOf, isMobile } from '../movement/pace.js';
import { changed } from '../movement/pivots.js';
import { aspectOf, isFrontAgainst } from '../table/contact.js';
import { checkRoom } from '../table/footprint.js';
import { zealOf } from './charges.js';
import { inchesToGo, mayMarch, type Errand } from './errands.js';
import { meleeEdge, shotWorth } from './odds.js';
import type { Outlook } from './outlook.js';

/* What it is worth to a unit to stand in one place and formation, in Army Morale Points. */

const PER_INCH = 0.035;
const PER_DEGREE = 0.008;

/** An oblique makes up for a facing that is out by this many degrees. */
const LEEWAY = 12;

/** This near to its quarry, a unit faces it whatever lies between. */
const ENGAGED = 5;

/** How near to its quarry a unit wants to be. Guns come nearer when they have nothing to fire at. */
const STAND_OFF = { foot: 2, horse: 5, guns: 18, blindGuns: 9 };

/** A shot that is no better than this is not worth staying for. */
const FEEBLE = 0.2;

/** The weights of the enemy's shots, which it must share out, and of its best charge. */
const CAUTION = { fire: 0.3, charge: 1.6 };

/** How far a unit may be from all its friends before it counts as alone. */
const SUPPORT = 12;

const LOADED = { fireMarkers: 0, outOfAmmunition: false };

/** The best shot that a unit would have once it is loaded and, if it is a battery, unlimbered. */
function firepower(outlook: Outlook, { foes }: Errand, unit: Unit): number {
  const { lookups } = outlook;
  if (unit.weapon === null) return 0;
  const isLimbered = unit.formation === 'limbered';
  const ready = isLimbered
    ? changed(lookups, unit, { formation: 'unlimbered', facing: unit.facing, pivot: 'front' })
    : unit;
  const firer = firerOf(lookups, Object.assign(copyOf(ready), LOADED));
  let most = 0;
  for (const { unit: enemy, box } of foes) {
    if (!firer || most > 0.3 || !mightBearOn(firer, box, box.radius)) continue;
    const line = lineOfFire(lookups, firer, enemy);
    if (typeof line !== 'string') most = Math.max(most, shotWorth(outlook, unit, enemy, line));
  }
  return isLimbered && most > 0 && checkRoom(lookups, '§4.3', ready, unit) ? 0 : most;
}

/** Roughly, the chance that a unit gets to attack another before things change. */
function chanceToAttack({ lookups }: Outlook, unit: Unit, target: Unit): number {
  const { arm, immediateMelee } = lookups.profile(unit);
  if (distance(unit.at, target.at) > lookups.scaled(30) || unit.status === 'routed') return 0;

  const isUnfit = arm === 'artillery' || isOnTheMarch(unit) || isSquare(unit);
  const isSafe =
    (lookups.isMounted(unit) && target.town !== null) || lookups.has(target, 'gunboat');
  if (!allowsMelee(lookups, unit, target, !isUnfit && !isSafe)) return 0;
  const sudden = immediateMelee?.includes(unit.formation) ? 0.2 : 0;
  if (isFrontAgainst(unit, target)) return 0.4 + sudden;
  if (!isMobile(lookups, unit)) return 0;
  const [own, other] = [boxOf(unit), boxOf(target)];
  const { ahead, aside } = allowanceOf(lookups, unit);
  const segments = Math.max(
    distanceTo(other, unit.at) / ahead,
    (Math.abs(rightOf(own, other)) - own.halfWidth - other.halfWidth) / aside,
  );
  if (aheadOf(own, other) < 0 || segments > 2) return 0;
  return segments <= 0.5 ? 0.4 + sudden : (0.1 + sudden) * (segments <= 1 ? 1 : 0.6);
}

function shock(outlook: Outlook, { foes }: Errand, unit: Unit): number {
  let most = 0;
  for (const { unit: enemy } of foes) {
    const chance = chanceToAttack(outlook, unit, enemy);
    if (chance === 0) continue;
    most = Math.max(most, chance * (meleeEdge(outlook, unit, enemy) + zealOf(outlook, unit)));
  }
  return most;
}

/** What the enemy's fire and charges may cost a unit. Sight is left out, to save time. */
function danger(outlook: Outlook, { foes }: Errand, unit: Unit): number {
  const { lookups, impatience } = outlook;
  const box = boxOf(unit);
  let [fire, charge] = [0, 0];
  for (const { unit: enemy } of foes) {
    const firer = firerOf(lookups, enemy);
    const range = distanceTo(box, enemy.at);
    if (firer && range <= firer.reach && mightBearOn(firer, box, 0)) {
      const line = { range: range / lookups.rules.scale, aspect: aspectOf(box, enemy.at) };
      if (mayFireAt(lookups, enemy, unit, line.range)) {
        fire += shotWorth(outlook, enemy, unit, line);
      }
    }
    const chance = chanceToAttack(outlook, enemy, unit);
    if (chance > 0) charge = Math.max(charge, chance * meleeEdge(outlook, enemy, unit));
  }
  return (CAUTION.fire * fire + CAUTION.charge * charge) * (1 - 0.8 * impatience);
}

/** The inches by which a unit has run out ahead of all support. */
function isolation({ lookups }: Outlook, { quarry }: Errand, unit: Unit): number {
  const own = distance(unit.at, quarry.box);
  let lead = Infinity;
  for (const { unit: friend } of lookups.bodies) {
    if (friend.player !== unit.player || friend.id === unit.id || friend.status === 'routed') {
      continue;
    }
    lead = Math.min(lead, distance(friend.at, quarry.box) - own);
  }
  return lead === Infinity ? 0 : Math.max(0, lead / lookups.rules.scale - SUPPORT);
}

/** What a formation costs in itself: most are for one purpose, and a hindrance without it. */
function awkwardness(outlook: Outlook, errand: Errand, unit: Unit, shot: number): number {
  if (unit.formation === 'march') return mayMarch(outlook, errand, unit) ? 0.01 : 0.6;
  if (unit.formation === 'dismounted') return isByHorses(outlook.lookups, unit) ? 0.15 : 0.6;
  if (isSquare(unit)) return 0.15;
  if (unit.town !== null || isMobile(outlook.lookups, unit)) return 0;
  const isInRange = shot > 0 && outlook.clearance(unit.at) <= STAND_OFF.guns;
  return isInRange || shot > FEEBLE ? 0 : 0.25;
}

/** The degrees by which a unit faces the wrong way. A garrison may leave by any side. */
function misalignment({ lookups }: Outlook, { quarry, route }: Errand, unit: Unit): number {
  if (!route) return 0;
  const box = boxOf(unit);
  const isEngaged =
    unit.formation === 'unlimbered' || distanceTo(quarry.box, unit.at) < lookups.scaled(ENGAGED);
  const mark = (isEngaged ? null : route.waypoint(box)) ?? quarry.box;
  const angle = angleBetween(unit.facing, bearingTo(box, mark));
  if (unit.town === null) return Math.max(0, angle - LEEWAY);
  return isEngaged ? 0 : Math.max(0, Math.min(angle % 90, 90 - (angle % 90)) - LEEWAY);
}

export function prospectsOf(outlook: Outlook, errand: Errand, unit: Unit): number {
  const { mobility } = errand;
  const shot = firepower(outlook, errand, unit);
  const readiness = unit.formation === 'limbered' ? 0.2 : unit.fireMarkers > 0 ? 0.6 : 0.9;
  const inches = inchesToGo(outlook, errand, unit);
  const standOff = mobility === 'guns' && shot === 0 ? STAND_OFF.blindGuns : STAND_OFF[mobility];
  const alone = isolation(outlook, errand, unit) * (1 - outlook.impatience);
  return (
    shot * readiness +
    shock(outlook, errand, unit) -
    danger(outlook, errand, unit) -
    awkwardness(outlook, errand, unit, shot) -
    PER_INCH * (Math.max(0, inches - standOff) + alone) -
    PER_DEGREE * misalignment(outlook, errand, unit)
  );
}
