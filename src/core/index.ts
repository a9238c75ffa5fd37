/**
 * The contract that every ruleset keeps, matches and saves, and the kit for writing a ruleset.
 *
 * @module sandtable
 */

export { left, right, type Either } from 'fp-ts/lib/Either.js';

export { cachedByIdentity } from './cache.js';
export type { Codec, TypeOf } from './codec/codec.js';
export * as codec from './codec/namespace.js';
export type { Fields, Flat, Optional, Shape, Variant } from './codec/objects.js';
export { overlayOptions, patchTable, type Patch } from './codec/patch.js';
export type { Dice, Die, Roll } from './dice/dice.js';
export { drawingCodec, signsOf, type Drawing, type Legend } from './drawing.js';
export type { Definition, RulesetOf, ViewHeader } from './engine/definition.js';
export type { ActionRules, ActionTable, FrameRules, Referee } from './engine/frames.js';
export type { ActionOf, EngineState, ErrorOf, FrameOf, Game, PlainPreview } from './engine/game.js';
export { itsPlayer, leaveFrame, planned, type PlannedRules } from './engine/frames.js';
export type { LookupsOf } from './engine/game.js';
export { hasLegal } from './engine/listing.js';
export { menu, type Menu } from './engine/menus.js';
export { describeResult, resignation } from './engine/ending.js';
export { eventVariants, stateFields, viewFields } from './engine/fields.js';
export { capitalised, inWords, listed } from './english.js';
export {
  catchRefusal,
  isRuleError,
  orThrow,
  refusal,
  required,
  type CoreErrorCode,
  type RuleError,
} from './errors.js';
export { createGrid, HEADINGS, squareCodec, type Heading, type SquareGrid } from './grid.js';
export { extend } from './house/extend.js';
export type { HouseRule, HouseRules, VariantOf } from './house/rule.js';
export type { Idle } from './idle-settings.js';
export { parseJson } from './json-text.js';
export type { Json, JsonObject } from './json.js';
export { defineGame, defineRuleset } from './kit/define-game.js';
export type {
  ActionDesign,
  FrameDesign,
  GameDesign,
  GameFields,
  GameOf,
  GameRules,
  OptionsOf,
  WithRules,
} from './kit/design.js';
export { LIMITS } from './limits.js';
export {
  history,
  matchFrom,
  play,
  startMatch,
  viewLog,
  type Entry,
  type Match,
} from './match/match.js';
export { redo, rewind, takeBack } from './match/going-back.js';
export { replay } from './match/replay.js';
export { loadMatch, savedNotes, savedRuleset, saveMatch } from './match/save.js';
export { undo } from './match/undo.js';
export { oddsColumn } from './combat/odds-columns.js';
export { noOptionalRules } from './no-optional-rules.js';
/** Checks for a `setup`. Those that refuse an option throw, so run them inside `catchRefusal`. */
export * as optionChecks from './option-checks.js';
export type { Flaw } from './option-errors.js';
export {
  optionalRuleFor,
  ruleCatalogue,
  type HookLists,
  type OptionalRule,
  type OptionalRuleInfo,
  type RuleCatalogue,
  type RuleSelection,
  type RulesInForce,
} from './optional-rules.js';
export { adopted } from './ownership.js';
export { pathTo, type Reached, type Walk } from './paths.js';
export { chanceText, counted } from './previews.js';
export type { Prompt, PromptFacts, PromptsIn, Subject } from './prompt-facts.js';
export { prompter } from './prompts.js';
export { createRandom, type Random, type Rng, type Seed } from './random.js';
export { refuser, type RefusalsIn } from './refusals.js';
export { codesIn, matrixCodec, resultCodes, type ResultMatrix } from './combat/result-tables.js';
export type {
  ActionFilter,
  BaseAction,
  BaseEvent,
  BaseState,
  BaseView,
  Decoder,
  Outcome,
  Provenance,
  Result,
  Ruleset,
  Scenario,
  Simulation,
  Step,
} from './ruleset.js';
export type { OpenTable, Scene, SceneCell, SceneField, SceneHexside, ScenePiece } from './scene.js';
export { actionsIn, choicesOf, type Choice, type ChoiceStep } from './seat/choices.js';
export { playAs, undoAs } from './seat/play-as.js';
export { playForced } from './seat/play-forced.js';
export { caughtUp, type Seat } from './seat/client.js';
export { seatView, type LeanSeatView, type SeatView } from './seat/seat-view.js';
export { undecided, type Picks } from './secret-choice.js';
export { secretSeed } from './secret-seed.js';
export { chanceOf, oddsOf, type Chance, type Throw } from './combat/odds.js';
export {
  opposedOdds,
  opposedRoll,
  passChance,
  poolRoll,
  tableRoll,
  thresholdRoll,
  totalOdds,
  type Contestant,
  type Opposed,
  type Tested,
} from './combat/rolls.js';
export {
  findById,
  numberOf,
  occupantsOf,
  ownPiece,
  pieceAt,
  pieceById,
  placePiece,
  removePiece,
} from './pieces.js';
