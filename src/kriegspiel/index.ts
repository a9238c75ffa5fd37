/**
 * Kriegspiel.
 *
 * @module sandtable/kriegspiel
 */

export type { KriegspielAction } from './model/actions.js';
export type { KriegspielEvent } from './model/events.js';
export type { Frame as KriegspielDecision } from './model/frames.js';
export type { Defence, Offence, Player, Terrain, UnitType } from './model/names.js';
export type { Deal, LogisticUnit, OffBoardUnit, Unit } from './model/pieces.js';
export type { AttackPreview, KriegspielPreview, MovePreview, Strength } from './model/previews.js';
export type { KriegspielState, KriegspielView } from './model/state.js';
export type { CombatTable, HalfMap, KriegspielRules, OrderOfBattle } from './model/tables.js';
export type { KriegspielErrorCode } from './refusals.js';
export { kriegspiel } from './ruleset.js';
export type { KriegspielOptions, Position } from './setup/options.js';
