import type { Guide } from '../../../bots/bot.js';
import type { TournamentAction } from '../model/actions.js';
import type { Player } from '../model/names.js';
import type { TournamentState } from '../model/state.js';
import type { TournamentView } from '../model/view.js';
import { tournamentBot } from './choose.js';
import { outlookAfterTurn, promisingOrders } from './rest-of-turn.js';
import type { Weights } from './weights.js';

/** An outlook weighs every pair of knights, which is too slow in a larger melee. */
const MOST_KNIGHTS = 12;

/** Tries other orders than the heuristic's, each with the rest of the team's turn. The jousts are solved already. */
export function tournamentGuide(
  weights: Weights,
): Guide<TournamentState, TournamentAction, TournamentView> {
  return {
    bot: tournamentBot(weights),
    iterations: 20,
    // A plan is one order, since what should follow a blow depends on how it falls.
    planning: { isOver: () => true, actorOf: () => undefined, margin: 0.002 },
    shortlist: (state, actions) => promisingOrders(state, weights, actions),
    evaluate: (state, player, ruleset) =>
      outlookAfterTurn(state, weights, player as Player, ruleset),
    defers: (view) => view.decision?.kind !== 'melee' || view.units.length > MOST_KNIGHTS,
  };
}
