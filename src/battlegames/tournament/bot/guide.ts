import type { Guide } from '../../../bots/bot.js';
import { heuristicOf } from '../../../bots/heuristic.js';
import { ofType } from '../../../bots/scoring.js';
import { required } from '../../../core/errors.js';
import { createRandom } from '../../../core/random.js';
import type { TournamentAction } from '../model/actions.js';
import type { Player } from '../model/names.js';
import type { TournamentState } from '../model/state.js';
import type { TournamentView } from '../model/view.js';
import { tournament } from '../ruleset.js';
import { tournamentBot } from './choose.js';
import { ordersIn } from './melee.js';
import { outlookOf } from './outlook.js';
import type { Weights } from './weights.js';

/** An outlook weighs every pair of knights, which is too slow in a larger melee. */
const MOST_KNIGHTS = 16;

/** A plan ends at its first roll, so this puts the blows last, where they cut no moves off. */
const movesFirst = (weights: Weights) =>
  heuristicOf<TournamentView, TournamentAction>((view, actions, random) => {
    let blow: TournamentAction | undefined;
    for (const order of ordersIn(tournament.determinize(view, 0), weights, actions, random)) {
      if (order.type === 'move') return order;
      blow ??= order;
    }
    return blow ?? required(ofType(actions, 'end-phase')[0], 'a legal action');
  });

/** Whether the heuristic would strike now. The rest is better planned once it is known how that blow fell. */
function hasBlowReady(view: TournamentView, weights: Weights): boolean {
  const state = tournament.determinize(view, 0);
  const actions = tournament.legalActions(state, view.toMove);
  const [order] = ordersIn(state, weights, actions, createRandom(0));
  return order !== undefined && order.type !== 'move';
}

/** Plans the moves of a team's knights together. The jousts are solved already. */
export function tournamentGuide(
  weights: Weights,
): Guide<TournamentState, TournamentAction, TournamentView> {
  return {
    bot: tournamentBot(weights),
    iterations: 150,
    planning: { scripts: [movesFirst(weights)] },
    evaluate: (state, player) => outlookOf(state, weights, player as Player),
    defers: (view) =>
      view.decision?.kind !== 'melee' ||
      view.units.length > MOST_KNIGHTS ||
      hasBlowReady(view, weights),
  };
}
