import * as c from '../../core/codec/index.js';
import { opponentOf } from '../model/names.js';
import { optionalRule } from './hooks.js';

/** A faction that uses up its time loses. */
export const timedGame = optionalRule({
  id: 'timed-game',
  title: 'Timed game',
  section: '§3.1',
  parameters: { codec: c.object({ seconds: c.number(1) }), defaults: { seconds: 30 * 60 } },
  hooks: ({ seconds: allowed }) => ({
    onTimeUsed(game, referee, player, seconds) {
      game.clocks[player] += seconds;
      if (game.clocks[player] >= allowed) referee.finish([opponentOf(player)], 'out-of-time');
    },
  }),
});
