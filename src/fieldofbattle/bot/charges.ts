import { best, ofType } from '../../bots/scoring.js';
import { leaveOn } from '../melee/melee-card.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { FrameOf } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { chargeCourse } from '../movement/approach.js';
import { enemiesTouching } from '../table/contact.js';
import { dangerTo, foesOf } from './foes.js';
import { meleeEdge } from './odds.js';
import type { Outlook } from './outlook.js';
import { bestShot } from './shooting.js';
import { chargeWorth, mayStrikeAtOnce } from './threats.js';
import { isBattery, isWarrior } from './troops.js';

/** Foot with no firearm, or little skill with one, gain nothing by standing off. */
const COLD_STEEL = 0.5;

/** The chance that an enemy in contact attacks, if it is left alone. */
const RIPOSTE = 0.4;

/** How much worse than even a melee may be for a unit, and still be worth fighting. */
export function zealOf(outlook: Outlook, unit: Unit): number {
  const { weights, impatience } = outlook;
  return weights.zeal + (isWarrior(outlook, unit) ? COLD_STEEL : 0) + impatience * impatience;
}

/** §5.22 The units of the group in hand that are in contact, and may attack at once. */
export function suddenAttackers(outlook: Outlook): Unit[] {
  const { lookups, view } = outlook;
  const frame = view.pending.at(-1);
  if (frame?.kind !== 'group-move' || !frame.wonEven) return [];
  return frame.marches
    .flatMap(({ unit, mayMelee }) => (mayMelee ? (lookups.find(unit) ?? []) : []))
    .filter((unit) => mayStrikeAtOnce(outlook, unit) && enemiesTouching(lookups, unit).length > 0);
}

/** The best melee that is on offer, or first the attacker's own volley. */
export function bestMelee(outlook: Outlook, actions: readonly FieldOfBattleAction[]) {
  const { lookups } = outlook;
  const melee = best(
    ofType(actions, 'melee'),
    ({ unit: id, target, support }) => {
      const [unit, enemy] = [lookups.unit(id), lookups.unit(target)];
      const riposte = isBattery(outlook, enemy) ? 0 : chargeWorth(outlook, enemy, unit);
      const worth = chargeWorth(outlook, unit, enemy, support !== undefined);
      return worth + zealOf(outlook, unit) + RIPOSTE * Math.max(0, riposte);
    },
    0,
  );
  if (!melee) return undefined;
  const volleys = ofType(actions, 'fire').filter(
    ({ unit, target }) => unit === melee.unit && target === melee.target,
  );
  return bestShot(outlook, volleys) ?? melee;
}

/** What the target's friends add to a unit's danger, when it charges out of its place. */
function exposure(outlook: Outlook, unit: Unit, after: Unit, target: Unit): number {
  const foes = foesOf(outlook, unit).filter((foe) => foe.unit.id !== target.id);
  const added = dangerTo(outlook, foes, after) - dangerTo(outlook, foes, unit);
  return outlook.weights.daring * (1 - outlook.impatience) * added;
}

/** §7.1 On a Melee card all charges go in first, so that two units can fall on one. */
export function onMeleeCard(
  outlook: Outlook,
  actions: readonly FieldOfBattleAction[],
  frame: FrameOf<'melee-card'>,
): FieldOfBattleAction | undefined {
  const { lookups } = outlook;
  const charge = best(
    ofType(actions, 'charge'),
    (action) => {
      const [unit, target] = [lookups.unit(action.unit), lookups.unit(action.target)];
      if (enemiesTouching(lookups, unit).length > 0 || lookups.squareOf(unit)) return 0;
      const at = chargeCourse(lookups, unit, target, leaveOn(frame), action)?.to ?? unit.at;
      const isSupported = enemiesTouching(lookups, target).length > 0;
      const after = relocated(unit, at);
      const worth = chargeWorth(outlook, after, target, isSupported) + zealOf(outlook, unit);
      return worth > 0 ? worth - exposure(outlook, unit, after, target) : 0;
    },
    0,
  );
  return charge ?? bestMelee(outlook, actions);
}

/** §3.2 Whether a unit does better to slip away from the foot that has reached it. */
export function shouldEvade(outlook: Outlook, frame: FrameOf<'evasion'>): boolean {
  const { lookups } = outlook;
  const unit = lookups.unit(frame.unit);

  // A disordered unit that fails loses Unit Integrity, and horse would rather have the melee.
  const price = (unit.status === 'ordered' ? 0 : 0.4) + (lookups.isFoot(unit) ? 0 : 0.1);
  return meleeEdge(outlook, lookups.unit(frame.from), unit) > price;
}
