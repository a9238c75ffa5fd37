import { best, ofType } from '../../bots/scoring.js';
import { indexBy } from '../../core/groups.js';
import { boxOf } from '../geometry/boxes.js';
import { leaveOn } from '../melee/melee-card.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { Action, FrameOf } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { chargeCourse } from '../movement/approach.js';
import { enemiesTouching } from '../table/contact.js';
import { firesFirst, meleeWorth, replyTo } from './attacks.js';
import { foesOf } from './foes.js';
import { meleeEdge } from './odds.js';
import { briefOf } from './orders.js';
import type { Outlook } from './outlook.js';
import { fightOf } from './prospects.js';
import { attackOn } from './threats.js';

type Charges = readonly Action<'charge'>[];

/** A large army chooses among the first so many good charges. */
const ENOUGH = 40;

/** The best melee that is on offer, or first the attacker's own volley. */
export function bestMelee(outlook: Outlook, actions: readonly FieldOfBattleAction[]) {
  const { lookups } = outlook;
  const melee = best(
    ofType(actions, 'melee'),
    ({ unit: id, target, support }) => {
      const [unit, enemy] = [lookups.unit(id), lookups.unit(target)];
      const reply = replyTo(outlook, unit, enemy);
      const worth = meleeWorth(outlook, unit, enemy, reply, support !== undefined);
      // An enemy that is left in contact may attack in its turn.
      return worth + attackOn(outlook, enemy, unit, boxOf(unit));
    },
    0,
  );
  if (!melee) return undefined;
  const volley = ofType(actions, 'fire').find(
    ({ unit, target }) => unit === melee.unit && target === melee.target,
  );
  const [unit, enemy] = [lookups.unit(melee.unit), lookups.unit(melee.target)];
  const isClear = enemiesTouching(lookups, enemy).length === 1;
  return volley && isClear && firesFirst(outlook, unit, enemy) ? volley : melee;
}

/** What a unit would gain by each of its charges on a Melee card. */
function gainsOf(outlook: Outlook, frame: FrameOf<'melee-card'>, unit: Unit, charges: Charges) {
  const { lookups } = outlook;
  const isFree = enemiesTouching(lookups, unit).length === 0 && !lookups.squareOf(unit);
  const brief = isFree && briefOf(outlook, unit);
  if (!brief) return [];
  const fight = { brief, foes: foesOf(outlook, unit) };
  const now = fightOf(outlook, fight, unit).worth;
  return charges.map((charge) => {
    const target = lookups.unit(charge.target);
    const course = chargeCourse(lookups, unit, target, leaveOn(frame), charge);
    const then = course ? fightOf(outlook, fight, relocated(unit, course.to), target).worth : now;
    return { charge, gain: then - now };
  });
}

/** §7.1 On a Melee card all charges go in first, so that two units can fall on one. */
export function onMeleeCard(
  outlook: Outlook,
  actions: readonly FieldOfBattleAction[],
  frame: FrameOf<'melee-card'>,
): FieldOfBattleAction | undefined {
  const chargesOf = indexBy(ofType(actions, 'charge'), ({ unit }) => unit);
  const good: ReturnType<typeof gainsOf> = [];
  for (const unit of outlook.lookups.unitsOf(outlook.player)) {
    const charges = chargesOf(unit.id);
    if (charges.length === 0 || good.length >= ENOUGH) continue;
    good.push(...gainsOf(outlook, frame, unit, charges).filter(({ gain }) => gain > 0));
  }
  return best(good, ({ gain }) => gain)?.charge ?? bestMelee(outlook, actions);
}

/** §3.2 Whether a unit does better to slip away from the foot that has reached it. */
export function shouldEvade(outlook: Outlook, frame: FrameOf<'evasion'>): boolean {
  const { lookups } = outlook;
  const unit = lookups.unit(frame.unit);

  // A disordered unit that fails loses Unit Integrity, and horse would rather have the melee.
  const price = (unit.status === 'ordered' ? 0 : 0.4) + (lookups.isFoot(unit) ? 0 : 0.1);
  return meleeEdge(outlook, lookups.unit(frame.from), unit) > price;
}
