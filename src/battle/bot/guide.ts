import type { Bot, Guide } from '../../bots/bot.js';
import { searching } from '../../bots/search/guiding.js';
import type { BattleAction } from '../model/actions.js';
import type { BattleState } from '../model/state.js';
import type { BattleView } from '../model/view.js';
import { heuristicWith } from './choose.js';
import { evaluationWith } from './evaluation.js';
import type { Weights } from './weights.js';

/** Two other tempers of the heuristic: one makes nearly every attack that wins, and one only the safe ones. */
function scriptsWith(weights: Weights): Bot<BattleView, BattleAction>[] {
  return [
    heuristicWith({ ...weights, restraint: weights.restraint / 5 }),
    heuristicWith({ ...weights, restraint: 2 * weights.restraint, caution: 2 * weights.caution }),
  ];
}

/**
 * Whether a search should try an action in its plan. A move on to a friend upsets the rest of the plan,
 * and a call of stalemate changes nothing that the evaluation sees.
 */
function isWorthTrying(action: BattleAction, { units }: BattleView): boolean {
  if (action.type === 'move') return !units.some(({ at }) => at === action.to);
  return action.type !== 'call-stalemate';
}

/** Whether the enemy has had its turn and the faction has moved again, which is where the evaluation judges best. */
const hasMovedAgain = ({ turn, toMove, phase }: BattleView, first: BattleView): boolean =>
  turn > first.turn && toMove === first.toMove && phase !== 'movement';

/** How the search plays Battle. */
export function guideWith(weights: Weights): Guide<BattleState, BattleAction, BattleView> {
  return {
    bot: heuristicWith(weights),
    iterations: 120,
    evaluate: evaluationWith(weights),
    defers: searching('movement', 'advance'),
    planning: {
      isWorthTrying,
      scripts: scriptsWith(weights),
      // With no dice, samples differ only by the heuristic's whims, so many plans get a few each.
      secondLook: {
        share: 0.875,
        entrants: 24,
        samples: 8,
        isOver: hasMovedAgain,
        caution: 0.5,
        // About a sixth of a unit.
        margin: 0.02,
      },
    },
  };
}
