import { encloses, sine } from '../core/plane.js';
import type { Point, TileGeometry } from '../hex/pixels.js';
import type { ObjectData, TilesetData } from './format.js';

/** Where an object lies, in the map's pixels. */
export type Shape =
  | { readonly kind: 'point' | 'tile'; readonly middle: Point }
  | { readonly kind: 'line'; readonly points: readonly Point[] }
  | Area;

/** A rectangle, an ellipse or a polygon. */
export interface Area {
  readonly kind: 'area';
  readonly middle: Point;
  /** The corners of a polygon that holds all of it. */
  readonly points: readonly Point[];
  holds(point: Point): boolean;
}

/** An object's points are given from its own position, about which it may be turned clockwise. */
function frameOf({ x = 0, y = 0, rotation = 0 }: ObjectData, shift: Point) {
  const degrees = rotation - 360 * Math.round(rotation / 360);
  const [sin, cos] = [sine(degrees), sine(90 - Math.abs(degrees))];
  const [left, top] = [x + shift.x, y + shift.y];
  return {
    toMap: (own: Point): Point => ({
      x: left + own.x * cos - own.y * sin,
      y: top + own.x * sin + own.y * cos,
    }),
    toOwn: (point: Point): Point => ({
      x: (point.x - left) * cos + (point.y - top) * sin,
      y: (point.y - top) * cos - (point.x - left) * sin,
    }),
  };
}

/** A tile's position is its bottom left corner, unless its tileset aligns it otherwise. */
function middleOfTile(object: ObjectData, tileset: TilesetData | undefined, hex: TileGeometry) {
  const own = { width: tileset?.tilewidth || hex.width, height: tileset?.tileheight || hex.height };
  const [width, height] = [object.width || own.width, object.height || own.height];
  const { objectalignment = 'unspecified', tileoffset: { x = 0, y = 0 } = {} } = tileset ?? {};
  const alignment = objectalignment === 'unspecified' ? 'bottomleft' : objectalignment;
  const towards = (low: string, high: string): number =>
    Number(alignment.includes(low)) - Number(alignment.includes(high));
  return {
    x: width * (towards('left', 'right') / 2 + x / own.width),
    y: height * (towards('top', 'bottom') / 2 + y / own.height),
  };
}

function middleOf(points: readonly Point[]): Point {
  return {
    x: points.reduce((total, { x }) => total + x, 0) / points.length,
    y: points.reduce((total, { y }) => total + y, 0) / points.length,
  };
}

function areaOf(object: ObjectData, { toMap, toOwn }: ReturnType<typeof frameOf>): Area {
  const { width = 0, height = 0, polygon = [] } = object;
  const box = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  const points = (polygon.length > 0 ? polygon : box).map(toMap);

  function holds(point: Point): boolean {
    if (!object.ellipse) return encloses(points, point);
    const own = toOwn(point);
    const [x, y] = [(2 * own.x) / width - 1, (2 * own.y) / height - 1];
    return x * x + y * y <= 1;
  }

  return { kind: 'area', middle: middleOf(points), points, holds };
}

/** The shape of an object on a layer that is drawn `shift` away from the grid. */
export function shapeOf(
  object: ObjectData,
  shift: Point,
  tileset: TilesetData | undefined,
  geometry: TileGeometry,
): Shape {
  const frame = frameOf(object, shift);
  const { gid, polyline, polygon, width, height } = object;
  if (gid) return { kind: 'tile', middle: frame.toMap(middleOfTile(object, tileset, geometry)) };
  if (polyline) return { kind: 'line', points: polyline.map(frame.toMap) };
  const isArea = !object.point && (polygon || width || height);
  return isArea ? areaOf(object, frame) : { kind: 'point', middle: frame.toMap({ x: 0, y: 0 }) };
}
