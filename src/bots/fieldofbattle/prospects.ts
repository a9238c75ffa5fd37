import {
  isFoot,
  isMounted,
  isOnTheMarch,
  isSquare,
} from '../../fieldofbattle/arithmetic/fighters.js';
import { firerOf, lineOfFire, mightBearOn } from '../../fieldofbattle/fire/line-of-fire.js';
import { angleBetween, bearingTo } from '../../fieldofbattle/geometry/bearings.js';
import { aheadOf, boxOf, distanceTo, rightOf } from '../../fieldofbattle/geometry/boxes.js';
import { distance } from '../../fieldofbattle/geometry/points.js';
import type { Unit } from '../../fieldofbattle/model/pieces.js';
import { allowanceOf, isMobile } from '../../fieldofbattle/movement/pace.js';
import type { Body } from '../../fieldofbattle/survey.js';
import { aspectOf, isFrontAgainst } from '../../fieldofbattle/table/contact.js';
import { best } from '../scoring.js';
import { zealOf } from './charges.js';
import type { Mobility } from './going.js';
import { meleeEdge, shotWorth } from './odds.js';
import type { Outlook } from './outlook.js';
import { routeTo, type Route } from './routes.js';

/* What it is worth to a unit to stand in one place and formation, in Army Morale Points. */

const PER_INCH = 0.035;
const PER_DEGREE = 0.008;

/** An oblique makes up for a facing that is out by this many degrees. */
const LEEWAY = 12;

/** Only so many of the nearest enemies are weighed. */
const FOES = 4;

/** How near to its quarry a unit wants to be. Guns come nearer when they have nothing to fire at. */
const STAND_OFF = { foot: 2, horse: 5, guns: 18, blindGuns: 9 };

/** How far a unit may be from all its friends before it counts as alone. */
const SUPPORT = 12;

/** What a unit is about, which stays the same while its moves are compared. */
export interface Errand {
  readonly mobility: Mobility;
  readonly foes: readonly Body[];
  readonly quarry: Body;
  readonly route: Route | null;
}

/** How many inches farther off an enemy seems, for being a poor object of attack. */
function reluctance(outlook: Outlook, mobility: Mobility, enemy: Unit): number {
  const { arm, traits } = outlook.survey.profile(enemy);
  if (traits.includes('gunboat')) return mobility === 'guns' ? 0 : 40;
  if (enemy.status === 'routed') return 30;
  if (mobility === 'foot') return arm === 'cavalry' ? 4 : 0;
  if (mobility === 'guns') return 0;
  return enemy.town !== null ? 40 : isSquare(enemy) ? 12 : 0;
}

export function errandOf(outlook: Outlook, unit: Unit): Errand | null {
  const { survey, enemies } = outlook;
  const { arm, traits } = survey.profile(unit);
  const isOnFoot = isFoot({ arm, formation: unit.formation });
  const mobility = arm === 'artillery' ? 'guns' : isOnFoot ? 'foot' : 'horse';
  const own = boxOf(unit);
  const quarry = best(enemies, (enemy) => {
    const aside = Math.abs(rightOf(own, enemy.box)) + Math.max(0, -aheadOf(own, enemy.box));
    const extra = survey.scaled(reluctance(outlook, mobility, enemy.unit));
    return -distanceTo(enemy.box, own) - aside / 4 - extra;
  });
  if (!quarry) return null;
  const foes = enemies
    .map((enemy) => ({ enemy, range: distance(enemy.box, own) }))
    .sort((a, b) => a.range - b.range)
    .slice(0, FOES)
    .map(({ enemy }) => enemy);
  const route = traits.includes('gunboat') ? null : routeTo(survey.rules, mobility, quarry.box);
  return { mobility, foes: foes.includes(quarry) ? foes : [...foes, quarry], quarry, route };
}

/** The best shot that a unit would have once it is loaded and, if it is a battery, unlimbered. */
function firepower(outlook: Outlook, { foes }: Errand, unit: Unit): number {
  const { survey } = outlook;
  if (unit.weapon === null) return 0;
  const formation = unit.formation === 'limbered' ? 'unlimbered' : unit.formation;
  const firer = firerOf(survey, { ...unit, formation, fireMarkers: 0, outOfAmmunition: false });
  let most = 0;
  for (const { unit: enemy, box } of foes) {
    if (!firer || most > 0.3 || !mightBearOn(firer, box, box.radius)) continue;
    const line = lineOfFire(survey, firer, enemy);
    if (typeof line !== 'string') most = Math.max(most, shotWorth(outlook, unit, enemy, line));
  }
  return most;
}

