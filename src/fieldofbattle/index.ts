/**
 * Field of Battle: the tabletop game, its arithmetic for play on a real table, and its campaign.
 *
 * @module sandtable/fieldofbattle
 */

export type { DieSize, OpposedRoll } from '../core/dice/ladder.js';
export type { Chance, ModifiedDie, Modifier } from './arithmetic/fighters.js';
export type { FireAssessment, FireResult } from './arithmetic/fire.js';
export type { MeleeAssessment } from './arithmetic/melee-odds.js';
export type { MeleeResult } from './arithmetic/melee.js';
export type { MovementAssessment, MovementResult } from './arithmetic/movement.js';
export type { RallyAssessment, RallyResult } from './arithmetic/rally.js';
export {
  assessFire,
  assessMelee,
  assessMovement,
  assessRally,
  resolveFire,
  resolveMelee,
  resolveMovement,
  resolveRally,
  type Faces,
  type MeleeReport,
  type Reckoning,
} from './calculator/calculator.js';
export type {
  FireSituation,
  MeleeSituation,
  MovementSituation,
  RallySituation,
} from './calculator/situations.js';
export { periods } from './data/periods.js';
export type { Point } from './geometry/points.js';
export type { FieldOfBattleAction } from './model/actions.js';
export type { FieldOfBattleEvent } from './model/events.js';
export type { Frame as FieldOfBattleDecision } from './model/frames.js';
export type { Card, Formation, PeriodId, Player, Quality } from './model/names.js';
export type { Period } from './model/period.js';
export type { Officer, OffTableUnit, Unit } from './model/pieces.js';
export type {
  FieldOfBattlePreview,
  FirePreview,
  MeleePreview,
  MovementRollPreview,
  MovePreview,
  RallyPreview,
} from './model/previews.js';
export type { FieldOfBattleRules } from './model/rules.js';
export type { FieldOfBattleState, FieldOfBattleView } from './model/state.js';
export type { Feature } from './model/terrain.js';
export type { FieldOfBattleErrorCode } from './refusals.js';
export { fieldOfBattle } from './ruleset.js';
export type {
  ArmyOptions,
  CommandOptions,
  FieldOfBattleOptions,
  Position,
  UnitOptions,
} from './setup/options.js';

export { battlefield, type BattlefieldMap } from './season/battlefields/battlefields.js';
export type { BattleReport, SeasonOfBattleAction } from './season/model/actions.js';
export type { SeasonOfBattleEvent } from './season/model/events.js';
export type { CampaignFrame as SeasonOfBattleDecision } from './season/model/frames.js';
export type { AttemptPreview, SeasonOfBattlePreview } from './season/model/game.js';
export type { Engagement, Leader, RosterUnit } from './season/model/pieces.js';
export type { SeasonOfBattleState, SeasonOfBattleView } from './season/model/state.js';
export type { CampaignMap, CampaignTables } from './season/model/tables.js';
export type { SeasonOfBattleErrorCode } from './season/refusals.js';
export { seasonOfBattle } from './season/ruleset.js';
export type {
  CampaignPosition,
  RosterOptions,
  SeasonOfBattleOptions,
} from './season/setup/options.js';
