import { isRefusal } from '../../core/engine/admission.js';
import { planned } from '../../core/engine/frames.js';
import { copyJson } from '../../core/json.js';
import { checkRadius } from '../leadership/officers.js';
import type { Change } from '../model/frames.js';
import type {
  Action,
  ActionRules,
  FieldOfBattle,
  FrameOf,
  Lookups,
  Refusal,
} from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { isWanted } from '../table/lookups.js';
import {
  beginManeuver,
  changeAsked,
  facingsOf,
  formsOf,
  turnsOf,
  type ManeuverAction,
  type Offer,
} from './maneuver.js';
import {
  accountOf,
  checkSegment,
  leftAfter,
  marcherOf,
  spendSegment,
  type GroupMove,
  type Marcher,
} from './marches.js';
import { isMobile } from './pace.js';
import { checkReach, isWheel } from './pivots.js';
import { checkGain, snakingCost, startOf, turnsFreely } from './snaking.js';

/* Maneuvers as part of a group's move. */

/** §4.11 Horse artillery limbers before a move, or unlimbers after one, within the same segment. */
function formsFreely(lookups: Lookups, { unit, march }: Marcher): boolean {
  if (!lookups.has(unit, 'horse-artillery')) return false;
  return unit.formation === 'limbered'
    ? march.origin !== null &&
        march.last !== 'form' &&
        march.left < (march.limberedWith ?? Infinity) - 1
    : march.left >= 1 && march.last !== 'form';
}

/** §2.3, §4.3 Whether a unit may make a maneuver, as against the turns of a column on its way. */
function checkLicence(lookups: Lookups, frame: GroupMove, unit: Unit): Refusal | null {
  if (!frame.wonEven) return refuse('needs-won-even', '§4.3');
  return checkRadius(lookups, lookups.officer(unit.command), unit);
}

/** §4.1 Guns that cannot move do not walk from flank to flank: they may not wheel straight after a turn. */
function checkCrawl(lookups: Lookups, { unit, march }: Marcher, change: Change): Refusal | null {
  if (isMobile(lookups, unit) || march.last !== 'turn' || !isWheel(unit, change)) return null;
  return refuse('immobile', '§4.1', { unit: unit.id, formation: unit.formation });
}

interface Maneuver {
  readonly marcher: Marcher;
  readonly change: Change;
  readonly last: 'turn' | 'form';
  readonly isFree: boolean;
  /** The part of a segment that a free turn takes all the same. */
  readonly cost: number;
}

function plan(lookups: Lookups, action: ManeuverAction, frame: GroupMove): Maneuver | Refusal {
  const marcher = marcherOf(lookups, frame, action.unit);
  if (isRefusal(marcher)) return marcher;
  const { unit, march } = marcher;
  const isForm = action.type === 'form';
  const isFree = !march.halted && (isForm ? formsFreely : turnsFreely)(lookups, marcher);
  const isSnaking = isFree && !isForm;
  const barred =
    checkLicence(lookups, frame, unit) ?? (isForm && isFree ? null : checkSegment(march));
  const change = (isSnaking ? null : barred) ?? changeAsked(lookups, unit, action);
  if (isRefusal(change)) return change;
  const last = isForm ? 'form' : 'turn';

  const maneuver: Maneuver = { marcher, change, last, isFree: isFree && isForm, cost: 0 };
  if (isSnaking) {
    const cost = snakingCost(lookups, marcher, change, frame.pace);
    if (typeof cost === 'number') return { marcher, change, last, isFree: true, cost };
    // What a column cannot do on its way, it may still do as a maneuver.
    if (barred) return cost;
  }
  return (
    checkCrawl(lookups, marcher, change) ??
    checkReach(lookups, unit, change, frame.pace) ??
    checkGain(lookups, marcher, change, frame.pace) ??
    maneuver
  );
}

function maneuverAction<Type extends ManeuverAction['type']>(
  offer: Offer,
  isFree: (lookups: Lookups, marcher: Marcher) => boolean,
): ActionRules<Type, 'group-move'> {
  return planned<FieldOfBattle, Action<Type>, FrameOf<'group-move'>, Maneuver>({
    candidates(lookups, player, frame, only) {
      const units: Unit[] = [];
      for (const march of frame.marches) {
        const unit =
          march.halted || !isWanted(march.unit, only) ? undefined : lookups.find(march.unit);
        if (unit && ((frame.wonEven && march.left >= 1) || isFree(lookups, { unit, march }))) {
          units.push(unit);
        }
      }
      return units.length > 0 ? offer(lookups, player, units) : [];
    },
    plan,
    effect(_game, { marcher, change, last, isFree, cost }, referee, frame) {
      const { unit } = marcher;
      const march = accountOf(frame, unit.id);
      // §5.22 A unit that is to attack at once may change face in its first segment only.
      const isLate = march.left < frame.segments - Number(isFree);
      if (isLate && change.facing !== unit.facing) march.mayMelee = false;
      if (!isFree) spendSegment(frame, unit.id, last);
      if (cost > 0) march.left = leftAfter(march, cost);
      if (last === 'form') march.left = Math.floor(march.left);
      if (isFree && last === 'form' && change.formation === 'limbered') {
        march.limberedWith = march.left;
      }
      march.last = last;
      march.stood ??= copyJson(startOf(marcher));
      beginManeuver(referee, unit, change);
    },
  });
}

export const turn = maneuverAction<'turn'>(turnsOf, turnsFreely);
export const face = maneuverAction<'face'>(facingsOf, turnsFreely);
export const form = maneuverAction<'form'>(formsOf, formsFreely);
