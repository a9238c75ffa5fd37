/* Points and paths on a plane, for games that are measured and not counted out in cells. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => lengthOf(b.x - a.x, b.y - a.y);

/** How far a point is from the straight stretch between two others. */
export function distanceToStretch(point: Point, from: Point, to: Point): number {
  const x = point.x - from.x;
  const y = point.y - from.y;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
  return lengthOf(x - share * dx, y - share * dy);
}

export const stretchesOf = (path: readonly Point[]): [Point, Point][] =>
  path.slice(1).map((to, index) => [path[index] ?? to, to]);

export const distanceToPath = (point: Point, path: readonly Point[]): number =>
  Math.min(...stretchesOf(path).map(([from, to]) => distanceToStretch(point, from, to)));

/** The points at which two paths cross. One at the start of a path counts, and one at its end does not. */
export function meetingsOf(one: readonly Point[], other: readonly Point[]): Point[] {
  return stretchesOf(one).flatMap(([a, b]) =>
    stretchesOf(other).flatMap(([c, d]) => {
      const slant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
      const along = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / slant;
      const across = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / slant;
      const meets = along >= 0 && along < 1 && across >= 0 && across < 1;
      return meets ? [{ x: a.x + (b.x - a.x) * along, y: a.y + (b.y - a.y) * along }] : [];
    }),
  );
}

const PRECISION = 0x10_0000;

/** The sine of -180° to 180°. It goes by the series, since `Math.sin` differs between engines. */
export function sine(degrees: number): number {
  const angle = (degrees * Math.PI) / 180;
  let [sum, term] = [0, angle];
  for (let power = 1; power < 20; power += 2) {
    sum += term;
    term *= (-angle * angle) / ((power + 1) * (power + 2));
  }
  return Math.round(sum * PRECISION) / PRECISION;
}

/** Whether a point is inside a polygon. One on its edge may count as either. */
export function encloses(corners: readonly Point[], point: Point): boolean {
  let isInside = false;
  let last = corners[corners.length - 1] ?? point;
  for (const corner of corners) {
    if (corner.y > point.y !== last.y > point.y) {
      const share = (point.y - corner.y) / (last.y - corner.y);
      if (point.x - corner.x < share * (last.x - corner.x)) isInside = !isInside;
    }
    last = corner;
  }
  return isInside;
}
