import { decode } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { drawingCodec, signsOf } from '../../core/drawing.js';
import { listed } from '../../core/english.js';
import { orThrow } from '../../core/errors.js';
import { refuseOption } from '../../core/option-errors.js';
import type { HexBoard } from '../board.js';
import { hexsideCodec, labelCodec } from '../codecs.js';
import type { Grid } from '../grid.js';
import { hexsideLabel, type Hexside } from '../hexsides.js';
import { numericLabels, type Labelling } from '../labels.js';
import type { Named } from './tables.js';

/** A map as a state keeps it. */
export interface HexMap {
  readonly grid: Grid;
  /** The terrain of each hex, by its label. */
  readonly hexes: Named<string>;
  /** For each feature, the hexsides that have it: `{ river: ['0203|0303'] }`. */
  readonly hexsides: Named<readonly string[]>;
}

/** A map drawn in text, with a line for each row and spaces between the signs. */
export interface DrawnMap {
  readonly rows: string | readonly string[];
  /** The terrain of each sign, in lower case, or `null` for a hole in the map. */
  readonly legend: Named<string | null>;
  /** By default the hexes are flat-topped, and the odd columns lie lower. */
  readonly grid?: Grid;
  /** By default `numericLabels`. */
  readonly labelling?: Labelling;
  readonly hexsides?: HexMap['hexsides'];
}

/** A map on a board, such as `readTiled` gives. */
export interface BoardMap {
  readonly board: HexBoard;
  readonly labelling: Labelling;
  /** For each cell. */
  readonly terrain: readonly (string | undefined)[];
  /** The `class` of each is the feature on its hexsides. One without a class is left out. */
  readonly objects?: readonly { readonly class: string; readonly hexsides: readonly Hexside[] }[];
  /** The tile of each cell, from the bottom up, so that an error can name one without terrain. */
  readonly layers?: readonly {
    readonly tiles: readonly ({ readonly id: number; readonly tileset: string } | undefined)[];
  }[];
  /** The files that would have given the tiles their classes. */
  readonly missingFiles?: readonly string[];
}

/** The codec of a map whose hexes are labelled in some way. */
export function mapCodec(labelling: Labelling): c.Codec<HexMap> {
  return c.object({
    grid: c.object({
      orientation: c.oneOf('orientation', ['flat', 'pointy']),
      shifted: c.oneOf('shift', ['odd', 'even']),
    }),
    hexes: c.record(labelCodec(labelling), c.text),
    hexsides: c.record(c.text, c.array(hexsideCodec(labelling))),
  });
}

/** The labelling of a map in either form. */
export const labellingOf = (map: DrawnMap | BoardMap): Labelling => map.labelling ?? numericLabels;

/** Says which tiles need a terrain, and how to give it. */
function refuseBare(
  { board, layers = [], missingFiles = [] }: BoardMap,
  cells: readonly number[],
): never {
  const tiles = cells.flatMap((cell) => layers.find(({ tiles }) => tiles[cell])?.tiles[cell] ?? []);
  const problem = `the hex ${board.label(cells[0] ?? 0)} has no terrain.`;
  const [first] = tiles;
  if (!first) return refuseOption('/map', problem);

  const ids = new Set(tiles.filter(({ tileset }) => tileset === first.tileset).map(({ id }) => id));
  const numbers = [...ids].sort((a, b) => a - b).join(', ');
  const files = listed(missingFiles.map((file) => `"${file}"`));
  const remedy =
    missingFiles.length > 0
      ? `Pass ${files} to readTiled in \`files\``
      : 'Give each a class in Tiled';
  const legend = `{ ${JSON.stringify(first.tileset)}: { ${first.id}: "clear" } }`;
  return refuseOption(
    '/map',
    `${problem} These tiles of "${first.tileset}" have none: ${numbers}. ${remedy}, or name them in a \`legend\`, such as ${legend}.`,
  );
}

function fromBoard(map: BoardMap): object {
  const { board, terrain, objects = [] } = map;
  const hexsides = new Map<string, string[]>();
  for (const object of objects) {
    if (object.class === '' || object.hexsides.length === 0) continue;
    const labels = object.hexsides.map((hexside) => hexsideLabel(board, hexside));
    hexsides.set(object.class, [...new Set([...(hexsides.get(object.class) ?? []), ...labels])]);
  }
  const hexes = board.cells.map((cell) => [board.label(cell), terrain[cell]] as const);
  const bare = board.cells.filter((cell) => terrain[cell] === undefined);
  if (bare.length > 0) refuseBare(map, bare);
  return {
    grid: board.grid,
    hexes: Object.fromEntries(hexes),
    hexsides: Object.fromEntries(hexsides),
  };
}

function fromDrawing(map: DrawnMap): object {
  const { rows, legend, grid, labelling, hexsides, ...stray } = map;
  const signs = c.record(c.text, c.nullable(c.text));
  const terrain = orThrow(decode(signs, legend, 'invalid-options', '/map/legend'));
  const labelOf = (column: number, row: number) =>
    labellingOf(map).format({ column: column + 1, row: row + 1 });
  const codec = drawingCodec({
    knows: (sign) => Object.hasOwn(terrain, sign),
    summary: Object.keys(terrain).join(' '),
    labelOf,
  });
  const hexes = signsOf(orThrow(decode(codec, rows, 'invalid-options', '/map/rows'))).flatMap(
    (line, row) => line.map((sign, column) => [labelOf(column, row), terrain[sign]] as const),
  );
  return {
    ...stray,
    grid: grid ?? { orientation: 'flat', shifted: 'odd' },
    hexes: Object.fromEntries(hexes.filter(([, name]) => name !== null)),
    hexsides: hexsides ?? {},
  };
}

/** A map in either form as data. It throws a refusal at a mistake. */
export function mapOf(map: DrawnMap | BoardMap): HexMap {
  const data = 'board' in map ? fromBoard(map) : fromDrawing(map);
  return orThrow(decode(mapCodec(labellingOf(map)), data, 'invalid-options', '/map'));
}
