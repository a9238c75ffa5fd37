import { sum } from 'd3-array';
import type { Either } from 'fp-ts/lib/Either.js';
import { shown } from '../core/codec/codec.js';
import { catchRefusal, required, type RuleError } from '../core/errors.js';
import { filesOf, parseFile } from './files.js';
import { mapCodec, orientationCodec, type MapData } from './format.js';
import { chunksOf, flattened, placedOn, type Layer, type Placed } from './layers.js';
import { layoutOf, type Layout } from './layout.js';
import type { TiledFile, TiledLayer, TiledMap, TiledSettings, TiledTile } from './map.js';
import { readObjects } from './objects.js';
import { allowance, decoded, refuseUnsupported, type TiledErrorCode } from './refusals.js';
import { checkedSettings } from './settings.js';
import { readTilesets, type Tilesets } from './tilesets.js';

/** In all layers together. The first counts the empty places too. */
const MOST_PLACES = 4_000_000;
const MOST_TILES = 1_000_000;

function hexagonalMap(input: unknown): MapData {
  const data = parseFile(input, 'map', 'the map');
  const { orientation } = decoded(orientationCodec, data, 'the map');
  if (orientation === 'hexagonal') return decoded(mapCodec, data, 'the map');
  const message = `The map's orientation is ${shown(orientation)}, and only hexagonal maps can be read. In Tiled, open Map > Map Properties, set Orientation to Hexagonal (Staggered), and save again.`;
  return refuseUnsupported('orientation', orientation, message);
}

function tilesOn(layers: readonly Layer[], isEndless: boolean): Placed[][] {
  const chunks = layers.flatMap(({ data }) => chunksOf(data, isEndless));
  const places = sum(chunks, ({ width, height }) => width * height);
  allowance(MOST_PLACES, 'places for tiles in its layers')(places);
  const count = allowance(MOST_TILES, 'tiles in its layers');
  return layers.map(({ data }) => placedOn(data, isEndless, count));
}

function layerOn(layout: Layout, layer: Layer, placed: Placed[], tilesets: Tilesets): TiledLayer {
  const tiles = layout.board.cells.map((): TiledTile | undefined => undefined);
  for (const { x, y, gid } of placed) tiles[required(layout.cellAtTile(x, y))] = tilesets.tile(gid);
  const { name, groups, visible, data } = layer;
  return {
    name,
    class: data.class ?? '',
    groups,
    visible,
    properties: data.properties ?? {},
    tiles,
  };
}

function read(input: unknown, settings: TiledSettings): TiledMap {
  const map = hexagonalMap(input);
  const files = filesOf(settings.files);
  const tilesets = readTilesets(map.tilesets ?? [], files, settings.legend);
  const allLayers = flattened(map.layers);
  const tileLayers = allLayers.filter(({ data }) => data.type === 'tilelayer');

  const placed = tilesOn(tileLayers, map.infinite ?? false);
  const ground = tileLayers[placed.findIndex((tiles) => tiles.length > 0)];
  const layout = layoutOf(map, placed, ground?.shift ?? { x: 0, y: 0 }, settings.labelling);
  const { cells } = layout.board;
  allowance(MOST_PLACES, 'places for tiles in its layers')(cells.length * tileLayers.length);

  const layers = tileLayers.map((it, at) => layerOn(layout, it, required(placed[at]), tilesets));
  const terrainOf = (cell: number) =>
    layers.findLast(({ tiles }) => tiles[cell]?.terrain !== undefined)?.tiles[cell]?.terrain;
  const objects = readObjects(allLayers, { ...layout, tilesets, files });

  return {
    ...layout,
    terrain: cells.map(terrainOf),
    layers,
    objects,
    properties: map.properties ?? {},
    missingFiles: files.missing(),
  };
}

/**
 * Reads a hexagonal map from the text, the bytes or the parsed JSON of a `.tmx` or `.tmj` file. The board
 * has each hex with a tile in any layer.
 */
export function readTiled(
  input: TiledFile,
  settings: TiledSettings = {},
): Either<RuleError<TiledErrorCode>, TiledMap> {
  return catchRefusal(() => read(input, checkedSettings(settings)));
}
