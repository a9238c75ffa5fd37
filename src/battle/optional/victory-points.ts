import * as c from '../../core/codec/index.js';
import { costOf, lossesOf } from '../armies.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import { optionalRule } from './hooks.js';

/** After the agreed number of turns, the faction whose losses cost less wins. */
export const victoryPoints = optionalRule({
  id: 'victory-points',
  title: 'Victory points',
  section: '§3.1',
  excludes: ['stalemate'],
  parameters: { codec: c.object({ turns: c.integer(1) }), defaults: { turns: 15 } },
  hooks: ({ turns }) => ({
    atEndOfTurn(state, referee) {
      if (state.turn < Math.min(turns, state.rules.turnLimit)) return;
      const lost = (player: Player) => costOf(state.rules.card, lossesOf(state, player));
      const winners = PLAYERS.filter((player) => lost(player) < lost(opponentOf(player)));
      referee.finish(winners, 'victory-points');
    },
  }),
});
