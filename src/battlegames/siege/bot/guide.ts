import type { Guide } from '../../../bots/bot.js';
import { castleOf } from '../board/castle.js';
import { cellOf } from '../men.js';
import type { SiegeAction } from '../model/actions.js';
import type { SiegeState } from '../model/state.js';
import type { SiegeView } from '../model/view.js';
import { siegeBot } from './choose.js';
import { CLEAR_LEAD, evaluateSiege, FRONT } from './evaluation.js';
import { strongpointsOf } from './holding.js';
import type { Weights } from './weights.js';

function isAtFront(state: Pick<SiegeState, 'rules'>, square: string): boolean {
  return strongpointsOf(castleOf(state.rules)).toDonjon(cellOf(state, square)) <= FRONT;
}

/** Whether the besiegers are near the donjon, and the side to move has a man there who has yet to move. */
function isAtGrips(view: SiegeView): boolean {
  const near = view.units.filter(({ at }) => isAtFront(view, at));
  return (
    near.some(({ player }) => player === 'attacker') &&
    near.some(({ id, player }) => player === view.toMove && !view.moved.includes(id))
  );
}

/** The search plans the moves of the fight for the donjon, and leaves the rest to the heuristic. */
export function siegeGuide(weights: Weights): Guide<SiegeState, SiegeAction, SiegeView> {
  return {
    bot: siegeBot(weights),
    iterations: 24,
    evaluate: (state, player) =>
      evaluateSiege(state, player === 'attacker' ? player : 'defender', weights),
    defers: (view) => view.decision?.kind !== 'movement' || !isAtGrips(view),
    planning: {
      isWorthTrying: (action, view) => action.type === 'move' && isAtFront(view, action.to),
      margin: 0.1 / CLEAR_LEAD,
    },
  };
}
