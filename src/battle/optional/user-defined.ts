import { firstRefusal } from '../../core/optional-rules.js';
import type { BareBoard } from '../bare-board.js';
import type { Board } from '../board.js';
import type { BattleError } from '../model/game.js';
import { refuse } from '../refusals.js';
import { optionalRule } from './hooks.js';

/** §4.3 Nothing is set up on the edge of the board. */
export function checkInland(board: BareBoard, cell: number): BattleError | null {
  return board.isEdge(cell) ? refuse('on-edge', '§4.3', { hex: board.label(cell) }) : null;
}

/** §4.3 No tile covers a hex on the edge, or one that touches a river. */
export function checkTileSite(board: BareBoard, cell: number): BattleError | null {
  return (
    checkInland(board, cell) ??
    (board.banks.has(cell) ? refuse('by-river', '§4.3', { hex: board.label(cell) }) : null)
  );
}

/** §4.3 The terrain is the same after a half turn. */
function checkImage(board: Board, cell: number): BattleError | null {
  const { opposite, terrainAt } = board;
  if (terrainAt(opposite(cell)) === terrainAt(cell)) return null;
  return refuse('not-symmetric', '§4.3', {
    hex: board.label(cell),
    terrain: terrainAt(cell),
    opposite: board.label(opposite(cell)),
  });
}

/** The factions agree on terrain of their own, given in the `terrain` option. */
export const userDefined = optionalRule({
  id: 'user-defined',
  title: 'User defined',
  section: '§4.3',
  excludes: ['faction-defined'],
  hooks: () => ({
    checkOpening({ state, board }) {
      const covered = board.cells.filter((cell) => board.terrainAt(cell) !== 'clear');
      return (
        firstRefusal(covered, (cell) => checkTileSite(board, cell) ?? checkImage(board, cell)) ??
        firstRefusal(state.units, (headquarters) => checkInland(board, headquarters.at))
      );
    },
  }),
});
