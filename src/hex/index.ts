/**
 * Hex coordinates, printed labels, boards, hexsides, paths and pixel positions.
 *
 * @module sandtable/hex
 */

export { pathTo, type Reached, type Walk } from '../core/paths.js';
export { cellsAround, createBoard, rectangle, type BoardPlan, type HexBoard } from './board.js';
export {
  DIRECTIONS,
  disc,
  distance,
  hex,
  line,
  neighbours,
  ring,
  rotate,
  translate,
  type Hex,
} from './coordinates.js';
export { hexsideCodec, labelCodec } from './codecs.js';
export { fromOffset, toOffset, type Grid, type Offset, type Orientation } from './grid.js';
export {
  findHexside,
  hexsideFeatures,
  hexsideLabel,
  type Hexside,
  type HexsideFeatures,
} from './hexsides.js';
export {
  defineHexGame,
  type HexDesign,
  type HexExtras,
  type HexGame,
  type HexKitFor,
  type HexRuleset,
  type WithHexFields,
} from './kit/define-hex-game.js';
export type {
  HexCounter,
  HexFields,
  HexPosition,
  HexReinforcement,
  HexState,
  HexTable,
  HexUnit,
} from './kit/fields.js';
export { hexKit, type HexData, type HexKit } from './kit/kit.js';
export type { CombatFacts, HexLookups, HexRules, StepFacts } from './kit/lookups.js';
export type { BoardMap, DrawnMap, HexMap } from './kit/map.js';
export type { MovePreview } from './kit/movement.js';
export type { AttackPreview } from './kit/odds.js';
export type { HexErrorCode } from './kit/refusals.js';
export type {
  GroundEffects,
  HexsideEffects,
  HexTables,
  HexUnitType,
  MoveCost,
} from './kit/tables.js';
export type { HexReferee } from './kit/units.js';
export { letteredLabels, numericLabels, paddedLabels, type Labelling } from './labels.js';
export {
  centreOf,
  cornersOf,
  hexAtPoint,
  sideBetween,
  type Geometry,
  type Point,
  type TileGeometry,
} from './pixels.js';
export { retreatPaths } from './retreat.js';
export { fieldOfView, lineOfSight, type SightRule } from './sight.js';
export { hasRoom, stacksOf, type StackingRule, type Stacks } from './stacking.js';
export { supplySources, type SupplyRule } from './supply.js';
export { breachOf, withinZone, zoneOfControl, type Zone, type ZoneBreach } from './zoc.js';
