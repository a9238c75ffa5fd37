import { encloses } from '../../core/plane.js';
import { distanceTo, overlaps, rightOf, stripOf, type Box } from './boxes.js';
import { distance, middleOf, plain, TOUCH, type Point } from './points.js';
import { comesNear, joined, passagesOf, type Slide, type Span } from './sweeps.js';

/** An outline of any shape, with the circle that holds it. */
export interface Polygon {
  readonly corners: readonly Point[];
  readonly edges: readonly Box[];
  readonly centre: Point;
  readonly radius: number;
}

/** The straight stretches of a path. */
export function stripsOf(path: readonly Point[], width = 0): Box[] {
  return path.map(plain).flatMap((to, index, points) => {
    const from = points[index - 1];
    // A little overhang closes the wedge at the outside of a bend.
    return from && distance(from, to) > 0 ? [stripOf(from, to, width, width / 4)] : [];
  });
}

export function polygonOf(outline: readonly Point[]): Polygon {
  const corners = outline.map(plain);
  const centre = middleOf(corners);
  const radius = corners.reduce((most, corner) => Math.max(most, distance(centre, corner)), 0);
  return { corners, edges: stripsOf([...corners, ...corners.slice(0, 1)]), centre, radius };
}

/** Whether a point is inside a polygon or on its edge. */
export function holds({ corners, edges, centre, radius }: Polygon, point: Point): boolean {
  if (distance(centre, point) > radius + TOUCH) return false;
  if (encloses(corners, point)) return true;
  for (const edge of edges) {
    if (Math.abs(rightOf(edge, point)) <= TOUCH && distanceTo(edge, point) <= TOUCH) return true;
  }
  return false;
}

/** Whether any part of a box is inside a polygon. */
export function reachesInto(box: Box, polygon: Polygon): boolean {
  if (distance(box, polygon.centre) > box.radius + polygon.radius) return false;
  return holds(polygon, box) || polygon.edges.some((edge) => overlaps(box, edge));
}

/** The parts of a slide in which it lies on a polygon's border, and in which any of it is inside. */
export function crossingOf(slide: Slide, polygon: Polygon): { border: Span[]; inside: Span[] } {
  if (!comesNear(slide, polygon.centre, polygon.radius)) return { border: [], inside: [] };
  const { box, direction, length } = slide;
  const border = passagesOf(slide, polygon.edges);
  const inside = [...border];
  let from = 0;
  for (const next of [...border, { from: length, to: length }]) {
    const middle = (from + next.from) / 2;
    const point = { x: box.x + direction.x * middle, y: box.y + direction.y * middle };
    if (next.from > from && holds(polygon, point)) {
      inside.push({ from: from === 0 ? -Infinity : from, to: next.from });
    }
    from = next.to;
  }
  return { border, inside: joined(inside) };
}

/** The stretches of the endless line through a point, along a unit vector, that are inside a polygon. */
export function chordsOf({ corners }: Polygon, point: Point, direction: Point): Span[] {
  const ahead = ({ x, y }: Point) => (x - point.x) * direction.x + (y - point.y) * direction.y;
  const aside = ({ x, y }: Point) => (y - point.y) * direction.x - (x - point.x) * direction.y;
  const places: number[] = [];
  let last = corners[corners.length - 1] ?? point;
  for (const corner of corners) {
    const before = aside(last);
    const after = aside(corner);
    if (before > 0 !== after > 0) {
      places.push(ahead(last) + ((ahead(corner) - ahead(last)) * before) / (before - after));
    }
    last = corner;
  }
  places.sort((a, b) => a - b);
  const chords: Span[] = [];
  for (let index = 1; index < places.length; index += 2) {
    chords.push({ from: places[index - 1] ?? 0, to: places[index] ?? 0 });
  }
  return chords;
}

/** Adds a number to a short rising list. It is far quicker than `sort` for so few. */
function insert(rising: number[], value: number): void {
  let place = rising.length;
  for (; place > 0 && (rising[place - 1] ?? 0) > value; place--) {
    rising[place] = rising[place - 1] ?? 0;
  }
  rising[place] = value;
}

/** A quick test that rules out many lines: whether the whole of a polygon lies well to one side. */
export function liesBeside({ corners }: Polygon, { box, direction }: Slide): boolean {
  let least = Infinity;
  let most = -Infinity;
  for (const { x, y } of corners) {
    const right = (y - box.y) * direction.x - (x - box.x) * direction.y;
    least = Math.min(least, right);
    most = Math.max(most, right);
  }
  return least > box.radius + 2 * TOUCH || most < -box.radius - 2 * TOUCH;
}

/** How much of the straight line between two points lies inside a polygon. */
export function lengthInside(polygon: Polygon, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const shares = [0, 1];
  let last = polygon.corners[polygon.corners.length - 1] ?? from;
  for (const corner of polygon.corners) {
    const before = (last.x - from.x) * dy - (last.y - from.y) * dx;
    const after = (corner.x - from.x) * dy - (corner.y - from.y) * dx;
    if (before * after <= 0 && before !== after) {
      const cross =
        (last.x - from.x) * (corner.y - last.y) - (last.y - from.y) * (corner.x - last.x);
      const share = cross / (before - after);
      if (share > 0 && share < 1) insert(shares, share);
    }
    last = corner;
  }
  let total = 0;
  for (let index = 1; index < shares.length; index++) {
    const start = shares[index - 1] ?? 0;
    const end = shares[index] ?? 0;
    const middle = (start + end) / 2;
    if (holds(polygon, { x: from.x + dx * middle, y: from.y + dy * middle })) total += end - start;
  }
  return total * distance(from, to);
}
