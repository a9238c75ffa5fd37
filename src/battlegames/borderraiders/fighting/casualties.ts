import type { FrameRules } from '../../../core/engine/frames.js';
import type { FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { countryOf } from '../country.js';
import { countIn, fightingValue, findMan, kill, menIn } from '../men.js';
import type { Raid } from '../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { judge } from '../victory.js';
import { beginRetreat } from './retreat.js';

/** The enemy men in the space that a player's arrow or score has struck. */
export function enemiesAt(state: State, killer: Player, square: string): Unit[] {
  return menIn(state, opponentOf(killer), countryOf(state.rules).cellOf(square));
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

  choices: (state, player, frame) =>
    affordable(state, player, frame).map(({ id }) => ({ type: 'kill', player, unit: id })),

  actions: {
    kill: {
      check(state, { player, unit }, { at, points }) {
        const victim = enemiesAt(state, player, at).find(({ id }) => id === unit);
        if (!victim) return refuse('not-a-victim', '§8', { unit, square: at });
        const needed = fightingValue(state.rules, [victim]);
        if (needed <= points[player]) return null;
        return refuse('score-too-low', '§8', { unit, needed, points: points[player] });
      },
      effect(game, { player, unit }, referee, frame) {
        const state = referee.read();
        const victim = required(findMan(state, opponentOf(player), unit));
        frame.points[player] -= fightingValue(state.rules, [victim]);
        kill(game, referee, victim, 'fight');
      },
    },
  },

  resolve(game, referee, { at, loser }) {
    game.stack.pop();
    if (judge(referee)) return;
    const state = referee.read();
    const cell = countryOf(state.rules).cellOf(at);
    const bothRemain = PLAYERS.every((side) => countIn(state, side, cell) > 0);
    if (bothRemain) beginRetreat(game, referee, { at, loser });
  },
};
