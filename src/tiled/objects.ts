import { range } from 'd3-array';
import type { Hex } from '../hex/coordinates.js';
import { fromOffset, toOffset } from '../hex/grid.js';
import type { Hexside } from '../hex/hexsides.js';
import { centreOf, hexAtPoint, type Point } from '../hex/pixels.js';
import type { Files } from './files.js';
import { templateCodec, type ObjectData } from './format.js';
import type { Layer } from './layers.js';
import type { Layout } from './layout.js';
import { lengthOf, traceLine } from './lines.js';
import type { TiledObject } from './map.js';
import { allowance } from './refusals.js';
import { shapeOf, type Area, type Shape } from './shapes.js';
import type { Tilesets } from './tilesets.js';

/** What objects are read against. */
export interface Surroundings extends Layout {
  readonly tilesets: Tilesets;
  readonly files: Files;
}

/** Each counts the work that objects take, and refuses the map when there is too much. */
interface Allowances {
  readonly alongLines: (count: number) => void;
  readonly inAreas: (count: number) => void;
}

type Marks = Pick<TiledObject, 'kind' | 'hex' | 'cells' | 'hexsides'>;

const UNKNOWN: Marks = { kind: 'unknown', hex: undefined, cells: [], hexsides: [] };

/** Some cells, among which are all whose centres lie between the points. */
function cellsNear(points: readonly Point[], { board, geometry }: Layout): readonly number[] {
  const offsets = points.map((point) => toOffset(hexAtPoint(point, geometry), board.grid));
  const spanOf = (values: number[]) => [Math.min(...values) - 1, Math.max(...values) + 2] as const;
  const [left, right] = spanOf(offsets.map(({ column }) => column));
  const [top, bottom] = spanOf(offsets.map(({ row }) => row));
  if ((right - left) * (bottom - top) > board.cells.length) return board.cells;
  return range(left, right).flatMap((column) =>
    range(top, bottom).flatMap(
      (row) => board.cellAt(fromOffset({ column, row }, board.grid)) ?? [],
    ),
  );
}

function cellsIn(area: Area, layout: Layout, { inAreas }: Allowances): number[] {
  const near = cellsNear(area.points, layout);
  inAreas((near.length + 1) * area.points.length);
  return near.filter((cell) => area.holds(centreOf(layout.board.hex(cell), layout.geometry)));
}

function marksOfLine(points: readonly Point[], layout: Layout, { alongLines }: Allowances): Marks {
  const { board, geometry } = layout;
  alongLines(lengthOf(points, geometry));
  const { kind, sides } = traceLine(points, geometry);
  const cellsAt = (hexes: readonly Hex[]) => hexes.flatMap((place) => board.cellAt(place) ?? []);

  const hexsides = new Map<string, Hexside>();
  for (const [a, b] of sides.map(cellsAt)) {
    if (a === undefined || b === undefined || hexsides.has(`${b}|${a}`)) continue;
    hexsides.set(`${a}|${b}`, [a, b]);
  }
  const start = kind === 'path' ? points.slice(0, 1).map((it) => hexAtPoint(it, geometry)) : [];
  const cells = [...new Set(cellsAt(sides.length > 0 ? sides.flat() : start))];
  return { kind, hex: undefined, cells, hexsides: [...hexsides.values()] };
}

function marksOf(shape: Shape, layout: Layout, allowances: Allowances): Marks {
  if (shape.kind === 'line') return marksOfLine(shape.points, layout, allowances);
  const cell = layout.board.cellAt(hexAtPoint(shape.middle, layout.geometry));
  const inside = shape.kind === 'area' ? cellsIn(shape, layout, allowances) : [];
  if (cell === undefined) return { kind: shape.kind, hex: undefined, cells: inside, hexsides: [] };
  const cells = inside.length > 0 ? inside : [cell];
  return { kind: shape.kind, hex: layout.board.label(cell), cells, hexsides: [] };
}

/** An object with all that it takes from its template, unless that file is missing. */
function completed(object: ObjectData, { files, tilesets }: Surroundings): ObjectData | undefined {
  if (!object.template) return object;
  const template = files.open(object.template, 'template', templateCodec);
  if (!template) return undefined;
  const { gid, properties } = template.object;
  return {
    ...template.object,
    ...(gid && { gid: tilesets.renumbered(gid, template.tileset) }),
    ...object,
    class: object.class || object.type || template.object.class || template.object.type || '',
    properties: { ...properties, ...object.properties },
  };
}

/** The objects of all layers, each with the hexes and hexsides that it marks. */
export function readObjects(layers: readonly Layer[], map: Surroundings): TiledObject[] {
  const allowances = {
    alongLines: allowance(200_000, 'hexes along its polylines'),
    inAreas: allowance(20_000_000, 'hexes times corners in its areas'),
  };
  const countProperties = allowance(1_000_000, 'properties on its objects');

  function readObject(given: ObjectData, layer: Layer): TiledObject {
    const whole = completed(given, map);
    const object = whole ?? given;
    const tile = object.gid ? map.tilesets.tile(object.gid) : undefined;
    const tileset = map.tilesets.tilesetOf(object.gid ?? 0);
    const shape = whole && shapeOf(whole, layer.shift, tileset, map.geometry);
    const properties = { ...tile?.properties, ...object.properties };
    countProperties(Object.keys(properties).length);
    return {
      id: object.id ?? 0,
      name: object.name ?? '',
      class: object.class || object.type || tile?.terrain || '',
      layer: layer.name,
      properties,
      ...(shape ? marksOf(shape, map, allowances) : UNKNOWN),
    };
  }

  return layers.flatMap((layer) => (layer.data.objects ?? []).map((it) => readObject(it, layer)));
}
