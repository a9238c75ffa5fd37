/**
 * Operational Objective Zones: a game by itself, and its rules as functions for a host game.
 *
 * @module sandtable/objectivezones
 */

export type { FightAssessment, FightResult } from './arithmetic/sector-fight.js';
export type { ZoneProfile } from './arithmetic/zones.js';
export type { ObjectiveZonesOptions } from './game/options.js';
export {
  assessBombardment,
  assessSectorFight,
  garrisonFire,
  moraleCheck,
  resolveBombardment,
  resolveSectorFight,
  type Bombardment,
  type SectorFight,
} from './host/fighting.js';
export {
  zoneProfile,
  exitTurn,
  movementLimits,
  openSectors,
  quarterTroops,
  type MovementLimits,
} from './host/occupation.js';
export type { ObjectiveZonesPreview } from './model/game.js';
export type {
  ObjectiveZonesAction,
  ObjectiveZonesEvent,
  ObjectiveZonesState,
  ObjectiveZonesView,
} from './model/play.js';
export type { ObjectiveZonesPrompt } from './game/prompt-messages.js';
export type { ObjectiveZonesErrorCode, ObjectiveZonesRefusal } from './refusals.js';
export { objectiveZones } from './ruleset.js';
export { breaksWheel, terrainEffect, type TerrainEffect } from './terrain/effects.js';
export { generateLayout } from './terrain/generator.js';
export { validateLayout, type Breach } from './terrain/guidelines.js';
export type { Layout } from './terrain/layout.js';
export { objectiveZonesToolkit } from './toolkit.js';
