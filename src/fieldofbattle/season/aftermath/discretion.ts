import { leaveFrame } from '../../../core/engine/frames.js';
import { menu } from '../../../core/engine/menus.js';
import { required } from '../../../core/errors.js';
import { pieceById } from '../../../core/pieces.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { Lookups } from '../lookups.js';
import type { Action, ActionRules, FrameRules } from '../model/game.js';
import { checkChoice, refuse } from '../refusals.js';
import { pass } from '../steps.js';

const SHARES = [1, 2, 3];

/** The units of a side that remain on the field and have no points yet. */
function unassigned(lookups: Lookups, side: Player): string[] {
  const checks = lookups.state.stack.find((frame) => frame.kind === 'checks');
  const own = lookups.rosterOf(side).map(({ id }) => id);
  return (checks?.queue ?? []).flatMap(({ id, fate, points }) =>
    fate === 'remaining' && points === 0 && own.includes(id) ? id : [],
  );
}

function assignment<Type extends 'pursue' | 'recognize'>(
  type: Type,
  rule: string,
): ActionRules<Type, 'discretion'> {
  const sideOf = (player: Player) => (type === 'pursue' ? opponentOf(player) : player);
  return {
    candidates: (lookups, player, _frame, only) =>
      unassigned(lookups, sideOf(player))
        .filter((unit) => (only ?? unit) === unit)
        .map((unit) => menu(SHARES, (points) => ({ type, player, unit, points }) as Action<Type>)),
    check(lookups, { player, unit, points }: Action<'pursue' | 'recognize'>, frame) {
      if (points > frame.points) return refuse('too-few-points', '§11.9', { points: frame.points });
      return checkChoice(rule, unit, unassigned(lookups, sideOf(player)));
    },
    effect(game, { unit, points: share }: Action<'pursue' | 'recognize'>, { emit }, frame) {
      const checks = required(game.stack.find((one) => one.kind === 'checks'));
      const points = type === 'pursue' ? -share : share;
      pieceById(checks.queue, unit).points = points;
      frame.points -= share;
      emit?.({ type: 'points-assigned', unit, points });
    },
  };
}

/** §11.9 The winner's Army Morale Points go to pursuing the enemy's units and recognizing its own. */
export const discretion: FrameRules<'discretion'> = {
  toAct: (_lookups, { player, points }) => (points > 0 ? [player] : []),
  actions: {
    pursue: assignment('pursue', '§11.91'),
    recognize: assignment('recognize', '§11.92'),
    pass,
  },
  resolve: leaveFrame,
};
