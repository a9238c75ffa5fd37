import type { Draft } from 'immer';
import type { Referee } from '../../../core/engine/frames.js';
import type { ErrorOf, PlainPreview } from '../../../core/engine/game.js';
import type { TournamentPrompt } from '../prompt-messages.js';
import type { TournamentErrorCode, TournamentRefusal } from '../refusals.js';
import type { TournamentAction } from './actions.js';
import type { TournamentEvent } from './events.js';
import type { Player } from './names.js';
import type { TournamentPreview } from './previews.js';
import type { TournamentState } from './state.js';
import type { TournamentView } from './view.js';

/** Tournament's types, as its frames see them. */
export interface Tournament {
  state: TournamentState;
  action: TournamentAction;
  view: TournamentView;
  event: TournamentEvent;
  preview: TournamentPreview | PlainPreview;
  code: TournamentErrorCode;
  refusal: TournamentRefusal;
  prompt: TournamentPrompt;
  scenario: 'two-players' | 'four-players';
  metric: 'turns' | `${Player}${'Losses' | 'Prowess'}` | 'margin';
  ending: 'last-team-standing' | 'turn-limit' | 'resignation';
}

export type TournamentDraft = Draft<TournamentState>;
export type TournamentReferee = Referee<Tournament>;
export type TournamentError = ErrorOf<Tournament>;
