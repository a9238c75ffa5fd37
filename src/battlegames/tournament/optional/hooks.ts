import { optionalRuleFor } from '../../../core/optional-rules.js';
import type { TournamentDraft, TournamentReferee } from '../model/game.js';

/** Where an optional rule can join in the basic rules. */
export interface Hooks {
  /** Runs when the melee is won, and gives whether it has put off the end of the game. */
  afterMelee(game: TournamentDraft, referee: TournamentReferee): boolean;
}

export const optionalRule = optionalRuleFor<Hooks>();
