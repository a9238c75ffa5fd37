import { itsPlayer, menu, only } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import type { Player } from '../../model/names.js';
import type { Pending, Procedure, Refusal, Survey } from '../model/game.js';
import { pass } from '../orders.js';
import { checkChoice, refuse } from '../refusals.js';
import {
  assign,
  checkNotLast,
  formGroup,
  hasFormedGroup,
  unitNamed,
  unmoved,
} from './new-groups.js';
import { fullOpposition } from './seasons.js';

type Plan = Pending<'plan'>;

const checkUntouched = ({ moved }: Plan): Refusal | null =>
  moved.length > 0 ? refuse('choice-made', '§11.5') : null;

const officerIds = (survey: Survey, player: Player): string[] =>
  survey.officersOf(player).map(({ id }) => id);

/** §11.5 Plan & Prepare: a new officer, a full pool of Opposition Dice, or new command groups. */
export const plan: Procedure<'plan'> = {
  toAct: itsPlayer,
  orders: {
    'replace-officer': {
      candidates: (survey, player) => [
        menu(officerIds(survey, player), (officer) => ({
          type: 'replace-officer',
          player,
          officer,
        })),
      ],
      check: (survey, { player, officer }, frame) =>
        checkUntouched(frame) ?? checkChoice('§11.5', officer, officerIds(survey, player)),
      effect({ game, emit }, { officer }) {
        required(game.leaders.find(({ id }) => id === officer)).die = null;
        emit?.({ type: 'officer-sacked', officer });
        game.stack.pop();
        game.stack.push({ kind: 'rosters' });
      },
    },
    replenish: {
      candidates: (_survey, player) => only({ type: 'replenish', player }),
      check: (_survey, _action, frame) => checkUntouched(frame),
      effect({ game, emit }, { player }, survey) {
        game.nations[player].opposition = fullOpposition(survey, player);
        game.stack.pop();
        emit?.({ type: 'opposition-replenished', player });
      },
    },
    reassign: {
      candidates: (survey, player, frame) =>
        unmoved(survey.rosterOf(player), frame).map((unit) =>
          menu(officerIds(survey, player), (command) => ({
            type: 'reassign',
            player,
            unit,
            command,
          })),
        ),
      check(survey, { player, unit, command }, frame) {
        const own = survey.rosterOf(player).find(({ id }) => id === unit)?.command;
        const others = officerIds(survey, player).filter((id) => id !== own);
        return (
          checkChoice('§11.5', unit, unmoved(survey.rosterOf(player), frame)) ??
          checkChoice('§11.5', command, others) ??
          (hasFormedGroup(survey) ? checkNotLast(survey, unitNamed(survey, unit)) : null)
        );
      },
      effect(umpire, { unit, command }, _survey, frame) {
        frame.moved.push(unit);
        assign(umpire, unit, command);
      },
    },
    'form-group': formGroup,
    'swap-officers': {
      candidates: (survey, player, frame) =>
        unmoved(survey.officersOf(player), frame).map((one, index, all) =>
          menu(all.slice(index + 1), (other) => ({
            type: 'swap-officers',
            player,
            officers: [one, other],
          })),
        ),
      check(survey, { player, officers: [one = '', other = ''] }, frame) {
        const free = unmoved(survey.officersOf(player), frame);
        return (
          checkChoice('§11.5', one, free) ??
          checkChoice(
            '§11.5',
            other,
            free.filter((id) => id !== one),
          )
        );
      },
      effect(umpire, { officers }, { state }, frame) {
        const [one, other] = umpire.game.leaders.filter(({ id }) => officers.includes(id));
        if (!one || !other) return;
        const moves = state.units.flatMap(({ id, command }) =>
          officers.includes(command) ? [[id, command === one.id ? other.id : one.id] as const] : [],
        );
        [one.grandBattery, other.grandBattery] = [other.grandBattery, one.grandBattery];
        frame.moved.push(one.id, other.id);
        for (const [unit, command] of moves) assign(umpire, unit, command);
      },
    },
    pass,
  },
};
