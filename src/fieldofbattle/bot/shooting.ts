import { best } from '../../bots/scoring.js';
import { memoized } from '../../core/cache.js';
import { indexBy } from '../../core/groups.js';
import { frameIn } from '../contests.js';
import { firerOf } from '../fire/line-of-fire.js';
import { spareHitsFor } from '../fire/shot.js';
import { aheadOf, boxOf, rightOf } from '../geometry/boxes.js';
import type { Action } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { copyOf } from '../model/relocated.js';
import { standing, strideBy } from '../movement/progress.js';
import { enemiesTouching } from '../table/contact.js';
import { knownLine } from './lines.js';
import { shotWorth } from './odds.js';
import type { Outlook } from './outlook.js';
import { chargeOn, keptWorth, threatOf } from './threats.js';
import { nearestTo } from './troops.js';

/** A shot is never held if it is worth this share of one at point-blank range. */
const UTMOST = 0.75;

/** An enemy with so few Army Morale Points should be brought to its test at once. */
const LAST_POINTS = 2;

/** What the hits that one shot leaves over are worth to the next. */
const SPARE_HITS = 0.1;

/** §7.1 What it is worth to make an officer test for survival. */
const OFFICER_AT_RISK = 0.06;

/** Only so many of the nearest units are asked what they could do. */
const NEIGHBOURS = 3;

/** The target where the shot would catch it. */
function victimOf({ lookups, view }: Outlook, { target, after }: Action<'fire'>): Unit {
  const unit = lookups.unit(target);
  return after === undefined ? unit : standing(unit, strideBy(view.pending, target), after);
}

/** Whether a mover has segments left, and is headed for the firer. It cannot fire without being answered first. */
function isComingOn({ view }: Outlook, mover: Unit, firer: Unit): boolean {
  const march = frameIn(view.pending, 'group-move')?.marches.find(({ unit }) => unit === mover.id);
  if (!march || march.left < 1 || frameIn(view.pending, 'aim')) return false;
  const box = boxOf(mover);
  return aheadOf(box, firer.at) > Math.max(box.radius, 2 * Math.abs(rightOf(box, firer.at)));
}

/** How much more a unit would have to fear from a charge, once it had fired. */
function deterrenceOf(outlook: Outlook, firer: Unit): number {
  const box = boxOf(firer);
  const unloaded = Object.assign(copyOf(firer), { fireMarkers: 1 });
  const near = nearestTo(box, outlook.enemies, NEIGHBOURS);
  const worst = (one: Unit) =>
    Math.max(...near.map(({ unit }) => chargeOn(outlook, unit, one, box)));
  return Math.max(0, worst(unloaded) - worst(firer));
}

/** §5.1 The least that a unit gives up its loaded weapon for. On its Fire card that is nothing. */
function reserveOf(outlook: Outlook, firer: Unit, target: Unit, stakes: Stakes): number {
  if (outlook.view.reloads.includes(firer.id)) return 0;
  if (isComingOn(outlook, target, firer)) return Infinity;
  const { weights, impatience, morale, enemyMorale } = outlook;
  if (morale === 0 || (enemyMorale > 0 && enemyMorale <= LAST_POINTS)) return 0;
  const kept = keptWorth(outlook, firer) + weights.deterrence * stakes.deterrence(firer);
  const utmost = shotWorth(outlook, firer, target, { range: 0, aspect: 'front' });
  return Math.min(kept, UTMOST * utmost) * (1 - impatience * impatience);
}

/** The most that an enemy threatens to do to anyone, which its losses will lessen. */
function menaceOf(outlook: Outlook, enemy: Unit): number {
  const marks = nearestTo(enemy.at, outlook.friends, NEIGHBOURS);
  return Math.max(0, ...marks.map(({ unit, box }) => threatOf(outlook, enemy, unit, box)));
}

/** What many shots of one decision share. */
interface Stakes {
  deterrence(firer: Unit): number;
  menace(enemy: Unit): number;
}

function gainOf(outlook: Outlook, stakes: Stakes, action: Action<'fire'>): number {
  const { lookups } = outlook;
  const unit = lookups.unit(action.unit);
  const target = victimOf(outlook, action);
  const reserve = reserveOf(outlook, unit, target, stakes);
  const firer = reserve < Infinity && firerOf(lookups, unit);
  const line = firer && knownLine(lookups, firer, target, boxOf(target));
  if (!line) return 0;
  // §5.11 A friend in contact with the target would take the worse of the fire.
  if (enemiesTouching(lookups, target).some(({ id }) => id !== unit.id)) return 0;

  const worth = shotWorth(outlook, unit, target, line, spareHitsFor(lookups, unit.id, target.id));
  const silencing = outlook.weights.silencing * worth * stakes.menace(lookups.unit(target.id));
  const { atRisk, lost } = lookups.officer(target.command);
  const gain = worth + silencing - reserve;
  // Of two like targets, the weaker is the sooner finished.
  return gain > 0 ? gain + (atRisk || lost ? 0 : OFFICER_AT_RISK) + 0.02 / target.integrity : 0;
}

/** The best of some shots, unless it is better to hold fire. §5.11 Spare hits draw fire together. */
export function bestShot(outlook: Outlook, shots: readonly Action<'fire'>[]) {
  const stakes = {
    deterrence: memoized((firer: Unit) => deterrenceOf(outlook, firer)),
    menace: memoized((enemy: Unit) => menaceOf(outlook, enemy)),
  };
  const gains = shots.map((shot) => ({ shot, gain: gainOf(outlook, stakes, shot) }));
  const worthwhile = gains.filter(({ gain }) => gain > 0);
  const seconding = indexBy(worthwhile, ({ shot }) => shot.target);
  const isSeconded = ({ unit, target }: Action<'fire'>) =>
    seconding(target).some(({ shot }) => shot.unit !== unit);
  return best(worthwhile, ({ shot, gain }) => gain + (isSeconded(shot) ? SPARE_HITS : 0))?.shot;
}
