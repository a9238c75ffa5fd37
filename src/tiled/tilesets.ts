import { bisectRight } from 'd3-array';
import { cachedByIdentity } from '../core/cache.js';
import { invalid } from '../core/codec/codec.js';
import { unknownName } from '../core/codec/names.js';
import { throwRefusal } from '../core/errors.js';
import { fileName, type Files } from './files.js';
import { tilesetCodec, type TilesetData } from './format.js';
import type { TiledSettings, TiledTile } from './map.js';

const FLIPPED_HORIZONTALLY = 0x80000000;
const FLIPPED_VERTICALLY = 0x40000000;
const ROTATED_60 = 0x20000000;
const ROTATED_120 = 0x10000000;

/** A global id without the four bits that flip and rotate its tile. It is 0 where there is no tile. */
export const withoutFlags = (gid: number): number => gid & 0x0fffffff;

/** The tilesets of a map. Each function takes a global id with its flags. */
export interface Tilesets {
  tile(gid: number): TiledTile;
  tilesetOf(gid: number): TilesetData | undefined;
  /** The map's global id for that of a template, which numbers its tileset in its own way. */
  renumbered(gid: number, tileset: TilesetData | undefined): number;
}

const stemOf = (path = ''): string => fileName(path).replace(/\.\w+$/, '');

const tilesById = cachedByIdentity(
  (tiles: TilesetData['tiles']) => new Map(tiles.map((tile) => [tile.id, tile])),
);

function opened(tileset: TilesetData, files: Files) {
  const { firstgid = 1, source } = tileset;
  const data = (source && files.open(source, 'tileset', tilesetCodec)) || tileset;
  return { ...data, firstgid, source: source ?? '', name: data.name ?? stemOf(source) };
}

type Tileset = ReturnType<typeof opened>;

/** The legend's table for each tileset, which it may call by its name or by that of its file. */
function legendsOf(tilesets: readonly Tileset[], legend: TiledSettings['legend'] = {}) {
  const namesOf = ({ name, source }: Tileset) => [name, stemOf(source), fileName(source)];
  const tables = Object.entries(legend).filter(([, entry]) => typeof entry !== 'string');
  return new Map(
    tables.flatMap(([name, table]) => {
      const named = tilesets.filter((tileset) => namesOf(tileset).includes(name));
      if (named.length > 0) return named.map((tileset) => [tileset, table] as const);
      const known = tilesets.map((tileset) => tileset.name);
      return throwRefusal(
        invalid('invalid-options', '/legend', unknownName('tileset', name, known)),
      );
    }),
  );
}

/** Opens a map's tilesets. One whose file is missing still has its name and its ids. */
export function readTilesets(
  listed: readonly TilesetData[],
  files: Files,
  legend: TiledSettings['legend'],
): Tilesets {
  const tilesets = listed.map((it) => opened(it, files)).sort((a, b) => a.firstgid - b.firstgid);
  const firstGids = tilesets.map(({ firstgid }) => firstgid);
  const byFile = new Map(tilesets.map((tileset) => [fileName(tileset.source), tileset]));
  const legends = legendsOf(tilesets, legend);
  const tilesetOf = (gid: number) => tilesets[bisectRight(firstGids, withoutFlags(gid)) - 1];

  function describe(flagged: number): TiledTile {
    const gid = withoutFlags(flagged);
    const tileset = tilesetOf(gid);
    const id = gid - (tileset?.firstgid ?? 1);
    const data = tileset && tilesById(tileset.tiles).get(id);
    const named = (tileset && legends.get(tileset)?.[id]) ?? legend?.[gid];
    return {
      gid,
      id,
      tileset: tileset?.name ?? '',
      terrain: typeof named === 'string' ? named : data?.class || data?.type || undefined,
      properties: data?.properties ?? {},
      flippedHorizontally: (flagged & FLIPPED_HORIZONTALLY) !== 0,
      flippedVertically: (flagged & FLIPPED_VERTICALLY) !== 0,
      rotation: (flagged & ROTATED_60 ? 60 : 0) + (flagged & ROTATED_120 ? 120 : 0),
    };
  }

  const known = new Map<number, TiledTile>();
  return {
    tilesetOf,
    tile(gid) {
      const tile = known.get(gid) ?? describe(gid);
      known.set(gid, tile);
      return tile;
    },
    renumbered(gid, { source = '', firstgid = 1 } = { tiles: [] }) {
      return gid - firstgid + (byFile.get(fileName(source))?.firstgid ?? firstgid);
    },
  };
}
