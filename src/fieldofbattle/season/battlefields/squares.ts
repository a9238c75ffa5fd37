import { cachedByIdentity } from '../../../core/cache.js';
import type { Point } from '../../geometry/points.js';
import type { Edge, Player } from '../../model/names.js';
import type { Zone } from '../../model/terrain.js';
import { baseline, outerSidesOf } from '../../setup/zones.js';
import type { Engagement } from '../model/pieces.js';
import type { SeasonOfBattleRules } from '../model/tables.js';

/** §11.12 A table that is ruled into squares. */
export type Grid = Pick<SeasonOfBattleRules, 'table' | 'deploymentSquare'>;

/** §11.12 Five feet by nine. */
export const TABLE = { width: 108, depth: 60 };

/** §11.12 The side of a square on that table. */
export const FOOT = 12;

const COLUMNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** With fewer rows, the two baselines would touch. */
const FEWEST_SQUARES = 3;

/** §11.12 What keeps a table from being ruled into its squares. */
export function flawOfGrid({ table, deploymentSquare }: Grid): string | null {
  const fits = (count: number) =>
    Number.isInteger(count) && count >= FEWEST_SQUARES && count <= COLUMNS.length;
  return fits(table.width / deploymentSquare) && fits(table.depth / deploymentSquare)
    ? null
    : `each side of a table of ${table.width} by ${table.depth} must be ${FEWEST_SQUARES} to ${COLUMNS.length} whole squares of ${deploymentSquare}.`;
}

function rowOf({ table, deploymentSquare }: Grid, row: number): string[] {
  return [...COLUMNS.slice(0, table.width / deploymentSquare)].map((column) => column + row);
}

const rowsIn = ({ table, deploymentSquare }: Grid): number => table.depth / deploymentSquare;

export const everySquare = cachedByIdentity((grid: Grid): readonly string[] =>
  Array.from({ length: rowsIn(grid) }, (_, index) => rowOf(grid, index + 1)).flat(),
);

export function zoneOf({ deploymentSquare: side }: Grid, label: string): Zone {
  const x = COLUMNS.indexOf(label.charAt(0)) * side;
  return { x, y: (Number(label.slice(1)) - 1) * side, width: side, depth: side };
}

export const edgeOf = ({ south }: Pick<Engagement, 'south'>, player: Player): Edge =>
  south === player ? 'south' : 'north';

/** §11.62 The squares along a side's edge, and then those that it has marked. */
export function squaresOf(grid: Grid, engagement: Engagement, player: Player): string[] {
  const row = edgeOf(engagement, player) === 'south' ? rowsIn(grid) : 1;
  return [...rowOf(grid, row), ...engagement.sides[player].squares];
}

export function zonesOf(grid: Grid, engagement: Engagement, player: Player): Zone[] {
  return [
    baseline(grid.table, edgeOf(engagement, player), grid.deploymentSquare),
    ...engagement.sides[player].squares.map((label) => zoneOf(grid, label)),
  ];
}

/** The labels on the four sides of a square, some of which may be off the table. */
export function besideOf(label: string): string[] {
  const [letter, row] = [label.charAt(0), Number(label.slice(1))];
  const column = COLUMNS.indexOf(letter);
  const [west, east] = [COLUMNS.charAt(column - 1), COLUMNS.charAt(column + 1)];
  return [west + row, east + row, letter + (row - 1), letter + (row + 1)];
}

/** §11.61 The middle of each stretch of the table's edge that belongs to one of a side's squares. */
export function entryPointsOf(grid: Grid, engagement: Engagement, player: Player): Point[] {
  const zones = squaresOf(grid, engagement, player).map((label) => zoneOf(grid, label));
  return outerSidesOf(grid.table, zones);
}
