import type { ActionRules } from '../core/engine/frames.js';
import type { ActionOf } from '../core/engine/game.js';
import type { Battle } from './model/game.js';
import { hooksOf } from './optional/catalogue.js';
import { timedGame } from './optional/timed-game.js';
import { timedMoves } from './optional/timed-moves.js';

/** The rules have no clock of their own, so the host reports the time that a faction uses. */
export const reportTime: ActionRules<Battle, ActionOf<Battle, 'report-time'>> = {
  needs: [timedGame, timedMoves],
  effect(game, { player, seconds }, referee) {
    referee.emit?.({ type: 'time-reported', player, seconds });
    for (const hook of hooksOf(referee.before).onTimeUsed) hook(game, referee, player, seconds);
  },
};
