import type { Box } from '../geometry/boxes.js';
import type { Unit } from '../model/pieces.js';
import { attackWorth } from './attacks.js';
import type { Outlook } from './outlook.js';
import { hasClearRun, OUT_OF_REACH, reachOf, type Reach } from './reach.js';
import { loadedGain, shotOn, steadyFire } from './volleys.js';

/* What one unit may do to another before either moves again, in Army Morale Points. */

const TRIFLE = 0.02;

/** An attack that is less likely than this is not worked out. */
const LONG_ODDS = 0.04;

/** The chance of each way to attack, with that of the cards that it needs. */
export function withCards(outlook: Outlook, unit: Unit, reach: Reach): Reach {
  const { melee, move } = outlook.tempo(unit.player);
  return {
    melee: reach.melee * melee,
    sudden: reach.sudden * move,
    wheeling: reach.wheeling * move,
    later: reach.later * move * melee,
  };
}

/** What a unit may gain by attacking another, if it is given the chance. `zeal` adds to its edge in a melee. */
export function attackOn(outlook: Outlook, unit: Unit, target: Unit, box: Box, zeal = 0): number {
  const reach = reachOf(outlook, unit, target, box);
  if (reach === OUT_OF_REACH) return 0;
  const { melee, sudden, wheeling, later } = withCards(outlook, unit, reach);
  const { weights } = outlook;
  const chance =
    melee * weights.melee +
    sudden * weights.sudden +
    wheeling * weights.wheeling +
    later * weights.later;
  if (chance < LONG_ODDS) return 0;
  const worth = chance * attackWorth(outlook, unit, target, zeal);
  return worth > TRIFLE && hasClearRun(outlook, unit, target, box) ? worth : 0;
}

/** All that a unit threatens to do to another. */
export function threatOf(outlook: Outlook, unit: Unit, target: Unit, box: Box): number {
  const shot = shotOn(outlook, unit, target, box);
  const fire = steadyFire(outlook, unit, shot) + loadedGain(outlook, unit, shot);
  return fire + attackOn(outlook, unit, target, box);
}
