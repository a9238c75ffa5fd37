import { isInPlay, playersLeft } from './knights.js';
import type { TournamentDraft, TournamentReferee } from './model/game.js';
import type { Knight, TournamentState as State } from './model/state.js';

/** The knights who could still be supreme champion. */
export function claimants(state: State): Knight[] {
  const isCourtesy = state.stack[0]?.kind === 'courtesy';
  return state.knights.filter((knight) => (isCourtesy ? knight.mounted : isInPlay(knight)));
}

/** §3 The one knight who is left when the game has been won in the melee. */
export function championOf(state: State): string | null {
  if (state.result?.reason !== 'last-team-standing') return null;
  const [knight, rival] = claimants(state);
  return knight && !rival ? knight.id : null;
}

/** §3 Ends the game in favour of the only player with knights left. */
export function declareVictory(game: TournamentDraft, referee: TournamentReferee): void {
  referee.finish(playersLeft(game), 'last-team-standing');
  const unit = championOf(game);
  if (unit !== null) referee.emit?.({ type: 'champion-named', unit });
}
