import { itsPlayer } from '../../core/engine/procedures.js';
import { isOnTheMarch } from '../arithmetic/fighters.js';
import { pass } from '../contests.js';
import { fire } from '../fire/active-fire.js';
import type { Action, Order, Pending, Procedure, Refusal, Survey } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { chargeCourse } from '../movement/approach.js';
import type { Course, Leave } from '../movement/course.js';
import {
  chargesOf,
  checkMobile,
  exactly,
  previewOf,
  toContact,
  type Journey,
} from '../movement/moves.js';
import { isMobile } from '../movement/pace.js';
import { setOff } from '../movement/stride.js';
import { isRefusal, planned } from '../orders.js';
import { refuse } from '../refusals.js';
import { enemiesTouching, isFrontAgainst } from '../table/contact.js';
import { canSee } from '../table/sight.js';
import { checkFit } from './attackers.js';
import { meleeOrder } from './declaration.js';

type MeleeCard = Pending<'melee-card'>;

/** §7.1, §7.2 Half a segment to contact, or a whole one in a frenzied charge. */
export const leaveOn = ({ frenzied }: MeleeCard): Leave => ({
  segments: frenzied ? 1 : 0.5,
  wonEven: false,
  mingled: null,
});

/** §10.0 Natives with firearms make no frenzied charge. */
const isFrenzied = (survey: Survey, unit: Unit): boolean =>
  survey.has(unit, 'frenzied') && !(unit.weapon !== null && survey.has(unit, 'native'));

const isFree = (survey: Survey, frame: MeleeCard, unit: Unit): boolean =>
  unit.player === frame.player &&
  !frame.fought.includes(unit.id) &&
  (!frame.frenzied || isFrenzied(survey, unit));

function checkFree(survey: Survey, frame: MeleeCard, unit: Unit, target: Unit): Refusal | null {
  if (isFree(survey, frame, unit)) return null;
  if (frame.fought.includes(unit.id)) return refuse('already-acted', '§7.1', { piece: unit.id });
  return refuse('cannot-attack', '§7.2', { unit: unit.id, target: target.id });
}

/** §5.22 Whether a unit may attack an enemy from where its move ends, having seen it beforehand. */
function checkArrival(survey: Survey, unit: Unit, { to }: Course, enemy: Unit): Refusal | null {
  if (canSee(survey, unit, enemy)) return checkFit(survey, relocated(unit, to), enemy);
  return refuse('out-of-sight', '§5.22', { unit: unit.id, target: enemy.id });
}

/** §5.22 A move like that of a Move card, which must end in contact. */
function contactOrder<Type extends 'charge' | 'move'>(
  candidates: Order<Type, 'melee-card'>['candidates'],
  courseOf: (
    survey: Survey,
    action: Action<Type>,
    unit: Unit,
    frame: MeleeCard,
  ) => Course | Refusal,
) {
  return planned<Type, 'melee-card', Journey>({
    candidates,
    plan(survey, action, frame) {
      const { unit: id } = action as Action<'charge' | 'move'>;
      const unit = survey.own(frame.player, id);
      if (!unit) return refuse('unknown-unit', '§5.22', { unit: id });
      if (frame.charged.includes(id)) return refuse('already-acted', '§7.0', { piece: id });
      const course = courseOf(survey, action, unit, frame);
      return isRefusal(course) ? course : { unit, course };
    },
    carryOut(umpire, _action, { unit, course }, _survey, frame) {
      frame.charged.push(unit.id);
      setOff(umpire, unit, course);
    },
    preview: previewOf,
  });
}

const charge = contactOrder<'charge'>(
  (survey, player, frame) =>
    survey.state.units.flatMap((unit) => {
      const mayMove =
        isFree(survey, frame, unit) && !frame.charged.includes(unit.id) && isMobile(survey, unit);
      return (mayMove && chargesOf(survey, player, unit, leaveOn(frame))) || [];
    }),
  (survey, { player, target, right }, unit, frame) => {
    const enemy = survey.own(opponentOf(player), target);
    if (!enemy) return refuse('unknown-target', '§5.22', { target });
    // §5.3 A column of march may attack only from a crossing, so it is judged where it ends.
    const error =
      checkFree(survey, frame, unit, enemy) ??
      (isOnTheMarch(unit) ? null : checkFit(survey, unit, enemy)) ??
      checkMobile(survey, unit);
    if (error) return error;
    const course = toContact(survey, unit, enemy, leaveOn(frame), { right });
    if (isRefusal(course)) return course;
    const mayEnd = (moved: Unit) => !checkFit(survey, moved, enemy);
    const chosen = mayEnd(relocated(unit, course.to))
      ? course
      : (chargeCourse(survey, unit, enemy, leaveOn(frame), { right, mayEnd }) ?? course);
    return checkArrival(survey, unit, chosen, enemy) ?? chosen;
  },
);

const move = contactOrder<'move'>(
  () => [],
  (survey, { forward, right = 0 }, unit, frame) => {
    const course =
      checkMobile(survey, unit) ?? exactly(survey, unit, forward, right, leaveOn(frame));
    if (isRefusal(course)) return course;
    const moved = relocated(unit, course.to);
    let error: Refusal | null = null;
    for (const enemy of enemiesTouching(survey, moved)) {
      if (!isFrontAgainst(moved, enemy)) continue;
      error = checkFree(survey, frame, unit, enemy) ?? checkArrival(survey, unit, course, enemy);
      if (!error) return { ...course, contact: enemy.id };
    }
    return error ?? refuse('no-contact', '§5.22', { unit: unit.id });
  },
);

/** §7.1 Each unit may move to contact once, and start one melee. */
export const meleeCard: Procedure<'melee-card'> = {
  toAct: itsPlayer,
  orders: {
    charge,
    move,
    melee: meleeOrder<'melee-card'>({
      attackers: (survey, frame) =>
        survey.state.units.filter((unit) => isFree(survey, frame, unit)),
      check: checkFree,
      spend: (frame, id) => void frame.fought.push(id),
    }),
    fire,
    pass,
  },
};
