import { decode } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { drawingCodec, signsOf } from '../../core/drawing.js';
import { orThrow } from '../../core/errors.js';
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

function fromBoard({ board, terrain, objects = [] }: BoardMap): object {
  const hexsides = new Map<string, string[]>();
  for (const object of objects) {
    if (object.class === '' || object.hexsides.length === 0) continue;
    const labels = object.hexsides.map((hexside) => hexsideLabel(board, hexside));
    hexsides.set(object.class, [...new Set([...(hexsides.get(object.class) ?? []), ...labels])]);
  }
  const hexes = board.cells.map((cell) => [board.label(cell), terrain[cell]]);
  const bare = hexes.find(([, name]) => name === undefined);
  if (bare) {
    throw new TypeError(
      `Invalid definition at /map: the hex ${bare[0]} has no terrain. Give its tile a class, or name it in the legend.`,
    );
  }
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
    (line, row) => line.map((sign, column) => [labelOf(column, row), terrain[sign]]),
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
