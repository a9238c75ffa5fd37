/* What `sandtable/render` has that knows no game. */

export { changesBetween, type SceneChanges } from './changes.js';
export type { HexPainter } from './hex-map.js';
/** The parts of a picture: hexes, counters, any other element, and the frame around them. */
export * as svg from './namespace.js';
export type { Picking } from './picking.js';
export type { Place, PlaceId, PointPlace } from './places.js';
export { renderScene, type PictureSettings } from './scene/draw.js';
export type { Attributes, Markup } from './svg.js';
