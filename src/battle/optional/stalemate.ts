import * as c from '../../core/codec/index.js';
import type { ActionRules } from '../../core/engine/frames.js';
import type { ActionOf } from '../../core/engine/game.js';
import type { Battle } from '../model/game.js';
import { refuse } from '../refusals.js';
import { isSettingUp } from '../setup/stages.js';
import { optionalRule } from './hooks.js';

/** Once it is called, ten more whole turns without an elimination make a draw. */
export const stalemate = optionalRule({
  id: 'stalemate',
  title: 'Stalemate',
  section: '§3.1',
  parameters: { codec: c.object({ turns: c.integer(1, 1000) }), defaults: { turns: 10 } },
  hooks: ({ turns }) => ({
    afterElimination(game, referee) {
      if (game.stalemateCalledOn === null) return;
      game.stalemateCalledOn = null;
      referee.emit?.({ type: 'stalemate-lapsed' });
    },

    atEndOfTurn({ turn, stalemateCalledOn }, referee) {
      if (turn >= (stalemateCalledOn ?? Infinity) + turns) referee.finish([], 'stalemate');
    },
  }),
});

export const callStalemate: ActionRules<Battle, ActionOf<Battle, 'call-stalemate'>> = {
  needs: [stalemate],
  candidates: () => [{}],
  check({ state }, { player }) {
    if (isSettingUp(state) || player !== state.toMove) return refuse('call-out-of-turn', '§3.1');
    return state.stalemateCalledOn === null ? null : refuse('stalemate-stands', '§3.1');
  },
  effect(game, { player }, referee) {
    game.stalemateCalledOn = game.turn;
    const drawAfterTurn = game.turn + Number(referee.before.optionalRules.stalemate?.turns);
    referee.emit?.({ type: 'stalemate-called', player, drawAfterTurn });
  },
};
