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
