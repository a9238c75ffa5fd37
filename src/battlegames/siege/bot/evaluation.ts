import { weighed } from '../../../bots/scoring.js';
import { pieceById } from '../../../core/pieces.js';
import { retreatsOf } from '../combat/retreat.js';
import type { SiegeState } from '../model/state.js';
import { featuresOf } from './features.js';
import type { Forecast } from './weights.js';

/** The log-odds that the castle falls, in or after a combat phase, or when a side has made its moves. */
export function oddsOfFall(state: SiegeState, forecast: Forecast): number {
  const [phase, above] = state.stack;
  if (phase && above?.kind === 'retreat') {
    const loser = pieceById(state.units, above.unit);
    const odds = retreatsOf(state, loser).map((at) => {
      const units = state.units.map((man) => (man === loser ? { ...man, at } : man));
      return oddsOfFall({ ...state, stack: [phase], units }, forecast);
    });
    return loser.player === 'attacker' ? Math.max(...odds) : Math.min(...odds);
  }
  if (phase?.kind === 'weapons') {
    const stack = [{ kind: 'combat', assaulted: [] }] as const;
    return oddsOfFall({ ...state, turn: state.turn + 1, toMove: 'attacker', stack }, forecast);
  }
  return weighed(featuresOf(state), forecast[state.toMove]);
}
