import { isRefusal } from '../../core/engine/admission.js';
import { itsPlayer, planned } from '../../core/engine/frames.js';
import type { Menu } from '../../core/engine/menus.js';
import { isOnTheMarch } from '../arithmetic/fighters.js';
import { pass } from '../contests.js';
import { fire } from '../fire/active-fire.js';
import type { Action, ActionRules, FrameOf, FrameRules, Lookups, Refusal } from '../model/game.js';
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
import { refuse } from '../refusals.js';
import { enemiesTouching, isFrontAgainst } from '../table/contact.js';
import { canSee } from '../table/sight.js';
import { checkFit } from './attackers.js';
import { meleeAction } from './declaration.js';

type MeleeCard = FrameOf<'melee-card'>;

/** §7.1, §7.2 Half a segment to contact, or a whole one in a frenzied charge. */
export const leaveOn = ({ frenzied }: MeleeCard): Leave => ({
  segments: frenzied ? 1 : 0.5,
  wonEven: false,
  mingled: null,
});

/** §10.0 Natives with firearms make no frenzied charge. */
const isFrenzied = (lookups: Lookups, unit: Unit): boolean =>
  lookups.has(unit, 'frenzied') && !(unit.weapon !== null && lookups.has(unit, 'native'));

const isFree = (lookups: Lookups, frame: MeleeCard, unit: Unit): boolean =>
  unit.player === frame.player &&
  !frame.fought.includes(unit.id) &&
  (!frame.frenzied || isFrenzied(lookups, unit));

function checkFree(lookups: Lookups, frame: MeleeCard, unit: Unit, target: Unit): Refusal | null {
  if (isFree(lookups, frame, unit)) return null;
  if (frame.fought.includes(unit.id)) return refuse('already-acted', '§7.1', { piece: unit.id });
  return refuse('cannot-attack', '§7.2', { unit: unit.id, target: target.id });
}

/** §5.22 Whether a unit may attack an enemy from where its move ends, having seen it beforehand. */
function checkArrival(lookups: Lookups, unit: Unit, { to }: Course, enemy: Unit): Refusal | null {
  if (canSee(lookups, unit, enemy)) return checkFit(lookups, relocated(unit, to), enemy);
  return refuse('out-of-sight', '§5.22', { unit: unit.id, target: enemy.id });
}

/** §5.22 A move like that of a Move card, which must end in contact. */
function contactAction<Type extends 'charge' | 'move'>(
  candidates: ActionRules<Type, 'melee-card'>['candidates'],
  courseOf: (
    lookups: Lookups,
    action: Action<Type>,
    unit: Unit,
    frame: MeleeCard,
  ) => Course | Refusal,
): ActionRules<Type, 'melee-card'> {
  return planned({
    candidates,
    plan(lookups, action, frame): Journey | Refusal {
      const { unit: id } = action as Action<'charge' | 'move'>;
      const unit = lookups.own(frame.player, id);
      if (!unit) return refuse('unknown-unit', '§5.22', { unit: id });
      if (frame.charged.includes(id)) return refuse('already-acted', '§7.0', { piece: id });
      const course = courseOf(lookups, action, unit, frame);
      return isRefusal(course) ? course : { unit, course };
    },
    effect(_game, { unit, course }, referee, frame) {
      frame.charged.push(unit.id);
      setOff(referee, unit, course);
    },
    preview: previewOf,
  });
}

const charge = contactAction<'charge'>(
  (lookups, player, frame, only) => {
    const menus: Menu<Action<'charge'>>[] = [];
    for (const unit of lookups.unitsOf(player, only)) {
      const mayMove =
        isFree(lookups, frame, unit) && !frame.charged.includes(unit.id) && isMobile(lookups, unit);
      const charges = mayMove && chargesOf(lookups, player, unit, leaveOn(frame));
      if (charges) menus.push(charges);
    }
    return menus;
  },
  (lookups, { player, target, right }, unit, frame) => {
    const enemy = lookups.own(opponentOf(player), target);
    if (!enemy) return refuse('unknown-target', '§5.22', { target });
    // §5.3 A column of march may attack only from a crossing, so it is judged where it ends.
    const error =
      checkFree(lookups, frame, unit, enemy) ??
      (isOnTheMarch(unit) ? null : checkFit(lookups, unit, enemy)) ??
      checkMobile(lookups, unit);
    if (error) return error;
    const course = toContact(lookups, unit, enemy, leaveOn(frame), { right });
    if (isRefusal(course)) return course;
    const mayEnd = (moved: Unit) => !checkFit(lookups, moved, enemy);
    const chosen = mayEnd(relocated(unit, course.to))
      ? course
      : (chargeCourse(lookups, unit, enemy, leaveOn(frame), { right, mayEnd }) ?? course);
    return checkArrival(lookups, unit, chosen, enemy) ?? chosen;
  },
);

const move = contactAction<'move'>(
  () => [],
  (lookups, { forward, right = 0 }, unit, frame) => {
    const course =
      checkMobile(lookups, unit) ?? exactly(lookups, unit, forward, right, leaveOn(frame));
    if (isRefusal(course)) return course;
    const moved = relocated(unit, course.to);
    let error: Refusal | null = null;
    for (const enemy of enemiesTouching(lookups, moved)) {
      if (!isFrontAgainst(moved, enemy)) continue;
      error = checkFree(lookups, frame, unit, enemy) ?? checkArrival(lookups, unit, course, enemy);
      if (!error) return { ...course, contact: enemy.id };
    }
    return error ?? refuse('no-contact', '§5.22', { unit: unit.id });
  },
);

/** §7.1 Each unit may move to contact once, and start one melee. */
export const meleeCard: FrameRules<'melee-card'> = {
  toAct: itsPlayer,
  actions: {
    charge,
    move,
    melee: meleeAction<'melee-card'>({
      attackers: (lookups, frame) =>
        lookups.state.units.filter((unit) => isFree(lookups, frame, unit)),
      check: checkFree,
      spend: (frame, id) => void frame.fought.push(id),
    }),
    fire,
    pass,
  },
};
