import { standing } from '../../bots/scoring.js';
import type { BaseState } from '../../core/ruleset.js';
import { metrics } from '../metrics.js';
import type { Battlefield } from '../model/state.js';

/** Red's lead in morale points, with each unit that has left the table counted as two more. */
export function redLead(battle: Battlefield): number {
  const { redMoraleLost = 0, blueMoraleLost = 0, redLosses = 0, blueLosses = 0 } = metrics(battle);
  return blueMoraleLost - redMoraleLost + 2 * (blueLosses - redLosses);
}

/** How well a player stands, by what each army has lost. */
export function evaluateFieldOfBattle(state: Battlefield & BaseState, player: string): number {
  return standing(player === 'red' ? redLead(state) : -redLead(state), 10);
}
