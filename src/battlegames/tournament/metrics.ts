import { isInPlay, playersOf } from './knights.js';
import type { TournamentState as State } from './model/state.js';

export function metrics(state: State): Record<string, number> {
  const figures: Record<string, number> = { turns: state.turn };
  let margin = 0;
  for (const player of playersOf(state)) {
    const team = state.knights.filter((knight) => knight.player === player);
    const left = team.filter(isInPlay).length;
    figures[`${player}Losses`] = team.length - left;
    figures[`${player}Prowess`] = team.reduce((total, { prowess }) => total + prowess, 0);
    margin += player === 'red' ? left : -left;
  }
  // Red's knights in play, less all the others.
  return { ...figures, margin };
}
