export type { BorderRaidersAction } from './model/actions.js';
export type { BorderRaidersEvent } from './model/events.js';
export type { BorderRaidersPreview } from './model/game.js';
export type { BorderRaidersState } from './model/state.js';
export type { BorderRaidersView } from './model/view.js';
export type { BorderRaidersErrorCode } from './refusals.js';
export { borderRaiders } from './ruleset.js';
export type { BorderRaidersOptions } from './setup/options.js';
export { borderRaidersToolkit } from './toolkit.js';
