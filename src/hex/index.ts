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
