import { cachedByIdentity } from '../../core/cache.js';
import { signsOf } from '../../core/drawing.js';
import { required } from '../../core/errors.js';
import { createGrid, type SquareGrid } from '../../core/grid.js';
import type { Player, UnitType } from './model/names.js';
import { isInGrimmigen, terrainOf, type Terrain } from './model/signs.js';
import type { BorderRaidersRules } from './model/tables.js';

/** The board, read from its drawing. */
export interface Board {
  readonly grid: SquareGrid;
  terrainAt(cell: number): Terrain;
  isGrimmigen(cell: number): boolean;
  /** The cells of one terrain, in reading order. */
  all(terrain: Terrain): readonly number[];
  /** The cell of a label that is known to be on the board. */
  cellOf(label: string): number;
  /** -1 on a board that lacks it, which set-up refuses. */
  readonly town: number;
  /** Likewise. */
  readonly castleGrimmigen: number;
}

export const boardOf = cachedByIdentity(({ board }: BorderRaidersRules): Board => {
  const rows = signsOf(board);
  const grid = createGrid(required(rows[0]).length, rows.length);
  const terrains = rows.flat().map((sign) => required(terrainOf(sign), 'a known sign'));
  const beyondBorder = rows.flat().map(isInGrimmigen);
  const byTerrain = new Map(
    [...new Set(terrains)].map((kind) => [kind, grid.cells.filter((at) => terrains[at] === kind)]),
  );
  return {
    grid,
    terrainAt: (cell) => required(terrains[cell], 'a cell of the board'),
    isGrimmigen: (cell) => beyondBorder[cell] === true,
    all: (terrain) => byTerrain.get(terrain) ?? [],
    cellOf: (label) => required(grid.find(label), `the space ${label}`),
    town: terrains.indexOf('town'),
    castleGrimmigen: terrains.indexOf('castle-grimmigen'),
  };
});

/** §6 Whether the men in a space cannot be attacked. The book says so only of Conrad's castles. */
export function isSheltered(terrain: Terrain): boolean {
  return terrain === 'castle';
}

const isBarrier = (terrain: Terrain): boolean => terrain === 'hill' || terrain === 'river';

/** §6 Whether a terrain stops everyone, or everyone but archers. */
export function isObstacle(terrain: Terrain): boolean {
  return isBarrier(terrain) || terrain === 'forest' || terrain === 'swamp';
}

/** §6 Whether a piece may move into or through a space. */
export function admits(board: Board, side: Player, type: UnitType, cell: number): boolean {
  const terrain = board.terrainAt(cell);
  if (type === 'archers' ? isBarrier(terrain) : isObstacle(terrain)) return false;
  if (side === 'conrad') return !board.isGrimmigen(cell);
  return terrain !== 'castle' && terrain !== 'town';
}

/** §7 Animals go where Karl's men-at-arms can. */
export const DROVER = { player: 'karl', type: 'men-at-arms' } as const;

export function admitsAnimals(board: Board, cell: number): boolean {
  return admits(board, DROVER.player, DROVER.type, cell);
}
