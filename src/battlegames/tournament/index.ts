export type { TournamentAction } from './model/actions.js';
export type { TournamentEvent } from './model/events.js';
export type { TournamentPreview } from './model/previews.js';
export type { TournamentState } from './model/state.js';
export type { TournamentView } from './model/view.js';
export type { TournamentErrorCode } from './refusals.js';
export { tournament } from './ruleset.js';
export type { TournamentOptions } from './setup/options.js';
export { tournamentToolkit } from './toolkit.js';
