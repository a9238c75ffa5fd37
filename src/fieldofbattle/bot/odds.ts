import { total } from '../../bots/scoring.js';
import { memoized } from '../../core/cache.js';
import { everyOpposed, shifted, type DieSize } from '../../core/dice/ladder.js';
import { HITS_PER_INTEGRITY, type ModifiedDie } from '../arithmetic/fighters.js';
import { fireDie, type FireFacts } from '../arithmetic/fire.js';
import { isHelpless, meleeDie } from '../arithmetic/melee.js';
import { fireAmendment } from '../fire/shot.js';
import { boxOf, reshaped } from '../geometry/boxes.js';
import { TOUCH } from '../geometry/points.js';
import { meleeAmendments } from '../melee/facts.js';
import type { Aspect } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { aspectOf } from '../table/contact.js';
import type { Outlook } from './outlook.js';

/* Quick estimates of combat, in Army Morale Points. */

/** No roll costs more Unit Integrity than this. */
const MOST_LOSS = 4;

/** §2.5 A router's losses cost its army nothing, but may keep it from rallying. */
const ROUTER_WORTH = 0.1;

/** The disorder and lost ground that come with hits, for each sure hit. */
const SHOCK = 0.1;

/** What it is worth to win a round of melee that settles nothing. */
const UPPER_HAND = 0.6;

/** §5.25 The modifiers of a melee that do not last. */
const ONSET = ['initiated', 'throwing-spears', 'flank', 'flanked', 'rear'];

/** What comes of one die against another. */
interface Contest {
  /** The chance that the first wins by each margin or more. */
  readonly chances: Float64Array;
  /** The mean loss of Unit Integrity, by the spare hits and then by the Unit Integrity that is left. */
  readonly losses: readonly Float64Array[];
}

function contestOf(die: DieSize, against: DieSize): Contest {
  const rolls = everyOpposed(die, against);
  const mean = (score: (margin: number) => number) =>
    total(rolls, ({ margin }) => score(margin)) / rolls.length;
  const lossesWith = (spare: number) =>
    Float64Array.from({ length: MOST_LOSS + 1 }, (_, most) =>
      mean((hits) => Math.min(most, Math.floor((Math.max(0, hits) + spare) / HITS_PER_INTEGRITY))),
    );
  return {
    chances: Float64Array.from({ length: HITS_PER_INTEGRITY + 1 }, (_, least) =>
      mean((margin) => Number(margin >= least)),
    ),
    losses: Array.from({ length: HITS_PER_INTEGRITY }, (_, spare) => lossesWith(spare)),
  };
}

const contestsOf = memoized((die: DieSize) =>
  memoized((against: DieSize) => contestOf(die, against)),
);

const chanceOf = ({ chances }: Contest, margin: number): number => chances[margin] ?? 0;

const meanLoss = ({ losses }: Contest, integrity: number, spareHits = 0): number =>
  losses[spareHits]?.[Math.min(integrity, MOST_LOSS)] ?? 0;

const worthOf = ({ status }: Unit): number => (status === 'routed' ? ROUTER_WORTH : 1);

/** §1.4 What a unit's Combat Die does to regulars, with no modifier but that for its losses. */
export function powerOf({ lookups }: Outlook, unit: Unit): number {
  const lacked = Math.max(0, lookups.profile(unit).integrity - unit.integrity);
  return meanLoss(contestsOf(shifted(unit.combatDie ?? 'D10', -lacked))('D6'), MOST_LOSS);
}

