import type { Menu } from '../../core/engine/procedures.js';
import type { Stance } from '../geometry/boxes.js';
import { checkRadius } from '../leadership/officers.js';
import type { Change } from '../model/frames.js';
import type { Action, Order, Refusal, Survey } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { isRefusal, planned } from '../orders.js';
import { refuse } from '../refusals.js';
import {
  beginManeuver,
  changeAsked,
  facingsOf,
  formsOf,
  turnsOf,
  type ManeuverAction,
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
function formsFreely(survey: Survey, { unit, march }: Marcher): boolean {
  if (!survey.has(unit, 'horse-artillery')) return false;
  return unit.formation === 'limbered'
    ? march.origin !== null &&
        march.last !== 'form' &&
        march.left < (march.limberedWith ?? Infinity) - 1
    : march.left >= 1 && march.last !== 'form';
}

/** §2.3, §4.3 Whether a unit may make a maneuver, as against the turns of a column on its way. */
function checkLicence(survey: Survey, frame: GroupMove, unit: Unit): Refusal | null {
  if (!frame.wonEven) return refuse('needs-won-even', '§4.3');
  return checkRadius(survey, survey.officer(unit.command), unit);
}

/** §4.1 Guns that cannot move do not walk from flank to flank: they may not wheel straight after a turn. */
function checkCrawl(survey: Survey, { unit, march }: Marcher, change: Change): Refusal | null {
  if (isMobile(survey, unit) || march.last !== 'turn' || !isWheel(unit, change)) return null;
  return refuse('immobile', '§4.1', { unit: unit.id, formation: unit.formation });
}

interface Maneuver {
  readonly unit: Unit;
  readonly change: Change;
  readonly stood: Stance;
  readonly isFree: boolean;
  /** The part of a segment that a free turn takes all the same. */
  readonly cost: number;
}

function plan(survey: Survey, action: ManeuverAction, frame: GroupMove): Maneuver | Refusal {
  const marcher = marcherOf(survey, frame, action.unit);
  if (isRefusal(marcher)) return marcher;
  const { unit, march } = marcher;
  const isForm = action.type === 'form';
  const isFree = !march.halted && (isForm ? formsFreely : turnsFreely)(survey, marcher);
  const isSnaking = isFree && !isForm;
  const barred =
    checkLicence(survey, frame, unit) ?? (isForm && isFree ? null : checkSegment(march));
  const change = (isSnaking ? null : barred) ?? changeAsked(survey, unit, action);
  if (isRefusal(change)) return change;
  const maneuver = { unit, change, stood: startOf(marcher), isFree: isFree && isForm, cost: 0 };
  if (isSnaking) {
    const cost = snakingCost(survey, marcher, change, frame.pace);
    if (typeof cost === 'number') return { ...maneuver, isFree: true, cost };
    // What a column cannot do on its way, it may still do as a maneuver.
    if (barred) return cost;
  }
  return (
    checkCrawl(survey, marcher, change) ??
    checkReach(survey, unit, change, frame.pace) ??
    checkGain(survey, marcher, change, frame.pace) ??
    maneuver
  );
}

function maneuverOrder<Type extends ManeuverAction['type']>(
  offer: (survey: Survey, player: Player, units: readonly Unit[]) => Menu<Action<Type>>[],
  isFree: (survey: Survey, marcher: Marcher) => boolean,
): Order<Type, 'group-move'> {
  return planned<Type, 'group-move', Maneuver>({
    candidates(survey, player, frame) {
      const units: Unit[] = [];
      for (const march of frame.marches) {
        const unit = march.halted ? undefined : survey.find(march.unit);
        if (unit && ((frame.wonEven && march.left >= 1) || isFree(survey, { unit, march }))) {
          units.push(unit);
        }
      }
      return units.length > 0 ? offer(survey, player, units) : [];
    },
    plan,
    carryOut(umpire, { type }: ManeuverAction, maneuver, _survey, frame) {
      const { unit, change, stood, isFree, cost } = maneuver;
      const last = type === 'form' ? 'form' : 'turn';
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
      march.stood ??= { ...stood, at: { ...stood.at } };
      beginManeuver(umpire, unit, change);
    },
  });
}

export const turn = maneuverOrder<'turn'>(turnsOf, turnsFreely);
export const face = maneuverOrder<'face'>(facingsOf, turnsFreely);
export const form = maneuverOrder<'form'>(formsOf, formsFreely);
