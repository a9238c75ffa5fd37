import type { JsonObject } from '../core/json.js';
import type { HexBoard } from '../hex/board.js';
import type { Hexside } from '../hex/hexsides.js';
import type { Labelling } from '../hex/labels.js';
import type { TileGeometry } from '../hex/pixels.js';

/** The terrain of tiles, by their ids. */
export type TerrainById = Readonly<Record<number, string>>;

/** The contents of a file: its text, its bytes, or its JSON once parsed. */
export type TiledFile = string | Uint8Array | ArrayBuffer | { readonly [member: string]: unknown };

/** What `readTiled` cannot learn from the map's own file. */
export interface TiledSettings {
  /**
   * The terrain of tiles, which overrides their classes. Under a tileset's name it goes by the ids
   * that Tiled shows, `{ land: { 0: 'clear' } }`. Otherwise it goes by the global ids in the map's
   * file, which count from 1: `{ 1: 'clear' }`.
   */
  readonly legend?: Readonly<Record<string, string | TerrainById>>;
  /** The tilesets and templates that the map refers to, by their file names. */
  readonly files?: Readonly<Record<string, TiledFile>>;
  /** How hexes are labelled. Without it they are `0605`, with more digits past 99. */
  readonly labelling?: Labelling;
}

/** A tile as it lies on the map. */
export interface TiledTile {
  /** Its number in the map's file, without the bits for flipping. */
  readonly gid: number;
  /** Its number in its tileset, as Tiled shows it. */
  readonly id: number;
  /** The name of its tileset, or of that one's file if the file was not given. */
  readonly tileset: string;
  /** From the legend, or else its class. */
  readonly terrain: string | undefined;
  readonly properties: JsonObject;
  readonly flippedHorizontally: boolean;
  readonly flippedVertically: boolean;
  /** Clockwise, in degrees: 0, 60, 120 or 180. */
  readonly rotation: number;
}

/** A layer of tiles. */
export interface TiledLayer {
  readonly name: string;
  readonly class: string;
  /** The names of the groups that it is in, outermost first. */
  readonly groups: readonly string[];
  readonly visible: boolean;
  readonly properties: JsonObject;
  /** The tile of each cell. */
  readonly tiles: readonly (TiledTile | undefined)[];
}

/** Something drawn on an object layer, and the hexes that it marks. */
export interface TiledObject {
  readonly id: number;
  readonly name: string;
  /** Its own, or else its template's or its tile's. It is `''` if there is none. */
  readonly class: string;
  /** The name of its layer. */
  readonly layer: string;
  readonly properties: JsonObject;
  /**
   * A `border` is a polyline along the edges of hexes, such as a river, and a `path` is one through
   * their centres, such as a road. An object whose template was not given is `unknown`, and marks nothing.
   */
  readonly kind: 'point' | 'tile' | 'area' | 'border' | 'path' | 'unknown';
  /** The label of the hex under a point, or under the middle of a tile or an area, if the board has it. */
  readonly hex: string | undefined;
  /** The cell of a point or a tile, those in an area, those on a path, or those on both sides of a border. */
  readonly cells: readonly number[];
  /** The hexsides that a border follows or a path crosses, in the order of drawing. */
  readonly hexsides: readonly Hexside[];
}

/** A hexagonal map from Tiled. */
export interface TiledMap {
  /** The hexes that have a tile in any layer, column by column. */
  readonly board: HexBoard;
  readonly labelling: Labelling;
  /** The terrain of each cell: that of its topmost tile that has any. */
  readonly terrain: readonly (string | undefined)[];
  /** The layers of tiles, from the bottom up. */
  readonly layers: readonly TiledLayer[];
  /** The objects of all object layers, from the bottom up. */
  readonly objects: readonly TiledObject[];
  readonly properties: JsonObject;
  /** Where the hexes are in Tiled's pixels, for `hexAtPoint`, `centreOf` and `cornersOf`. */
  readonly geometry: TileGeometry;
  /** The tilesets and templates that the map refers to, and that were not in `files`. */
  readonly missingFiles: readonly string[];
  /** The cell at the coordinates that Tiled's status bar shows. */
  cellAtTile(x: number, y: number): number | undefined;
}
