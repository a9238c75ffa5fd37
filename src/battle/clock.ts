import type { ActionRules } from '../core/engine/frames.js';
import type { ActionOf } from '../core/engine/game.js';
import type { Battle } from './model/game.js';
import { hooksOf } from './optional/catalogue.js';
import * as refuse from './refusals.js';

/** The rules have no clock of their own, so the host reports the time that a faction uses. */
export const reportTime: ActionRules<Battle, ActionOf<Battle, 'report-time'>> = {
  check: (state) =>
    hooksOf(state).onTimeUsed.length > 0
      ? null
      : refuse.missingRule('report-time', 'timed-game', 'timed-moves'),

  effect(game, { player, seconds }, referee) {
    referee.emit?.({ type: 'time-reported', player, seconds });
    for (const hook of hooksOf(referee.read()).onTimeUsed) hook(game, referee, player, seconds);
  },
};
