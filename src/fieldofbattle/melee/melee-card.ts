import { itsPlayer } from '../../core/engine/procedures.js';
import type { Menu } from '../../core/engine/procedures.js';
import { isOnTheMarch } from '../arithmetic/fighters.js';
import { pass } from '../contests.js';
import { fire } from '../fire/active-fire.js';
import type { Action, Pending, Procedure, Refusal, Survey } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { chargeCourse } from '../movement/approach.js';
import { chargesOf, checkMobile, previewOf, type Journey } from '../movement/moves.js';
import { isMobile } from '../movement/pace.js';
import { setOff } from '../movement/stride.js';
import { planned } from '../orders.js';
import { refuse } from '../refusals.js';
import { canSee } from '../table/sight.js';
import { checkAttacker, meleeOrder } from './declaration.js';

type MeleeCard = Pending<'melee-card'>;

/** §7.1, §7.2 Half a segment to contact, or a whole one in a frenzied charge. */
const segmentsOn = ({ frenzied }: MeleeCard): number => (frenzied ? 1 : 0.5);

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

const charge = planned<'charge', 'melee-card', Journey>({
  candidates(survey, player, frame) {
    const menus: Menu<Action<'charge'>>[] = [];
    for (const unit of survey.state.units) {
      if (
        !isFree(survey, frame, unit) ||
        frame.charged.includes(unit.id) ||
        !isMobile(survey, unit)
      ) {
        continue;
      }
      const charges = chargesOf(survey, player, unit, segmentsOn(frame));
      if (charges) menus.push(charges);
    }
    return menus;
  },
  plan(survey, { player, unit: id, target }, frame) {
    const unit = survey.own(player, id);
    const enemy = survey.own(opponentOf(player), target);
    if (!unit) return refuse('unknown-unit', '§5.22', { unit: id });
    if (!enemy) return refuse('unknown-target', '§5.22', { target });
    if (frame.charged.includes(id)) return refuse('already-acted', '§7.0', { piece: id });
    // §5.3 A column of march may attack only from a crossing, so it is judged where it ends.
    const error =
      checkFree(survey, frame, unit, enemy) ??
      (isOnTheMarch(unit) ? null : checkAttacker(survey, unit, enemy)) ??
      checkMobile(survey, unit);
    if (error) return error;
    const course = chargeCourse(survey, unit, enemy, {
      segments: segmentsOn(frame),
      wonEven: false,
      mingled: null,
    });
    if (!course) return refuse('cannot-contact', '§5.22', { unit: id, target });
    if (!canSee(survey, unit, enemy)) return refuse('out-of-sight', '§5.22', { unit: id, target });
    return checkAttacker(survey, relocated(unit, course.to), enemy) ?? { unit, course };
  },
  carryOut(umpire, _action, { unit, course }, _survey, frame) {
    frame.charged.push(unit.id);
    setOff(umpire, unit, course);
  },
  preview: previewOf,
});

/** §7.1 Each unit may move to contact once, and start one melee. */
export const meleeCard: Procedure<'melee-card'> = {
  toAct: itsPlayer,
  orders: {
    charge,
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
