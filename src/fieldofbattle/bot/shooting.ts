import { best } from '../../bots/scoring.js';
import { frameIn } from '../contests.js';
import { firerOf, lineOfFire } from '../fire/line-of-fire.js';
import { spareHitsFor } from '../fire/shot.js';
import { aheadOf, boxOf, rightOf } from '../geometry/boxes.js';
import type { Action } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { standing, strideBy } from '../movement/progress.js';
import { enemiesTouching } from '../table/contact.js';
import { shotWorth } from './odds.js';
import type { Outlook } from './outlook.js';

/** What a loaded weapon is worth keeping for, while no enemy is near and when one is. */
const RESERVE = { idle: 0.1, pressed: 0.3 };
const PRESSED = 16;

/** A shot at a unit that is still coming on is taken only if it is as good as this. */
const TELLING = 0.8;

/** The target where the shot would catch it. */
function victimOf({ lookups, view }: Outlook, { target, after }: Action<'fire'>): Unit {
  const unit = lookups.unit(target);
  return after === undefined ? unit : standing(unit, strideBy(view.pending, target), after);
}

/** Whether a mover has segments left, and is headed for the firer. */
function isComingOn({ view }: Outlook, mover: Unit, firer: Unit): boolean {
  const march = frameIn(view.pending, 'group-move')?.marches.find(({ unit }) => unit === mover.id);
  if (!march || march.left < 1) return false;
  const box = boxOf(mover);
  return aheadOf(box, firer.at) > Math.max(box.radius, 2 * Math.abs(rightOf(box, firer.at)));
}

/** §5.1 The least that a unit gives up its loaded weapon for. On its Fire card that is nothing. */
function reserveOf(outlook: Outlook, firer: Unit, target: Unit): number {
  if (outlook.view.reloads.includes(firer.id)) return 0;
  if (isComingOn(outlook, target, firer)) return TELLING;
  const reserve = outlook.clearance(firer.at) < PRESSED ? RESERVE.pressed : RESERVE.idle;
  return reserve * (1 - outlook.impatience);
}

function gainOf(outlook: Outlook, action: Action<'fire'>): number {
  const { lookups } = outlook;
  const unit = lookups.unit(action.unit);
  const target = victimOf(outlook, action);
  const firer = firerOf(lookups, unit);
  const line = firer && lineOfFire(lookups, firer, target);
  if (!line || typeof line === 'string') return 0;
  // §5.11 A friend in contact with the target would take the worse of the fire.
  if (enemiesTouching(lookups, target).some(({ id }) => id !== unit.id)) return 0;

  const worth = shotWorth(outlook, unit, target, line, spareHitsFor(lookups, unit.id, target.id));
  const gain = worth - reserveOf(outlook, unit, target);
  // Of two like targets, the weaker is the sooner finished.
  return gain > 0 ? gain + 0.02 / target.integrity : 0;
}

/** The best of some shots, unless it is better to hold fire. Spare hits draw fire together. */
export const bestShot = (outlook: Outlook, shots: readonly Action<'fire'>[]) =>
  best(shots, (shot) => gainOf(outlook, shot), 0);
