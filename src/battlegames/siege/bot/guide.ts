import type { Guide } from '../../../bots/bot.js';
import { standing } from '../../../bots/scoring.js';
import { castleOf } from '../board/castle.js';
import { cellOf } from '../men.js';
import type { SiegeAction } from '../model/actions.js';
import type { SiegeState } from '../model/state.js';
import type { SiegeView } from '../model/view.js';
import { siegeBot } from './choose.js';
import { oddsOfFall } from './evaluation.js';
import type { Forecast, Weights } from './weights.js';

/** The log-odds that count as three quarters of a win. They are long, so that a gain is worth as much in a lost siege as in an even one. */
const CLEAR_LEAD = 20;

/** Each blow takes a look at the whole board, which is too slow among more men than this. */
const MOST_MEN = 100;

/** Whether a decision is a blow or a retreat, with a besieger in the castle. */
function isSearched(view: SiegeView): boolean {
  const { rules, units, phase } = view;
  if (phase !== 'combat' || units.length > MOST_MEN) return false;
  const { square } = castleOf(rules);
  return units.some(({ player, at }) => player === 'attacker' && square(cellOf(view, at)).isInside);
}

/**
 * The search weighs the fighting in the castle by a forecast of its fall. It leaves the moves to the
 * heuristic, since where a man should go depends on the crowd behind him, which the forecast does not see.
 */
export function siegeGuide(
  weights: Weights,
  forecast: Forecast,
): Guide<SiegeState, SiegeAction, SiegeView> {
  return {
    bot: siegeBot(weights),
    iterations: 40,
    evaluate(state, player) {
      const odds = oddsOfFall(state, forecast);
      return standing(player === 'attacker' ? odds : -odds, CLEAR_LEAD);
    },
    defers: (view) => !isSearched(view),
    planning: {
      // A retreat is judged as it stands, since the next blow is not the loser's to choose.
      isOver: (view, first) => view.phase !== first.phase || first.retreating !== null,
      margin: 0.01 / (2 * CLEAR_LEAD),
    },
  };
}
