import type { Box } from '../geometry/boxes.js';
import type { Unit } from '../model/pieces.js';
import { likelyLine } from './lines.js';
import { powerOf, shotWorth } from './odds.js';
import type { Outlook } from './outlook.js';
import { isBattery } from './troops.js';

/* What a unit's fire is worth, in Army Morale Points. */

/** §1.4 What each point that a unit loses takes from its next shot or melee. */
export const HURT = 0.42;

/** The share of its shot that a unit keeps under the heaviest fire, since all of that may miss. */
const UNHURT = 0.3;

/** §5.1 What a unit's shot at another is worth once it is loaded, or 0 if it has none. */
export function shotOn(outlook: Outlook, unit: Unit, target: Unit, box: Box): number {
  const firer = outlook.firer(unit);
  const line = firer && likelyLine(outlook.lookups, firer, target, box);
  return line ? shotWorth(outlook, unit, target, line) : 0;
}

/** §3.1 What is left of a shot, when its firer has first `taken` some fire. */
export const weakened = (shot: number, taken: number): number =>
  Math.max(UNHURT * shot, shot - HURT * taken);

/** §5.18 Whether a unit has yet to use the bonus for its first fire. */
export const hasFirstFire = (outlook: Outlook, unit: Unit): boolean =>
  !unit.hasFired && unit.weapon !== null && outlook.lookups.profile(unit).arm === 'infantry';

export const firstFireWorth = (outlook: Outlook, unit: Unit): number =>
  hasFirstFire(outlook, unit) ? outlook.weights.firstFire : 0;

/** What a loaded weapon is worth keeping for. Guns seldom lack a target, and foot have charges to keep off. */
export function keptWorth(outlook: Outlook, unit: Unit): number {
  const { gunsLoaded, loaded, guard } = outlook.weights;
  const share = isBattery(outlook, unit) ? gunsLoaded : loaded + guard;
  return share * powerOf(outlook, unit) + firstFireWorth(outlook, unit);
}

/** What a shot that is in the barrel gains, since it could be kept for another time. */
export const loadedGain = (outlook: Outlook, unit: Unit, shot: number): number =>
  shot === 0 || unit.fireMarkers > 0 ? 0 : Math.max(0, shot - keptWorth(outlook, unit));

/** What the shots of the coming Fire cards are worth. */
export function steadyFire(outlook: Outlook, unit: Unit, shot: number): number {
  if (shot === 0) return 0;
  const kind = isBattery(outlook, unit) ? 'salvoes' : 'volleys';
  return shot * outlook.tempo(unit.player)[kind] * outlook.weights[kind];
}
