/**
 * Reads hexagonal maps that were drawn in the Tiled editor.
 *
 * @module sandtable/tiled
 */

export type {
  TerrainById,
  TiledFile,
  TiledLayer,
  TiledMap,
  TiledObject,
  TiledSettings,
  TiledTile,
} from './map.js';
export { readTiled } from './read.js';
export type { TiledErrorCode } from './refusals.js';
