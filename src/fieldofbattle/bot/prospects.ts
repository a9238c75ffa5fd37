import { best, least } from '../../bots/scoring.js';
import { isSquare } from '../arithmetic/fighters.js';
import { distance } from '../geometry/points.js';
import type { Unit } from '../model/pieces.js';
import { isByHorses } from '../movement/maneuver.js';
import { isMobile } from '../movement/pace.js';
import { changed } from '../movement/pivots.js';
import { checkRoom } from '../table/footprint.js';
import { meleeWorth, zealOf } from './attacks.js';
import { indisciplineOf, PER_INCH, rashness, STAND_OFF } from './discipline.js';
import { inchesToGo, type Errand } from './errands.js';
import { dangerTo } from './foes.js';
import { meleeEdge, shotWorth } from './odds.js';
import type { Outlook } from './outlook.js';
import type { Step } from './stances.js';
import { attackOn } from './threats.js';
import { isWarrior } from './troops.js';
import { loadedGain, shotOn, steadyFire, weakened } from './volleys.js';

/* What it is worth to a unit to stand in one place and formation, in Army Morale Points. */

/** A battery that has no better shot than this limbers up, unless the enemy is within a move of good range. */
const FEEBLE = 0.07;
const LONG_RANGE = 26;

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
const LATITUDE = { inLine: 0.18, alone: 0.35 };

/** The part of an errand that bears on a fight. */
type Fight = Pick<Errand, 'foes' | 'brief'>;

/** The best shot that a unit would have once it is loaded and, if it is a battery, unlimbered. */
function bestShotOf(outlook: Outlook, { foes }: Fight, unit: Unit): number {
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

/** What a unit's fire is worth, once it has `taken` the volleys that come first. */
function firepower(outlook: Outlook, unit: Unit, shot: number, taken: number): number {
  if (unit.formation === 'limbered') return LIMBERED * steadyFire(outlook, unit, shot);
  const left = weakened(shot, taken);
  return steadyFire(outlook, unit, left) + loadedGain(outlook, unit, left);
}

/** The best attack that the coming cards may give a unit. */
function shock(outlook: Outlook, { foes }: Fight, unit: Unit): number {
  const zeal = zealOf(outlook, unit);
  let most = 0;
  for (const foe of foes) most = Math.max(most, attackOn(outlook, unit, foe.unit, foe.box, zeal));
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
  const isInRange = shot > 0 && outlook.clearance(unit.at) <= LONG_RANGE;
  return isInRange || shot > FEEBLE ? 0 : 0.3;
}

/** Guns that have nothing to fire at want to be nearer than those that have. */
function blindness(outlook: Outlook, errand: Errand, unit: Unit, shot: number): number {
  if (errand.mobility !== 'guns' || shot > 0) return 0;
  const inches = Math.min(STAND_OFF.guns, inchesToGo(outlook, errand, unit));
  return PER_INCH * Math.max(0, inches - STAND_OFF.blindGuns);
}

/** How much a unit makes of the enemy's threats. */
function cautionOf(outlook: Outlook, { brief }: Fight, unit: Unit): number {
  const { weights, impatience } = outlook;
  const caution = brief.order === 'assault' ? weights.daring : weights.caution;
  return caution * (isWarrior(outlook, unit) ? HEEDLESS : 1) * (1 - 0.9 * impatience * impatience);
}

/** A step, and how it would leave its unit. */
export interface Option<Kind extends Step = Step> {
  readonly step: Kind;
  readonly after: Unit;
  /** Whether it ends in an attack, by this step or by a charge that follows. */
  readonly isAttack?: boolean;
  /** §5.22 The enemy that it may then attack at once. */
  readonly victim?: Unit | undefined;
}

/** What a unit stands to gain and lose in a fight, as it stands or as a step would leave it. */
export function fightOf(outlook: Outlook, fight: Fight, unit: Unit, victim?: Unit) {
  const shot = bestShotOf(outlook, fight, unit);
  const { danger, volleys } = dangerTo(outlook, fight.foes, unit);
  // §3.1 One that stands where it is fires as soon as the enemy does.
  const taken = unit === outlook.lookups.find(unit.id) ? 0 : volleys;
  const melee = victim ? meleeWorth(outlook, unit, victim, taken) : 0;
  const worth =
    firepower(outlook, unit, shot, taken) +
    Math.max(melee, shock(outlook, fight, unit)) +
    outlook.weights.height * outlook.fighter(unit).facts.height -
    cautionOf(outlook, fight, unit) * danger;
  return { worth, shot };
}

/** The same, with how well its formation suits its errand. */
export function chancesOf(outlook: Outlook, errand: Errand, unit: Unit, victim?: Unit): number {
  const { worth, shot } = fightOf(outlook, errand, unit, victim);
  return (
    worth +
    readiness(outlook, errand, unit) -
    awkwardness(outlook, unit, shot) -
    blindness(outlook, errand, unit, shot)
  );
}

export const prospectsOf = (outlook: Outlook, errand: Errand, unit: Unit): number =>
  chancesOf(outlook, errand, unit) - indisciplineOf(outlook, errand, unit);

/** How much worse an option may keep to orders than the best does, and still be weighed. */
function latitudeOf(outlook: Outlook, { post }: Errand, { after }: Option): number {
  if (isSquare(after) && outlook.clearance(after.at) > SQUARE_ALERT) return -Infinity;
  return post ? LATITUDE.inLine : LATITUDE.alone;
}

/**
 * The option with the best prospects, if it gains more than `floor`. An attack may break a unit's orders, at a
 * price. Any other option must keep to them nearly as well as the best, which holds a line together.
 */
export function bestOption<Kind extends Step>(
  outlook: Outlook,
  errand: Errand,
  options: readonly Option<Kind>[],
  floor: number,
): Option<Kind> | undefined {
  const [first] = options;
  if (!first) return undefined;
  const unit = outlook.lookups.unit(first.after.id);
  const now = indisciplineOf(outlook, errand, unit);
  const costed = options.map((option) => {
    return { option, cost: indisciplineOf(outlook, errand, option.after) };
  });
  const lowest = least(costed, ({ option, cost }) => (option.isAttack ? now : cost), now);
  const sally = lowest + outlook.weights.sally;
  // A change of formation is measured against standing, since it is made instead of a move.
  const allowed = costed.filter(
    ({ option, cost }) =>
      option.isAttack ||
      cost - (option.step.type === 'form' ? now : lowest) <= latitudeOf(outlook, errand, option),
  );
  if (allowed.length === 0) return undefined;
  const worthOf = ({ option, cost }: (typeof costed)[number]) =>
    chancesOf(outlook, errand, option.after, option.victim) -
    (option.isAttack ? Math.min(cost, sally) + rashness(outlook, errand, option.after) : cost);
  return best(allowed, worthOf, chancesOf(outlook, errand, unit) - now + floor)?.option;
}
