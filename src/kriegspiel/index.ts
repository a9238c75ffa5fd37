/**
 * Kriegspiel.
 *
 * @module sandtable/kriegspiel
 */

export type { KriegspielAction } from './model/actions.js';
export type { KriegspielEvent } from './model/events.js';
export type { KriegspielHooks } from './model/house-hooks.js';
export type { KriegspielPreview } from './model/previews.js';
export type { KriegspielState, KriegspielView } from './model/state.js';
export type { HalfMap, WholeHalfMap } from './model/tables.js';
export type { KriegspielPrompt } from './prompt-messages.js';
export type { KriegspielErrorCode, KriegspielRefusal } from './refusals.js';
export { kriegspiel } from './ruleset.js';
export type { KriegspielOptions } from './setup/options.js';
export { kriegspielToolkit } from './toolkit.js';
