import { only } from '../../core/engine/procedures.js';
import { isSquare } from '../arithmetic/fighters.js';
import { opposite, type MeleeResult } from '../arithmetic/melee.js';
import { pass } from '../contests.js';
import { aheadOf, boxOf } from '../geometry/boxes.js';
import { snapped, TOUCH } from '../geometry/points.js';
import { reachOfficers } from '../leadership/riding-down.js';
import { disorder } from '../losses.js';
import type { Action, Order, Pending, Procedure, Refusal, Survey, Umpire } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { plot, type Course } from '../movement/course.js';
import { relocate } from '../movement/forced.js';
import { applyChange, changeFor, formsOf } from '../movement/maneuver.js';
import { isMobile } from '../movement/pace.js';
import { changed } from '../movement/pivots.js';
import { checkGarrison, garrison } from '../movement/towns.js';
import { isRefusal, planned } from '../orders.js';
import { refuse, shownLength } from '../refusals.js';
import { enemiesTouching, isFrontAgainst } from '../table/contact.js';
import { townNamed } from '../table/board.js';

type FollowUp = Pending<'follow-up'>;

const FOLLOW_UP = 2;

/** §5.26 The farthest that a winner can go, up to some inches, and be out of contact. */
function groundGained(survey: Survey, unit: Unit, inches: number): Course | null {
  const allowance = { ahead: inches, back: 0, aside: 0 };
  for (let length = inches; length > 2 * TOUCH;) {
    const course = plot(survey, unit, length, 0, {
      segments: 99,
      wonEven: false,
      mingled: null,
      allowance,
    });
    if (course.length <= 2 * TOUCH) break;
    if (enemiesTouching(survey, relocated(unit, course.to)).length === 0) return course;
    length = course.length - 2 * TOUCH;
  }
  return null;
}

/** §5.26, §5.3 Gives the winner of a melee what it has earned. `loser` is as it stood in the fight. */
export function offerFollowUp(
  umpire: Umpire,
  melee: Pending<'melee'>,
  result: MeleeResult,
  { loser, away, isRout }: { loser: Unit; away: number; isRout: boolean },
): void {
  const survey = umpire.survey();
  const unit = survey.unit(melee[opposite(result.loser)].unit);
  const isFree = !isSquare(unit) && !survey.squareOf(unit);
  const section = townNamed(survey.ground, loser.town);
  const town = section && isFree && !checkGarrison(survey, unit, section) ? section : undefined;
  if (town && isRout) return garrison(umpire, unit.id, town);

  const hasForced = melee.forcing && result.loser === 'defender' && result.effect !== 'holds';
  const mayFollow = (result.wonEven || hasForced) && result.effect !== 'holds' && isFree;
  const box = boxOf(unit);
  const theirRear = aheadOf(box, boxOf(loser)) - box.halfDepth + loser.depth / 2;
  const inches = hasForced ? Math.max(theirRear, unit.depth / 2) : survey.scaled(FOLLOW_UP);
  const wasOutflanked =
    result.loser === 'attacker' && melee.aspect !== 'front' && unit.town === null && isFree;
  const wasAhead = !section && !wasOutflanked && isFrontAgainst(unit, loser);
  const canAdvance = mayFollow && wasAhead && isMobile(survey, unit);
  const gained = canAdvance ? groundGained(survey, unit, inches) : null;
  umpire.game.stack.push({
    kind: 'follow-up',
    player: unit.player,
    unit: unit.id,
    distance: gained ? snapped(gained.length) : 0,
    town: mayFollow && town ? town.id : null,
    threat: wasOutflanked ? away : null,
    mayForm: hasForced,
  });
}

const followUp = planned<'follow-up', 'follow-up', Course | { to: null }>({
  candidates: (_survey, player) => only({ type: 'follow-up', player }),
  plan(survey, action, frame) {
    if (frame.town !== null && action.distance === undefined) return { to: null };
    const { distance = frame.distance } = action;
    const gained =
      distance <= frame.distance ? groundGained(survey, survey.unit(frame.unit), distance) : null;
    return (
      gained ??
      refuse('too-far', '§5.26', { piece: frame.unit, reach: shownLength(frame.distance) })
    );
  },
  carryOut(umpire, _action, course, survey, frame) {
    const { hooks } = survey;
    const town = townNamed(survey.ground, frame.town);
    if (course.to) {
      const unit = survey.unit(frame.unit);
      const before = boxOf(unit);
      relocate(umpire, unit, course.to, 'follow-up');
      if (course.wades) disorder(umpire, frame.unit);
      reachOfficers(umpire, frame.unit, before);
      for (const afterMove of hooks.afterMove) afterMove(umpire, frame.unit);
    } else if (town) garrison(umpire, frame.unit, town);
    Object.assign(frame, {
      distance: 0,
      town: null,
      threat: null,
      mayForm: frame.mayForm && !town,
    });
  },
});

function changeOrder<Type extends 'turn' | 'form'>(
  candidates: Order<Type, 'follow-up'>['candidates'],
  isEarned: (action: Action<Type>, frame: FollowUp) => boolean,
) {
  return planned<Type, 'follow-up', Unit>({
    candidates,
    plan(survey, action, frame): Unit | Refusal {
      const { unit: id } = action as Action<'turn' | 'form'>;
      if (id !== frame.unit || !isEarned(action, frame)) {
        return refuse('facing-barred', '§5.3', { unit: id });
      }
      const change = changeFor(survey, survey.unit(id), action);
      return isRefusal(change) ? change : changed(survey, survey.unit(id), change);
    },
    carryOut(umpire, _action, after) {
      umpire.game.stack.pop();
      applyChange(umpire, after);
    },
  });
}

export const followingUp: Procedure<'follow-up'> = {
  toAct: (_survey, { player, distance, town, threat, mayForm }) =>
    distance > 0 || town !== null || threat !== null || mayForm ? [player] : [],
  orders: {
    'follow-up': followUp,
    turn: changeOrder<'turn'>(
      (_survey, player, { unit, threat }) =>
        threat === null ? [] : only({ type: 'turn', player, unit, facing: threat }),
      ({ facing }, { threat }) => facing === threat,
    ),
    form: changeOrder<'form'>(
      (survey, player, { unit, mayForm }) =>
        mayForm ? formsOf(survey, player, [survey.unit(unit)]) : [],
      (_action, { mayForm }) => mayForm,
    ),
    pass,
  },
};
