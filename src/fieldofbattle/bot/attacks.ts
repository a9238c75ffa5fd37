import { mayFireAt } from '../fire/line-of-fire.js';
import { boxOf } from '../geometry/boxes.js';
import type { Unit } from '../model/pieces.js';
import { aspectOf } from '../table/contact.js';
import { closeShotWorth, meleeEdge } from './odds.js';
import type { Outlook } from './outlook.js';
import { isEngagedWith, isWarrior } from './troops.js';
import { HURT, loadedGain, weakened } from './volleys.js';

/* What an attack is worth, in Army Morale Points: the defender's volley, the attacker's, and then the melee. */

/** Foot with no firearm, or little skill with one, gain nothing by standing off. */
const COLD_STEEL = 0.5;

/** §5.16 The chance that a volley drives its target back: for each point that it is worth, and at the most. */
const DRIVES_BACK = { each: 0.55, most: 0.42 };

/** The share of its shot that an attacker still has after a melee. */
const PARTING_SHOT = 0.5;

/** How much worse than even a melee may be for a unit, and still be worth fighting. */
export function zealOf(outlook: Outlook, unit: Unit): number {
  const { weights, impatience } = outlook;
  return weights.zeal + (isWarrior(outlook, unit) ? COLD_STEEL : 0) + impatience * impatience;
}

/** The shot that a unit has in the barrel for an enemy at close quarters. */
function pointBlank(outlook: Outlook, unit: Unit, target: Unit): number {
  if (unit.fireMarkers > 0 || !outlook.firer(unit)) return 0;
  if (!mayFireAt(outlook.lookups, unit, target, 0)) return 0;
  return closeShotWorth(outlook, unit, target, aspectOf(boxOf(target), unit.at));
}

/** §3.1 The volley that would meet an attacker. */
export function replyTo(outlook: Outlook, unit: Unit, target: Unit): number {
  const firer = target.fireMarkers === 0 && outlook.firer(target);
  if (!firer || !mayFireAt(outlook.lookups, target, unit, 0)) return 0;
  const bears = firer.arc === 'all-round' || aspectOf(firer.box, unit.at) === 'front';
  return bears ? closeShotWorth(outlook, target, unit, 'front') : 0;
}

/** The chance that a unit is still in contact after a volley. */
const stays = (volley: number): number => 1 - Math.min(DRIVES_BACK.most, DRIVES_BACK.each * volley);

/** What a melee adds to the attacker's volley, if that comes first and if it is kept till afterwards. */
function bothWays(outlook: Outlook, unit: Unit, volley: number, edge: number) {
  return {
    fireFirst: stays(volley) * (edge + HURT * volley),
    meleeFirst: edge - (1 - PARTING_SHOT) * loadedGain(outlook, unit, volley),
  };
}

/** Whether an attacker should fire before the melee, and risk driving its enemy out of reach. */
export function firesFirst(outlook: Outlook, unit: Unit, target: Unit): boolean {
  const [volley, edge] = [pointBlank(outlook, unit, target), meleeEdge(outlook, unit, target)];
  const { fireFirst, meleeFirst } = bothWays(outlook, unit, volley, edge);
  return loadedGain(outlook, unit, volley) > 0 && fireFirst > meleeFirst;
}

/** What a melee adds to a `volley`, for an attacker that has `taken` some fire. */
function addedBy(outlook: Outlook, unit: Unit, edge: number, volley: number, taken: number) {
  const { fireFirst, meleeFirst } = bothWays(outlook, unit, volley, edge - HURT * taken);
  return stays(taken) * Math.max(fireFirst, meleeFirst);
}

/** §5.22 What a melee adds to the fire of a unit of the bot's own, once it has `taken` some. */
export function meleeWorth(
  outlook: Outlook,
  unit: Unit,
  target: Unit,
  taken: number,
  supported = false,
): number {
  const edge = meleeEdge(outlook, unit, target, supported) + zealOf(outlook, unit);
  return addedBy(outlook, unit, edge, weakened(pointBlank(outlook, unit, target), taken), taken);
}

/**
 * What a unit gains by a whole attack, with some `zeal` added to its edge. The fire of units that are
 * in contact is counted as they stand.
 */
export function attackWorth(outlook: Outlook, unit: Unit, target: Unit, zeal = 0): number {
  const reply = replyTo(outlook, unit, target);
  const volley = weakened(pointBlank(outlook, unit, target), reply);
  const edge = meleeEdge(outlook, unit, target) + zeal;
  const melee = Math.max(0, addedBy(outlook, unit, edge, volley, reply));
  if (isEngagedWith(unit, target)) return melee;
  return melee + loadedGain(outlook, unit, volley) - loadedGain(outlook, target, reply);
}
