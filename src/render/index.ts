/* What `sandtable/render` has that knows no game. */

export type { HexPainter } from './hex-map.js';
/** The parts of a picture: hexes, counters, any other element, and the frame around them. */
export * as svg from './namespace.js';
export type { Place } from './places.js';
export type { Attributes, Markup } from './svg.js';
