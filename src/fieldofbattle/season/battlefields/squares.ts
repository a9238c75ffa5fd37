import type { Point } from '../../geometry/points.js';
import type { Edge, Player } from '../../model/names.js';
import type { Zone } from '../../model/terrain.js';
import { baseline } from '../../setup/zones.js';
import type { Engagement } from '../model/pieces.js';

/** §11.12 Five feet by nine, in squares of a foot. */
export const TABLE = { width: 108, depth: 60 };
export const SQUARE = 12;

const COLUMNS = 'ABCDEFGHI';

export const SQUARES: readonly string[] = [1, 2, 3, 4, 5].flatMap((row) =>
  [...COLUMNS].map((column) => column + row),
);

export function zoneOf(label: string): Zone {
  const x = COLUMNS.indexOf(label.charAt(0)) * SQUARE;
  return { x, y: (Number(label.charAt(1)) - 1) * SQUARE, width: SQUARE, depth: SQUARE };
}

export const edgeOf = ({ south }: Pick<Engagement, 'south'>, player: Player): Edge =>
  south === player ? 'south' : 'north';

/** §11.62 The nine squares along a side's edge, and then those that it has marked. */
export function squaresOf(engagement: Engagement, player: Player): string[] {
  const row = edgeOf(engagement, player) === 'south' ? '5' : '1';
  return [...SQUARES.filter((label) => label.endsWith(row)), ...engagement.sides[player].squares];
}

export function zonesOf(engagement: Engagement, player: Player): Zone[] {
  return [
    baseline(TABLE, edgeOf(engagement, player), SQUARE),
    ...engagement.sides[player].squares.map(zoneOf),
  ];
}

export function shareASide(one: string, other: string): boolean {
  const [a, b] = [zoneOf(one), zoneOf(other)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === SQUARE;
}

/** The middle of each side of a square that lies on an edge of the table. */
export function edgePointsOf(label: string): Point[] {
  const { x, y } = zoneOf(label);
  const half = SQUARE / 2;
  return [
    { x: x + half, y },
    { x: x + half, y: y + SQUARE },
    { x, y: y + half },
    { x: x + SQUARE, y: y + half },
  ].filter((point) => point.x % TABLE.width === 0 || point.y % TABLE.depth === 0);
}