/** §5.16 What a shot that is within range may be expected to cost its target's army. */
export function shotWorth(
  outlook: Outlook,
  firer: Unit,
  target: Unit,
  { range, aspect }: Pick<FireFacts, 'range' | 'aspect'>,
  spareHits = 0,
): number {
  const { lookups } = outlook;
  const weapon = lookups.weaponOf(firer);
  if (!weapon) return 0;
  const { die } = fireDie(outlook.view.rules.sheet, {
    firer: outlook.fighter(firer).facts,
    target: outlook.fighter(target).facts,
    weapon,
    range,
    aspect,
    firstShot: !firer.hasFired,
    spareHits,
    amendment: fireAmendment(lookups, firer, target, { range, aspect }),
  });
  const contest = contestsOf(die)(target.defenseDie);
  const loss = meanLoss(contest, target.integrity, spareHits);
  return (loss + SHOCK * chanceOf(contest, 1)) * worthOf(target);
}

/** The odds of an attack that are known already. None are kept where a house rule may change a die. */
function pairingOf(outlook: Outlook, unit: Unit, target: Unit) {
  if (outlook.lookups.house.dieModifier.length > 0) return null;
  return outlook.fighter(unit).against(outlook.fighter(target));
}

/** §5.16 What a shot at no range is worth. */
export function closeShotWorth(
  outlook: Outlook,
  firer: Unit,
  target: Unit,
  aspect: Aspect,
): number {
  const known = pairingOf(outlook, firer, target)?.pointBlank;
  if (!known) return shotWorth(outlook, firer, target, { range: 0, aspect });
  return (known[aspect] ??= shotWorth(outlook, firer, target, { range: 0, aspect }));
}

/** A side's die in the later rounds of a melee. */
function settled({ combatDie }: Unit, { modifiers, shift, die }: ModifiedDie): DieSize {
  let lasting = shift;
  for (const modifier of modifiers) if (ONSET.includes(modifier.name)) lasting -= modifier.shift;
  return lasting === shift ? die : shifted(combatDie ?? 'D10', lasting);
}

/** §5.26 One round: what the attacker gains by it, and the chance that it ends the melee. */
function roundOf(unit: Unit, target: Unit, own: DieSize, other: DieSize) {
  const attack = contestsOf(own)(other);
  const defence = contestsOf(other)(own);
  const wins = chanceOf(attack, HITS_PER_INTEGRITY);
  const loses = chanceOf(defence, HITS_PER_INTEGRITY);
  const lead = chanceOf(attack, 1) - wins - (chanceOf(defence, 1) - loses);
  const gain = meanLoss(attack, target.integrity) - meanLoss(defence, unit.integrity);
  return { gain, lead, ends: wins + loses };
}

function edgeFrom(outlook: Outlook, unit: Unit, target: Unit, aspect: Aspect, supported: boolean) {
  const facts = {
    attacker: outlook.fighter(unit).facts,
    defender: outlook.fighter(target).facts,
    round: 1,
    aspect,
    supported,
    forcing: false,
    amendmentFor: meleeAmendments(outlook.lookups, unit, target),
  };
  const { sheet } = outlook.view.rules;
  const own = meleeDie(sheet, facts, 'attacker');
  const other = meleeDie(sheet, facts, 'defender');
  if (isHelpless(facts)) return meanLoss(contestsOf(own.die)(other.die), target.integrity);
  const first = roundOf(unit, target, own.die, other.die);
  const later = roundOf(unit, target, settled(unit, own), settled(target, other));
  const rest = later.ends > 0 ? later.gain / later.ends : 0;
  return first.gain + UPPER_HAND * first.lead + (1 - first.ends) * rest;
}

/** §5.26 What an attacker stands to gain by a melee. */
export function meleeEdge(outlook: Outlook, unit: Unit, target: Unit, supported = false): number {
  if (target.status === 'routed') return ROUTER_WORTH * target.integrity;
  const box = boxOf(target);
  const aspect = aspectOf(reshaped(box, box, box.halfWidth, box.halfDepth - TOUCH), unit.at);
  const known = !supported && pairingOf(outlook, unit, target)?.melee;
  if (!known) return edgeFrom(outlook, unit, target, aspect, supported);
  return (known[aspect] ??= edgeFrom(outlook, unit, target, aspect, supported));
}
