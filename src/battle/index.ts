/**
 * Battle: The Game of Strategy.
 *
 * @module sandtable/battle
 */

export type {
  BattleAttackFacts,
  BattleHooks,
  BattleMoveFacts,
  BattleStrengthFacts,
  BattleUnitFacts,
} from './house/hooks.js';
export type { BattleAction } from './model/actions.js';
export type { BattleEvent } from './model/events.js';
export type { BattleUnitTypes } from './model/names.js';
export type { BattlePreview } from './model/previews.js';
export type { BattleState } from './model/state.js';
export type { BattleView } from './model/view.js';
export type { BattlePrompt } from './prompt-messages.js';
export type { BattleErrorCode, BattleRefusal } from './refusals.js';
export { battle } from './ruleset.js';
export type { BattleOptions } from './setup/options.js';
export { battleToolkit } from './toolkit.js';
