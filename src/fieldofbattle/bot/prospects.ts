import { best, least } from '../../bots/scoring.js';
import { isSquare } from '../arithmetic/fighters.js';
import { distance } from '../geometry/points.js';
import type { Unit } from '../model/pieces.js';
import { isByHorses } from '../movement/maneuver.js';
import { isMobile } from '../movement/pace.js';
import { changed } from '../movement/pivots.js';
import { checkRoom } from '../table/footprint.js';
import { zealOf } from './charges.js';
import { indisciplineOf, PER_INCH, STAND_OFF } from './discipline.js';
import { inchesToGo, type Errand } from './errands.js';
import { dangerTo } from './foes.js';
import { meleeEdge, shotWorth } from './odds.js';
import type { Outlook } from './outlook.js';
import type { Step } from './stances.js';
import { chargeOn, loadedGain, shotOn, steadyFire } from './threats.js';
import { isWarrior } from './troops.js';

/* What it is worth to a unit to stand in one place and formation, in Army Morale Points. */

/** A battery that has no better shot than this limbers up. */
const FEEBLE = 0.07;

/** Warriors must cross the enemy's fire sooner or later, so they heed only this much of it. */
const HEEDLESS = 0.3;

/** The share of its fire that a battery counts on while it is limbered. */
const LIMBERED = 0.25;

/** Within this range of the enemy, a unit wants to be in its best formation for a fight. */
const ALERT = 36;
const VOLLEY = { range: 3, aspect: 'front' } as const;

/** Foot think of a square, and of horse before a volley, only so near the enemy. */
const SQUARE_ALERT = 14;

/** In the line that allows a step back or aside, and to a unit on its own a turn or a move too. */
const LATITUDE = { inLine: 0.21, alone: 0.45 };

/** The best shot that a unit would have once it is loaded and, if it is a battery, unlimbered. */
function bestShotOf(outlook: Outlook, { foes }: Errand, unit: Unit): number {
  const { lookups } = outlook;
  if (unit.weapon === null) return 0;
  const isLimbered = unit.formation === 'limbered';
  const ready = isLimbered
    ? changed(lookups, unit, { formation: 'unlimbered', facing: unit.facing, pivot: 'front' })
    : unit;
  let most = 0;
  for (const foe of foes) most = Math.max(most, shotOn(outlook, ready, foe.unit, foe.box));
  return isLimbered && most > 0 && checkRoom(lookups, '§4.3', ready, unit) ? 0 : most;
}

function firepower(outlook: Outlook, unit: Unit, shot: number): number {
  const steady = steadyFire(outlook, unit, shot);
  if (unit.formation === 'limbered') return LIMBERED * steady;
  return steady + loadedGain(outlook, unit, shot);
}

function shock(outlook: Outlook, { foes }: Errand, unit: Unit): number {
  const zeal = zealOf(outlook, unit);
  let most = 0;
  for (const foe of foes) most = Math.max(most, chargeOn(outlook, unit, foe.unit, foe.box, zeal));
  return most;
}

/** How much better than now a unit could meet its quarry in this formation: foot by a volley, and horse in a melee. */
function readiness(outlook: Outlook, { mobility, quarry, post }: Errand, unit: Unit): number {
  const { lookups, weights } = outlook;
  if (post?.isReserve && mobility === 'foot') return 0;
  const real = lookups.unit(unit.id);
  if (real.formation === unit.formation || distance(real.at, quarry.box) > lookups.scaled(ALERT)) {
    return 0;
  }
  const worthOf = (one: Unit) => {
    if (mobility === 'horse' || isWarrior(outlook, one)) {
      return meleeEdge(outlook, one, quarry.unit) / 2;
    }
    const isHorseNear = distance(real.at, quarry.box) < lookups.scaled(SQUARE_ALERT);
    if (isHorseNear && lookups.isMounted(quarry.unit)) {
      return -meleeEdge(outlook, quarry.unit, one) / 2;
    }
    return outlook.firer(one) ? shotWorth(outlook, one, quarry.unit, VOLLEY) : 0;
  };
  const isDrill = mobility !== 'guns' && lookups.isMounted(real) === lookups.isMounted(unit);
  return isDrill ? weights.readiness * (worthOf(unit) - worthOf(real)) : 0;
}

