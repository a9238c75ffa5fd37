/**
 * Field of Battle: the tabletop game, its arithmetic for play on a real table, and its campaign.
 *
 * @module sandtable/fieldofbattle
 */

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
} from './calculator/calculator.js';
export type {
  FireSituation,
  MeleeSituation,
  MovementSituation,
  RallySituation,
} from './calculator/situations.js';
export { periods } from './data/periods.js';
export type { FieldOfBattleAction } from './model/actions.js';
export type { FieldOfBattleEvent } from './model/events.js';
export type {
  FieldOfBattleAttackFacts,
  FieldOfBattleGroundFacts,
  FieldOfBattleHooks,
  FieldOfBattleMoveFacts,
  FieldOfBattleRollFacts,
  FieldOfBattleUnitFacts,
} from './model/house-hooks.js';
export type { FieldOfBattlePreview } from './model/previews.js';
export type { FieldOfBattleState, FieldOfBattleView } from './model/state.js';
export type { FieldOfBattlePrompt } from './prompt.js';
export type { FieldOfBattleErrorCode, FieldOfBattleRefusal } from './refusals.js';
export { fieldOfBattle } from './ruleset.js';
export type { FieldOfBattleOptions } from './setup/options.js';

export { battlefield, type BattlefieldMap } from './season/battlefields/battlefields.js';
export type { SeasonOfBattleAction } from './season/model/actions.js';
export type { SeasonOfBattleEvent } from './season/model/events.js';
export type { SeasonOfBattlePreview } from './season/model/game.js';
export type { SeasonOfBattleState, SeasonOfBattleView } from './season/model/state.js';
export type { SeasonOfBattlePrompt } from './season/prompts/messages.js';
export type { SeasonOfBattleErrorCode, SeasonOfBattleRefusal } from './season/refusals.js';
export { seasonOfBattle } from './season/ruleset.js';
export type { SeasonOfBattleOptions } from './season/setup/options.js';
export { fieldOfBattleToolkit } from './toolkit.js';
export { seasonOfBattleToolkit } from './season/toolkit.js';
