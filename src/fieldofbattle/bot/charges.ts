import { best, ofType } from '../../bots/scoring.js';
import { leaveOn } from '../melee/melee-card.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { FrameOf } from '../model/game.js';
import type { Troops, Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { chargeCourse } from '../movement/approach.js';
import { enemiesTouching } from '../table/contact.js';
import { meleeEdge } from './odds.js';
import type { Outlook } from './outlook.js';
import { bestShot } from './shooting.js';

/** Foot with no firearm, or little skill with one, gain nothing by standing off. */
const COLD_STEEL = 0.5;

/** What the volley of a loaded defender takes from a charge. */
const VOLLEY = 0.15;

/** Whether some troops are foot that fight hand to hand. */
export function isWarrior({ lookups }: Outlook, troops: Troops): boolean {
  const { arm, traits } = lookups.profile(troops);
  return arm === 'infantry' && (troops.weapon === null || traits.includes('frenzied'));
}

/** How much worse than even a melee may be for a unit, and still be worth fighting. */
export function zealOf(outlook: Outlook, unit: Unit): number {
  return (isWarrior(outlook, unit) ? COLD_STEEL : 0) + 0.6 * outlook.impatience;
}

/** The best melee that is on offer, or first the attacker's own volley. */
export function bestMelee(outlook: Outlook, actions: readonly FieldOfBattleAction[]) {
  const { lookups } = outlook;
  const melee = best(
    ofType(actions, 'melee'),
    ({ unit: id, target, support }) => {
      const unit = lookups.unit(id);
      const edge = meleeEdge(outlook, unit, lookups.unit(target), support !== undefined);
      return edge + zealOf(outlook, unit);
    },
    // A unit that does not attack is likely to be attacked.
    -0.1,
  );
  if (!melee) return undefined;
  const volleys = ofType(actions, 'fire').filter(
    ({ unit, target }) => unit === melee.unit && target === melee.target,
  );
  return bestShot(outlook, volleys) ?? melee;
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
      const isLoaded = target.weapon !== null && target.fireMarkers === 0;
      const edge = meleeEdge(outlook, relocated(unit, at), target, isSupported);
      return edge + zealOf(outlook, unit) - (isLoaded ? VOLLEY : 0);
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
