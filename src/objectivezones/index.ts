/**
 * Operational Objective Zones: a game by itself, and its rules as functions for a host game.
 *
 * @module sandtable/objectivezones
 */

export type { FightAssessment, FightResult } from './arithmetic/sector-fight.js';
export type { Volley } from './arithmetic/volleys.js';
export type { ZoneProfile } from './arithmetic/zones.js';
export type { ObjectiveZonesOptions, UnitOptions, ZoneOptions } from './game/options.js';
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
  describeZone,
  exitTurn,
  movementLimits,
  openSectors,
  quarterTroops,
  type MovementLimits,
} from './host/occupation.js';
export type { Answer } from './host/questions.js';
export type { FightPreview, FirePreview, ObjectiveZonesPreview } from './model/game.js';
export type { Grade, Player, ZoneClass } from './model/names.js';
export type { Site, Unit, Zone } from './model/pieces.js';
export type {
  Frame as ObjectiveZonesDecision,
  ObjectiveZonesAction,
  ObjectiveZonesEvent,
  ObjectiveZonesState,
  ObjectiveZonesView,
} from './model/play.js';
export type { ZoneTables } from './model/tables.js';
export type { ObjectiveZonesErrorCode } from './refusals.js';
export { objectiveZones } from './ruleset.js';
export { breaksWheel, terrainEffect, type TerrainEffect } from './terrain/effects.js';
export { generateLayout } from './terrain/generator.js';
export { validateLayout, type Breach } from './terrain/guidelines.js';
export type { Geography, Layout, LayoutFeature } from './terrain/layout.js';
