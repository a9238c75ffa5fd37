import { planned, type FrameRules } from '../../../core/engine/frames.js';
import type { FrameOf } from '../../../core/engine/game.js';
import { findById } from '../../../core/pieces.js';
import { boardOf } from '../board.js';
import { fightingValue, isContested, kill, menIn } from '../men.js';
import type { Raid } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { judge } from '../victory.js';
import { beginRetreat } from './retreat.js';

/** The enemy men in the space that a player's arrow or score has struck. */
export function enemiesAt(state: State, killer: Player, square: string): Unit[] {
  return menIn(state, opponentOf(killer), boardOf(state.rules).cellOf(square));
}

function affordable(state: State, killer: Player, frame: FrameOf<Raid, 'casualties'>): Unit[] {
  return enemiesAt(state, killer, frame.at).filter(
    (man) => fightingValue(state.rules, [man]) <= frame.points[killer],
  );
}

/** §8 The attacker picks his victims one by one while his score lasts, and then the defender. */
export const casualties: FrameRules<Raid, 'casualties'> = {
  toAct(state, frame) {
    const sides = [state.toMove, opponentOf(state.toMove)];
    const killer = sides.find((side) => affordable(state, side, frame).length > 0);
    return killer ? [killer] : [];
  },

  actions: {
    kill: planned({
      candidates: (state, player, frame) =>
        affordable(state, player, frame).map(({ id }) => ({ unit: id })),
      plan(state, { player, unit }, { at, points }) {
        const victim = findById(enemiesAt(state, player, at), unit);
        if (!victim) return refuse('not-a-victim', '§8', { unit, square: at });
        const needed = fightingValue(state.rules, [victim]);
        if (needed <= points[player]) return { player, victim, needed };
        return refuse('score-too-low', '§8', { unit, needed, points: points[player] });
      },
      effect(_game, { player, victim, needed }, referee, frame) {
        frame.points[player] -= needed;
        kill(referee, victim, 'fight');
      },
    }),
  },

  resolve(game, referee, { at, loser }) {
    game.stack.pop();
    if (judge(referee)) return;
    const state = referee.before;
    const bothRemain = isContested(state, boardOf(state.rules).cellOf(at));
    if (bothRemain) beginRetreat(referee, { at, loser });
  },
};
