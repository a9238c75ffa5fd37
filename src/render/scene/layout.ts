import type { OpenTable, Scene } from '../../core/scene.js';
import type { Orientation } from '../../hex/grid.js';
import { centreOf, hexAtPoint, type Point } from '../../hex/pixels.js';
import { hexShape, RADIUS } from '../hex-map.js';
import { SIDE, SQUARE } from '../square-map.js';
import type { Shape } from '../tile.js';

/** How the cells of a scene are drawn. Lengths are in the picture's units. */
interface Form {
  readonly shape: Shape;
  /** Between the centres of the nearest two cells. */
  readonly pitch: number;
  /** The length of the border between two cells. */
  readonly side: number;
  /** From a cell's centre to its furthest point. */
  readonly reach: number;
  /** The side of the square within which the counters of one cell stand. */
  readonly room: number;
}

/** Where a scene's places are in its picture. */
export interface Layout extends Form {
  /** Each cell's centre, by its id. */
  readonly centres: ReadonlyMap<string, Point>;
  project(place: Point): Point;
}

/** A kind of grid, with the centre that is nearest to a point when neighbours are 1 apart. */
interface Lattice extends Form {
  nearest(point: Point): Point;
}

function hexLattice(orientation: Orientation): Lattice {
  const geometry = { orientation, radius: 1 / Math.sqrt(3) };
  return {
    shape: hexShape(orientation),
    pitch: RADIUS * Math.sqrt(3),
    side: RADIUS,
    reach: RADIUS,
    room: 44,
    nearest: (point) => centreOf(hexAtPoint(point, geometry), geometry),
  };
}

const squareLattice = (): Lattice => ({
  shape: SQUARE,
  pitch: SIDE,
  side: SIDE,
  reach: SIDE / 2,
  room: 44,
  nearest: ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }),
});

const discs = (radius: number): Form => ({
  shape: { element: 'circle', outline: { r: radius }, label: { y: -radius - 3, 'font-size': 11 } },
  pitch: 2.5 * radius,
  side: radius,
  reach: radius + 14,
  room: Math.max(44, 1.4 * radius),
});

/** The distance between two points. */
export function apart(a: Point, b: Point): number {
  const [x, y] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(x * x + y * y);
}

/** The distance between the nearest two of some points, or 1 if there are not two. */
function spacingOf(places: readonly Point[]): number {
  const sorted = [...places].sort((a, b) => a.x - b.x);
  let least = Infinity;
  sorted.forEach((place, index) => {
    for (let next = index + 1; next < sorted.length; next++) {
      const other = sorted[next];
      if (!other || other.x - place.x >= least) break;
      least = Math.min(least, apart(place, other));
    }
  });
  return least === Infinity ? 1 : least;
}

/** How far from its place in a grid a cell may be, as a share of the spacing, since people round. */
const TOLERANCE = 0.1;

function formOf(places: readonly Point[], spacing: number): Form {
  const [first = { x: 0, y: 0 }] = places;
  const steps = places.map(({ x, y }) => ({
    x: (x - first.x) / spacing,
    y: (y - first.y) / spacing,
  }));
  const fits = ({ nearest }: Lattice) => steps.every((at) => apart(at, nearest(at)) < TOLERANCE);
  return [squareLattice(), hexLattice('flat'), hexLattice('pointy')].find(fits) ?? discs(56);
}

function laidOut({ cells }: Scene, form: Form, { origin, scale }: OpenTable['picture']): Layout {
  const project = ({ x, y }: Point) => ({ x: origin.x + scale * x, y: origin.y + scale * y });
  return { ...form, project, centres: new Map(cells.map(({ id, at }) => [id, project(at)])) };
}

/** Works out from the cells' places whether they are hexes, squares or neither, at any scale. */
export function layoutOf(scene: Scene): Layout {
  const lost = scene.cells.find(({ at }) => !Number.isFinite(at?.x + at?.y));
  if (lost) {
    throw new TypeError(`The scene's cell "${lost.id}" needs an \`at\`, with an x and a y.`);
  }
  if (scene.table) return laidOut(scene, discs(26), scene.table.picture);

  const places = scene.cells.map(({ at }) => at);
  const spacing = spacingOf(places);
  if (spacing === 0) return layoutOf(inRows(scene));
  const form = formOf(places, spacing);
  return laidOut(scene, form, { origin: { x: 0, y: 0 }, scale: form.pitch / spacing });
}

/** Cells that share a place would hide each other, so all are set out in their order instead. */
function inRows(scene: Scene): Scene {
  const columns = Math.ceil(Math.sqrt(scene.cells.length));
  const cells = scene.cells.map((cell, index) => ({
    ...cell,
    at: { x: index % columns, y: Math.floor(index / columns) },
  }));
  return { ...scene, cells };
}
