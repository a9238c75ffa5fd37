import { invalid } from '../core/codec/codec.js';
import { throwRefusal } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { createBoard, type BoardPlan, type HexBoard } from '../hex/board.js';
import { fromOffset, type Grid, type Offset } from '../hex/grid.js';
import { paddedLabels, type Labelling } from '../hex/labels.js';
import { centreOf, type Point, type TileGeometry } from '../hex/pixels.js';
import type { MapData } from './format.js';
import type { TiledMap } from './map.js';
import { allowance, refuseInvalid } from './refusals.js';

/** A board, and where it lies among Tiled's coordinates and pixels. */
export type Layout = Pick<TiledMap, 'board' | 'labelling' | 'geometry' | 'cellAtTile'>;

/** Each place that has a tile in any layer, column by column. */
function placesOf(layers: readonly (readonly Point[])[]): Point[] {
  const count = allowance(LIMITS.cells, 'hexes');
  const places = new Map<string, Point>();
  for (const place of layers.flat()) {
    const key = `${place.x},${place.y}`;
    if (places.has(key)) continue;
    count(1);
    places.set(key, place);
  }
  return [...places.values()].sort((a, b) => a.x - b.x || a.y - b.y);
}

/** `first` is the tile in column 1 and row 1. Tiled counts from 0, so its odd lines are often even ones here. */
function gridOf({ staggeraxis, staggerindex }: MapData, first: Point): Grid {
  const isFlat = staggeraxis === 'x';
  const isFirstEven = (isFlat ? first.x : first.y) % 2 === 0;
  const isFirstShifted = isFirstEven === (staggerindex === 'even');
  return { orientation: isFlat ? 'flat' : 'pointy', shifted: isFirstShifted ? 'odd' : 'even' };
}

/** Before version 1.10.1, Tiled rounded a tile's size down to an even number. */
function drawsEvenTiles({ tiledversion }: MapData): boolean {
  const [major, minor = 0, patch = 0] = tiledversion?.split('.').map(Number) ?? [];
  return major === 1 && (minor < 10 || (minor === 10 && patch < 1));
}

/** Tiled draws on whole pixels, so a hex may be smaller than its tile. Over many hexes, that adds up. */
function shapeOf(map: MapData, { orientation }: Grid): TileGeometry {
  const side = map.hexsidelength ?? 0;
  function drawn(size: number, straight: number): number {
    const usable = drawsEvenTiles(map) ? size - (size % 2) : size;
    return 2 * Math.trunc((usable - straight) / 2) + straight;
  }
  const width = drawn(map.tilewidth, orientation === 'flat' ? side : 0);
  const height = drawn(map.tileheight, orientation === 'flat' ? 0 : side);
  return { orientation, width, height, side };
}

/** The centre of Tiled's tile (0, 0), which is half a hex further on if its line is shifted. */
function firstCentreOf({ staggerindex }: MapData, { orientation, width, height }: TileGeometry) {
  const isShifted = staggerindex === 'even';
  return {
    x: isShifted && orientation === 'pointy' ? width : width / 2,
    y: isShifted && orientation === 'flat' ? height : height / 2,
  };
}

function labellingFor(offsets: readonly Offset[]): Labelling {
  const largest = offsets.reduce((most, { column, row }) => Math.max(most, column, row), 99);
  return paddedLabels(String(largest).length);
}

function boardOf(plan: BoardPlan): HexBoard {
  try {
    return createBoard(plan);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return throwRefusal(invalid('invalid-options', '/labelling', error.message));
  }
}

/** The board of some layers' tiles. `shift` is how far the bottom layer is drawn from Tiled's grid. */
export function layoutOf(
  map: MapData,
  layers: readonly (readonly Point[])[],
  shift: Point,
  chosen: Labelling | undefined,
): Layout {
  const places = placesOf(layers);
  if (places.length === 0) refuseInvalid('the map has no tiles. Paint its hexes on a tile layer.');
  const first = {
    x: places.reduce((least, { x }) => Math.min(least, x), 0),
    y: places.reduce((least, { y }) => Math.min(least, y), 0),
  };
  const offsetOf = ({ x, y }: Point): Offset => ({ column: x - first.x + 1, row: y - first.y + 1 });

  const grid = gridOf(map, first);
  const offsets = places.map(offsetOf);
  const labelling = chosen ?? labellingFor(offsets);
  const board = boardOf({ grid, labelling, offsets });
  const hexAtTile = (x: number, y: number) => fromOffset(offsetOf({ x, y }), grid);

  const shape = shapeOf(map, grid);
  const [wanted, found] = [firstCentreOf(map, shape), centreOf(hexAtTile(0, 0), shape)];
  const origin = { x: shift.x + wanted.x - found.x, y: shift.y + wanted.y - found.y };

  return {
    board,
    labelling,
    geometry: { ...shape, origin },
    cellAtTile: (x, y) => board.cellAt(hexAtTile(x, y)),
  };
}
