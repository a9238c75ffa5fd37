import { menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { Action, Order, Procedure, Survey } from '../model/game.js';
import { pass } from '../orders.js';
import { checkChoice, refuse } from '../refusals.js';

const SHARES = [1, 2, 3];

/** The units of a side that remain on the field and have no points yet. */
function unassigned(survey: Survey, side: Player): string[] {
  const checks = survey.state.stack.find((frame) => frame.kind === 'checks');
  const own = survey.rosterOf(side).map(({ id }) => id);
  return (checks?.queue ?? []).flatMap(({ id, fate, points }) =>
    fate === 'remaining' && points === 0 && own.includes(id) ? id : [],
  );
}

function assignment<Type extends 'pursue' | 'recognize'>(
  type: Type,
  rule: string,
): Order<Type, 'discretion'> {
  const sideOf = (player: Player) => (type === 'pursue' ? opponentOf(player) : player);
  return {
    candidates: (survey, player) =>
      unassigned(survey, sideOf(player)).map((unit) =>
        menu(SHARES, (points) => ({ type, player, unit, points }) as Action<Type>),
      ),
    check(survey, { player, unit, points }: Action<'pursue' | 'recognize'>, frame) {
      if (points > frame.points) return refuse('too-few-points', '§11.9', { points: frame.points });
      return checkChoice(rule, unit, unassigned(survey, sideOf(player)));
    },
    effect(
      { game, emit },
      { unit, points: share }: Action<'pursue' | 'recognize'>,
      _survey,
      frame,
    ) {
      const checks = required(game.stack.find((one) => one.kind === 'checks'));
      const points = type === 'pursue' ? -share : share;
      required(checks.queue.find(({ id }) => id === unit)).points = points;
      frame.points -= share;
      emit?.({ type: 'points-assigned', unit, points });
    },
  };
}

/** §11.9 The winner's Army Morale Points go to pursuing the enemy's units and recognizing its own. */
export const discretion: Procedure<'discretion'> = {
  toAct: (_survey, { player, points }) => (points > 0 ? [player] : []),
  orders: {
    pursue: assignment('pursue', '§11.91'),
    recognize: assignment('recognize', '§11.92'),
    pass,
  },
};
