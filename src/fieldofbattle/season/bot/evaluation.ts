import { metrics } from '../metrics.js';
import type { SeasonOfBattleState } from '../model/state.js';
import { redLead } from '../../bot/evaluation.js';
import { standing } from '../../../bots/scoring.js';

/** How well a player stands, by national morale, units and the losses of the battle in hand. */
export function evaluateSeasonOfBattle(state: SeasonOfBattleState, player: string): number {
  const { margin, redUnits, blueUnits } = metrics(state);
  const lead = 5 * margin + 2 * (redUnits - blueUnits) + (state.battle ? redLead(state.battle) : 0);
  return standing(player === 'red' ? lead : -lead, 40);
}
