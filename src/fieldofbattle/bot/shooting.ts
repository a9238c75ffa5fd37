import { best } from '../../bots/scoring.js';
import { memoized } from '../../core/cache.js';
import { indexBy } from '../../core/groups.js';
import { frameIn } from '../contests.js';
import { spareHitsFor } from '../fire/shot.js';
import { aheadOf, boxOf, rightOf } from '../geometry/boxes.js';
import type { Action } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { copyOf } from '../model/relocated.js';
import { standing, strideBy } from '../movement/progress.js';
import { enemiesTouching } from '../table/contact.js';
import { knownLine } from './lines.js';
import { closeShotWorth, shotWorth } from './odds.js';
import type { Outlook } from './outlook.js';
import { attackOn, threatOf } from './threats.js';
import { nearestTo } from './troops.js';
import { firstFireWorth, keptWorth } from './volleys.js';

/** A shot is never held if it is worth this share of one at point-blank range. */
const UTMOST = 0.75;

/** An enemy with so few Army Morale Points should be brought to its test at once. */
const LAST_POINTS = 2;

/** What the hits that one shot leaves over are worth to the next. */
const SPARE_HITS = 0.1;

/** §7.1 What it is worth to make an officer test for survival. */
const OFFICER_AT_RISK = 0.03;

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
    Math.max(...near.map(({ unit }) => attackOn(outlook, unit, one, box)));
  return Math.max(0, worst(unloaded) - worst(firer));
}

/** §5.1 Whether a side has too little time left to keep its weapons loaded. */
const isNowOrNever = ({ morale, enemyMorale }: Outlook): boolean =>
  morale === 0 || (enemyMorale > 0 && enemyMorale <= LAST_POINTS);

/** §5.1 The least that a unit gives up its loaded weapon for, with some `deterrence` to lose. */
function reserveOf(outlook: Outlook, firer: Unit, target: Unit, deterrence: number): number {
  const { weights, impatience } = outlook;
  const kept = keptWorth(outlook, firer) + weights.deterrence * deterrence;
  const utmost = closeShotWorth(outlook, firer, target, 'front');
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

/** What a shot gains over holding fire. On its Fire card a unit loses nothing but its first fire. */
function overHolding(outlook: Outlook, stakes: Stakes, unit: Unit, target: Unit, worth: number) {
  const { lookups, view, weights } = outlook;
  const silencing = () => weights.silencing * worth * stakes.menace(lookups.unit(target.id));
  if (view.reloads.includes(unit.id)) return worth + silencing() - firstFireWorth(outlook, unit);
  if (isNowOrNever(outlook)) return worth + silencing();
  if (worth * (1 + weights.silencing) < reserveOf(outlook, unit, target, 0)) return 0;
  return worth + silencing() - reserveOf(outlook, unit, target, stakes.deterrence(unit));
}

function gainOf(outlook: Outlook, stakes: Stakes, action: Action<'fire'>): number {
  const { lookups } = outlook;
  const unit = lookups.unit(action.unit);
  const target = victimOf(outlook, action);
  const firer = !isComingOn(outlook, target, unit) && outlook.firer(unit);
  const line = firer && knownLine(lookups, firer, target, boxOf(target));
  if (!line) return 0;
  const worth = shotWorth(outlook, unit, target, line, spareHitsFor(lookups, unit.id, target.id));
  const gain = overHolding(outlook, stakes, unit, target, worth);
  // §5.11 A friend in contact with the target would take the worse of the fire.
  if (gain <= 0 || enemiesTouching(lookups, target).some(({ id }) => id !== unit.id)) return 0;

  const { atRisk, lost } = lookups.officer(target.command);
  // Of two like targets, the weaker is the sooner finished.
  return gain + (atRisk || lost ? 0 : OFFICER_AT_RISK) + 0.02 / target.integrity;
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
