import type { Bot, Guide } from '../../../bots/bot.js';
import type { TournamentAction } from '../model/actions.js';
import type { Player } from '../model/names.js';
import type { TournamentState } from '../model/state.js';
import type { TournamentView } from '../model/view.js';
import { outlookOf } from './outlook.js';
import type { Weights } from './weights.js';

/** An outlook weighs every pair of knights, which is too slow in a larger melee. */
const MOST_KNIGHTS = 16;

/** Plans the orders of a team's knights together. The jousts are solved already. */
export function tournamentGuide(
  bot: Bot<TournamentView, TournamentAction>,
  weights: Weights,
): Guide<TournamentState, TournamentAction, TournamentView> {
  return {
    bot,
    iterations: 100,
    planning: {},
    evaluate: (state, player) => outlookOf(state, weights, player as Player),
    defers: ({ decision, units }) => decision?.kind !== 'melee' || units.length > MOST_KNIGHTS,
  };
}
