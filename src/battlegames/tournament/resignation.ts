import type { ActionRules } from '../../core/engine/frames.js';
import type { ActionOf } from '../../core/engine/game.js';
import { boardOf } from './board.js';
import { eliminate, hasKnights, isInPlay, knightOf, playersLeft } from './knights.js';
import type { Tournament, TournamentDraft, TournamentReferee } from './model/game.js';
import type { Player } from './model/names.js';
import { refuse } from './refusals.js';
import { phaseOf, postOf } from './sequence.js';
import { declareVictory } from './victory.js';

/** Takes a player's knights out of a game that goes on, and out of any throw or joust. */
function withdraw(game: TournamentDraft, referee: TournamentReferee, player: Player): void {
  const board = boardOf(referee.read());
  for (const knight of game.knights) {
    if (knight.player === player && isInPlay(knight)) eliminate(knight, referee);
  }

  const [phase, frame] = game.stack;
  if (phase?.kind === 'challenge' && phase.holder !== null) {
    if (!isInPlay(knightOf(game, phase.holder))) phase.holder = null;
  }
  if (frame?.kind === 'throw') {
    frame.contenders = frame.contenders.filter((other) => other !== player);
  }
  if (frame?.kind !== 'joust') return;
  const staying = [frame.first, frame.second]
    .map(({ unit }) => knightOf(game, unit))
    .filter(isInPlay);
  if (staying.length === 2) return;
  // The joust is off. It was not won, so it earns no prowess.
  game.stack.pop();
  for (const knight of staying) knight.cell = postOf(board, knight, phaseOf(game).kind);
}

/** The others play on without the player, until only one of them is left. */
export const resign: ActionRules<Tournament, ActionOf<Tournament, 'resign'>> = {
  check: (state, { player }) =>
    hasKnights(state, player) ? null : refuse('out-of-the-game', '§3', { player }),

  effect(game, { player }, referee) {
    const others = playersLeft(referee.read()).filter((other) => other !== player);
    referee.emit?.({ type: 'resigned', player });
    // With no others the game is won already, and only the courtesy joust is given up.
    if (others.length === 0) declareVictory(game, referee);
    else if (others.length === 1) referee.finish(others, 'resignation');
    else withdraw(game, referee, player);
  },
};
