import { cachedByIdentity } from '../core/cache.js';
import { required } from '../core/errors.js';
import { createBoard, rectangle, type HexBoard } from '../hex/board.js';
import type { Grid } from '../hex/grid.js';
import {
  cellsTouching,
  findHexside,
  hexsideFeatures,
  type HexsideFeatures,
} from '../hex/hexsides.js';
import { numericLabels } from '../hex/labels.js';
import type { Player } from './model/names.js';
import type { BoardTable } from './model/tables.js';

export const GRID: Grid = { orientation: 'flat', shifted: 'odd' };

/** §2.1 The board before any tile is laid. */
export interface BareBoard extends HexBoard {
  readonly waters: HexsideFeatures<'river' | 'bridge'>;
  /** The cells that touch a river, if only at a corner. */
  readonly banks: ReadonlySet<number>;
  /** The cells behind each faction's set-up line. */
  readonly zones: Readonly<Record<Player, readonly number[]>>;
  /** The cells wholly on each faction's side of the middle. */
  readonly halves: Readonly<Record<Player, readonly number[]>>;
  /** Where a half turn of the board takes a cell. */
  opposite(cell: number): number;
}

export const bareBoardOf = cachedByIdentity((table: BoardTable): BareBoard => {
  const board = createBoard({
    grid: GRID,
    labelling: numericLabels,
    offsets: rectangle(table.columns, table.rows).filter(
      ({ column, row }) => column % 2 === 0 || row < table.rows,
    ),
  });
  // Cells run column by column, so a half turn reverses their order.
  const opposite = (cell: number): number => board.cells.length - 1 - cell;
  const forBoth = (isRed: (cell: number) => boolean) => ({
    red: board.cells.filter(isRed),
    blue: board.cells.filter((cell) => isRed(opposite(cell))),
  });
  const rowOf = (cell: number): number => board.offset(cell).row;
  const sidesOf = (labels: readonly string[]) =>
    labels.map((side) => findHexside(board, side)).filter((side) => side !== undefined);
  const rivers = sidesOf(table.rivers);
  const adjacent = board.cells.map(board.neighbours);

  return {
    ...board,
    // The rules only read the list, so they are spared a copy of it.
    neighbours: (cell) => required(adjacent[cell], 'the cell'),
    waters: hexsideFeatures<'river' | 'bridge'>(board, [
      ...rivers.map((side) => [side, 'river'] as const),
      ...sidesOf(table.bridges).map((side) => [side, 'bridge'] as const),
    ]),
    banks: new Set(rivers.flatMap((side) => cellsTouching(board, side))),
    zones: forBoth((cell) => rowOf(cell) <= table.setupRows),
    halves: forBoth((cell) => rowOf(cell) < rowOf(opposite(cell))),
    opposite,
  };
});

/** The cell of a label that has been checked already. */
export function cellOf(board: BareBoard, label: string): number {
  return required(board.find(label), 'the hex on the board');
}
