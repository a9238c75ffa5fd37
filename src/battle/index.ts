/**
 * Battle: The Game of Strategy.
 *
 * @module sandtable/battle
 */

export type { BattleAction } from './model/actions.js';
export type { BattleEvent, CombatResult } from './model/events.js';
export type { BattleErrorCode } from './model/game.js';
export type { Period, Player, Terrain, TroopType, UnitType } from './model/names.js';
export type { AttackPreview, BattlePreview, MovePreview, Strength } from './model/previews.js';
export type { BattleState } from './model/state.js';
export type { BattleRules, BoardTable, Layout, PeriodCard, Tiles } from './model/tables.js';
export type { BattleDecision, BattleView } from './model/view.js';
export { battle } from './ruleset.js';
export type { BattleOptions, Position } from './setup/options.js';
