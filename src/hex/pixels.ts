import { DIRECTIONS, hex, rotate, translate, type Hex } from './coordinates.js';
import type { Orientation } from './grid.js';

/** A place on a screen: `x` grows to the right, `y` downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How regular hexes are drawn. */
export interface Geometry {
  readonly orientation: Orientation;
  /** From a hex's centre to a corner. */
  readonly radius: number;
  /** The centre of hex (0, 0). Without it, that is the point (0, 0). */
  readonly origin?: Point;
}

/** How hexes of any proportions are drawn, such as those of a set of tiles. */
export interface TileGeometry {
  readonly orientation: Orientation;
  readonly width: number;
  readonly height: number;
  /** The length of a flat hex's top, or of a pointy hex's upright side. */
  readonly side: number;
  /** The centre of hex (0, 0). Without it, that is the point (0, 0). */
  readonly origin?: Point;
}

type AnyGeometry = Geometry | TileGeometry;

const ROOT_3 = Math.sqrt(3);
const ZERO: Point = { x: 0, y: 0 };

/** Hexes stand in lines: columns if they are flat, and rows if pointy. Each is measured by its line. */
interface Measures {
  /** From corner to corner, across the line. */
  readonly across: number;
  /** From side to side, along the line. */
  readonly along: number;
  readonly side: number;
  /** From one line to the next. */
  readonly spacing: number;
}

function measuresOf(geometry: AnyGeometry): Measures {
  if ('radius' in geometry) {
    const { radius } = geometry;
    return { across: 2 * radius, along: radius * ROOT_3, side: radius, spacing: radius * 1.5 };
  }
  const { orientation, width, height, side } = geometry;
  const [across, along] = orientation === 'flat' ? [width, height] : [height, width];
  return { across, along, side, spacing: (across + side) / 2 };
}

/** Turns x and y, or q and r, into across and along, and back. */
function swapped(first: number, second: number, { orientation }: AnyGeometry): [number, number] {
  return orientation === 'flat' ? [first, second] : [second, first];
}

function moved(from: Point, across: number, along: number, geometry: AnyGeometry): Point {
  const [x, y] = swapped(across, along, geometry);
  return { x: from.x + x, y: from.y + y };
}

/** The centre of a hex. */
export function centreOf({ q, r }: Hex, geometry: Geometry | TileGeometry): Point {
  const { along, spacing } = measuresOf(geometry);
  const [line, place] = swapped(q, r, geometry);
  return moved(geometry.origin ?? ZERO, spacing * line, along * (place + line / 2), geometry);
}

/** The corner at the clockwise end of the side that a hex has in some direction. */
function cornerAfter(from: Hex, direction: Hex, geometry: AnyGeometry): Point {
  const { across, along, side } = measuresOf(geometry);
  const { q, r } = translate(direction, rotate(direction, 1));
  const [line, place] = swapped(q, r, geometry);
  const reach = Math.abs(line) === 2 ? across / 2 : side / 2;
  const centre = centreOf(from, geometry);
  return moved(centre, Math.sign(line) * reach, along * ((place + line / 2) / 3), geometry);
}

/** The six corners of a hex, clockwise. */
export function cornersOf(place: Hex, geometry: Geometry | TileGeometry): Point[] {
  return DIRECTIONS.map((direction) => cornerAfter(place, direction, geometry));
}

/** The two ends of the hexside between two neighbours. */
export function sideBetween(a: Hex, b: Hex, geometry: Geometry | TileGeometry): [Point, Point] {
  const direction = translate(b, a, -1);
  return [cornerAfter(a, rotate(direction, -1), geometry), cornerAfter(a, direction, geometry)];
}

/** Where a point is, in axial coordinates that are whole only at the centre of a hex. */
export function fractionalHexAt({ x, y }: Point, geometry: Geometry | TileGeometry): Hex {
  const { along, spacing } = measuresOf(geometry);
  const { origin = ZERO } = geometry;
  const [pastLines, pastPlaces] = swapped(x - origin.x, y - origin.y, geometry);
  const line = pastLines / spacing;
  return hex(...swapped(line, pastPlaces / along - line / 2, geometry));
}

/** The hex whose outline holds a point, such as a click. */
export function hexAtPoint(point: Point, geometry: Geometry | TileGeometry): Hex {
  const { across, side, spacing } = measuresOf(geometry);
  const { q, r } = fractionalHexAt(point, geometry);
  const [line, place] = swapped(q, r, geometry);
  const placeIn = (other: number): number => place + (line - other) / 2;

  // The point lies between the middles of two lines, whose hexes meet in a zigzag.
  const before = Math.floor(line);
  const offCentre = Math.abs(placeIn(before) - Math.round(placeIn(before)));
  const zigzag = across / 2 - (across - side) * offCentre;
  const found = (line - before) * spacing < zigzag ? before : before + 1;
  return hex(...swapped(found, Math.round(placeIn(found)), geometry));
}
