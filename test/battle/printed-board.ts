/* The board worked out from its printed labels alone, so that tests need not trust `src/hex`. */

const twoDigits = (n) => String(n).padStart(2, '0');
const labelOf = (column, row) => twoDigits(column) + twoDigits(row);
const parse = (hex) => [Number(hex.slice(0, 2)), Number(hex.slice(2))];
const rowsIn = (column) => (column % 2 === 0 ? 12 : 11);

export const HEXES = Array.from({ length: 11 }, (_, i) =>
  Array.from({ length: rowsIn(i + 1) }, (_, j) => labelOf(i + 1, j + 1)),
).flat();

/** A hex's centre, in columns across and half hexes down. */
export function centreOf(hex) {
  const [column, row] = parse(hex);
  return [column, 2 * row + (column % 2)];
}

export function distance(a, b) {
  const [[ax, ay], [bx, by]] = [centreOf(a), centreOf(b)];
  const [across, down] = [Math.abs(ax - bx), Math.abs(ay - by)];
  return across + Math.max(0, (down - across) / 2);
}

const NEIGHBOURS = new Map(HEXES.map((a) => [a, HEXES.filter((b) => distance(a, b) === 1)]));

export const neighbours = (hex) => NEIGHBOURS.get(hex);
export const hexside = (a, b) => [a, b].sort().join('|');

export function halfTurn(hex) {
  const [column, row] = parse(hex);
  return labelOf(12 - column, rowsIn(column) + 1 - row);
}

/** What lies between two neighbours on a view's board: `'bridge'`, `'river'` or nothing. */
export function waterBetween({ rules: { board } }, a, b) {
  if (board.bridges.includes(hexside(a, b))) return 'bridge';
  return board.rivers.includes(hexside(a, b)) ? 'river' : undefined;
}

export const terrainAt = ({ terrain }, hex) =>
  Object.keys(terrain).find((kind) => terrain[kind].includes(hex)) ?? 'clear';
