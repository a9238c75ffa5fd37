export type { SiegeAction } from './model/actions.js';
export type { SiegeEvent } from './model/events.js';
export type { SiegePreview } from './model/game.js';
export type { SiegeState } from './model/state.js';
export type { SiegeView } from './model/view.js';
export type { SiegeErrorCode } from './refusals.js';
export { siege } from './ruleset.js';
export type { SiegeOptions } from './setup/options.js';
export { siegeToolkit } from './toolkit.js';
