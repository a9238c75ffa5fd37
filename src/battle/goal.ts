import { counted } from '../core/previews.js';
import type { BattleView } from './model/view.js';

/** §3.1 How the game is won or drawn, under the optional rules in force. */
export function goal({ rules: { optionalRules, turnLimit } }: BattleView): string {
  const { stalemate, 'timed-game': clock, 'victory-points': points } = optionalRules;
  const time = clock
    ? ` A faction that uses up its ${counted(Number(clock.seconds), 'second')} loses.`
    : '';
  const call = stalemate
    ? `, or if no unit is eliminated for ${counted(Number(stalemate.turns), 'whole turn')} after a call of stalemate`
    : '';
  const end = points
    ? `After turn ${Math.min(Number(points.turns), turnLimit)}, the faction that has lost fewer points of units wins, and equal losses are a draw.`
    : `The game is drawn after turn ${turnLimit}${call}.`;
  return `Eliminate the enemy headquarters to win: it falls to any attack.${time} ${end}`;
}
