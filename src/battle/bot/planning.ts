import type { Bot } from '../../bots/bot.js';
import type { BattleAction } from '../model/actions.js';
import type { BattleView } from '../model/view.js';
import { heuristicWith } from './choose.js';
import type { Weights } from './weights.js';

/** Two other tempers of the heuristic: one makes nearly every attack that wins, and one only the safe ones. */
export function scriptsWith(weights: Weights): Bot<BattleView, BattleAction>[] {
  return [
    heuristicWith({ ...weights, restraint: weights.restraint / 5 }),
    heuristicWith({ ...weights, restraint: 2 * weights.restraint, caution: 2 * weights.caution }),
  ];
}

/**
 * Whether a search should try an action in its plan. A move on to a friend upsets the rest of the plan,
 * and a call of stalemate changes nothing that the evaluation sees.
 */
export function isWorthTrying(action: BattleAction, { units }: BattleView): boolean {
  if (action.type === 'move') return !units.some(({ at }) => at === action.to);
  return action.type !== 'call-stalemate';
}