/** Roughly, the chance that a unit gets to attack another before things change. */
function chanceToAttack({ survey }: Outlook, unit: Unit, target: Unit): number {
  const { arm, immediateMelee } = survey.profile(unit);
  if (distance(unit.at, target.at) > survey.scaled(30) || arm === 'artillery') return 0;
  const isHorse = isMounted({ arm, formation: unit.formation });
  if (isOnTheMarch(unit) || isSquare(unit) || unit.status === 'routed') return 0;
  if ((isHorse && target.town !== null) || survey.has(target, 'gunboat')) return 0;
  const sudden = immediateMelee?.includes(unit.formation) ? 0.2 : 0;
  if (isFrontAgainst(unit, target)) return 0.4 + sudden;
  if (!isMobile(survey, unit)) return 0;
  const [own, other] = [boxOf(unit), boxOf(target)];
  const { ahead, aside } = allowanceOf(survey, unit);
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
  const { survey, impatience } = outlook;
  const box = boxOf(unit);
  let [fire, charge] = [0, 0];
  for (const { unit: enemy } of foes) {
    const firer = firerOf(survey, enemy);
    const range = distanceTo(box, enemy.at);
    if (firer && range <= firer.reach && mightBearOn(firer, box, 0)) {
      const line = { range: range / survey.rules.scale, aspect: aspectOf(box, enemy.at) };
      fire += shotWorth(outlook, enemy, unit, line);
    }
    const chance = chanceToAttack(outlook, enemy, unit);
    if (chance > 0) charge = Math.max(charge, chance * meleeEdge(outlook, enemy, unit));
  }
  return (0.3 * fire + charge) * (1 - 0.8 * impatience);
}

/** The inches by which a unit has run out ahead of all support. */
function isolation({ survey }: Outlook, { quarry }: Errand, unit: Unit): number {
  const own = distance(unit.at, quarry.box);
  let lead = Infinity;
  for (const { unit: friend } of survey.bodies) {
    if (friend.player !== unit.player || friend.id === unit.id || friend.status === 'routed')
      continue;
    lead = Math.min(lead, distance(friend.at, quarry.box) - own);
  }
  return lead === Infinity ? 0 : Math.max(0, lead / survey.rules.scale - SUPPORT);
}

/** What a formation costs in itself: most are for one purpose, and a hindrance without it. */
function awkwardness({ survey }: Outlook, unit: Unit, hasShot: boolean): number {
  if (unit.formation === 'march') return 0.6;
  if (unit.formation === 'dismounted') return 0.15;
  if (isSquare(unit)) return 0.25;
  if (unit.town !== null || isMobile(survey, unit)) return 0;
  return hasShot ? 0 : 0.25;
}

/** The inches that a unit has still to go, and the degrees by which it faces the wrong way. */
export function wayOf({ survey }: Outlook, errand: Errand, unit: Unit) {
  const { quarry, route } = errand;
  const box = boxOf(unit);
  const straight = distanceTo(quarry.box, unit.town === null ? unit.at : box);
  const inches = (straight + (route?.detour(box) ?? 0)) / survey.rules.scale;
  if (!route || unit.town !== null) return { inches, degrees: 0 };
  const isClose = straight < survey.scaled(errand.mobility === 'guns' ? 0 : 5);
  const isLaid = unit.formation === 'unlimbered';
  const mark = (isClose || isLaid ? null : route.waypoint(box)) ?? quarry.box;
  return { inches, degrees: Math.max(0, angleBetween(unit.facing, bearingTo(box, mark)) - LEEWAY) };
}

export function prospectsOf(outlook: Outlook, errand: Errand, unit: Unit): number {
  const { mobility } = errand;
  const shot = firepower(outlook, errand, unit);
  const readiness = unit.formation === 'limbered' ? 0.2 : unit.fireMarkers > 0 ? 0.6 : 0.9;
  const { inches, degrees } = wayOf(outlook, errand, unit);
  const standOff = mobility === 'guns' && shot === 0 ? STAND_OFF.blindGuns : STAND_OFF[mobility];
  const alone = isolation(outlook, errand, unit) * (1 - outlook.impatience);
  return (
    shot * readiness +
    shock(outlook, errand, unit) -
    danger(outlook, errand, unit) -
    awkwardness(outlook, unit, shot > 0) -
    PER_INCH * (Math.max(0, inches - standOff) + alone) -
    PER_DEGREE * degrees
  );
}