/** What a formation costs in itself: most are for one purpose, and a hindrance without it. */
function awkwardness(outlook: Outlook, unit: Unit, shot: number): number {
  if (unit.formation === 'dismounted') return isByHorses(outlook.lookups, unit) ? 0.15 : 0.6;
  if (isSquare(unit)) return 0.1 + 0.3 * outlook.impatience;
  if (unit.town !== null || isMobile(outlook.lookups, unit)) return 0;
  const isInRange = shot > 0 && outlook.clearance(unit.at) <= STAND_OFF.guns;
  return isInRange || shot > FEEBLE ? 0 : 0.3;
}

/** Guns that have nothing to fire at want to be nearer than those that have. */
function blindness(outlook: Outlook, errand: Errand, unit: Unit, shot: number): number {
  if (errand.mobility !== 'guns' || shot > 0) return 0;
  const inches = Math.min(STAND_OFF.guns, inchesToGo(outlook, errand, unit));
  return PER_INCH * Math.max(0, inches - STAND_OFF.blindGuns);
}

/** How much a unit makes of the enemy's threats. */
function cautionOf(outlook: Outlook, { brief }: Errand, unit: Unit): number {
  const { weights, impatience } = outlook;
  const caution = brief.order === 'assault' ? weights.daring : weights.caution;
  return caution * (isWarrior(outlook, unit) ? HEEDLESS : 1) * (1 - 0.9 * impatience * impatience);
}

/** What a unit stands to gain and lose in a fight, as it stands. */
function chancesOf(outlook: Outlook, errand: Errand, unit: Unit): number {
  const shot = bestShotOf(outlook, errand, unit);
  return (
    firepower(outlook, unit, shot) +
    shock(outlook, errand, unit) +
    readiness(outlook, errand, unit) -
    cautionOf(outlook, errand, unit) * dangerTo(outlook, errand.foes, unit) -
    awkwardness(outlook, unit, shot) -
    blindness(outlook, errand, unit, shot)
  );
}

export const prospectsOf = (outlook: Outlook, errand: Errand, unit: Unit): number =>
  chancesOf(outlook, errand, unit) - indisciplineOf(outlook, errand, unit);

/** A step, and how it would leave its unit. */
export interface Option<Kind extends Step = Step> {
  readonly step: Kind;
  readonly after: Unit;
}

/** How much worse an option may keep to orders than the best does, and still be weighed. */
function latitudeOf(outlook: Outlook, { post, mobility }: Errand, { step, after }: Option): number {
  if (step.type === 'charge' && (!post || mobility === 'horse')) return Infinity;
  if (isSquare(after) && outlook.clearance(after.at) > SQUARE_ALERT) return -Infinity;
  return post ? LATITUDE.inLine : LATITUDE.alone;
}

/**
 * The option with the best prospects, if it gains more than `least`. Only those that keep nearly as
 * well to the unit's orders as any are weighed, which holds a line together and saves much time.
 */
export function bestOption<Kind extends Step>(
  outlook: Outlook,
  errand: Errand,
  options: readonly Option<Kind>[],
  gain: { readonly least: number; bonus?(option: Option<Kind>): number },
): Kind | undefined {
  const [first] = options;
  if (!first) return undefined;
  const unit = outlook.lookups.unit(first.after.id);
  const now = indisciplineOf(outlook, errand, unit);
  const costed = options.map((option) => {
    return { option, cost: indisciplineOf(outlook, errand, option.after) };
  });
  const lowest = least(costed, ({ cost }) => cost, now);
  // A change of formation is measured against standing, since it is made instead of a move.
  const allowed = costed.filter(
    ({ option, cost }) =>
      cost - (option.step.type === 'form' ? now : lowest) <= latitudeOf(outlook, errand, option),
  );
  if (allowed.length === 0) return undefined;
  return best(
    allowed,
    ({ option, cost }) =>
      chancesOf(outlook, errand, option.after) - cost + (gain.bonus?.(option) ?? 0),
    chancesOf(outlook, errand, unit) - now + gain.least,
  )?.option.step;
}
