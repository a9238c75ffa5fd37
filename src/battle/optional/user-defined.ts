import { firstRefusal } from '../../core/optional-rules.js';
import { fieldOf, type Field } from '../field.js';
import type { BareMap } from '../map.js';
import type { BattleError } from '../model/game.js';
import * as refuse from '../refusals.js';
import { optionalRule } from './hooks.js';

/** §4.3 Nothing is set up on the edge of the board. */
export function checkInland({ board }: BareMap, cell: number): BattleError | null {
  return board.isEdge(cell) ? refuse.onEdge(board.label(cell)) : null;
}

/** §4.3 No tile covers a hex on the edge, or one that touches a river. */
export function checkTileSite(map: BareMap, cell: number): BattleError | null {
  return (
    checkInland(map, cell) ?? (map.banks.has(cell) ? refuse.byRiver(map.board.label(cell)) : null)
  );
}

/** §4.3 The terrain is the same after a half turn. */
function checkImage(field: Field, cell: number): BattleError | null {
  const { board, opposite, terrainAt } = field;
  if (terrainAt(opposite(cell)) === terrainAt(cell)) return null;
  return refuse.notSymmetric(board.label(cell), terrainAt(cell), board.label(opposite(cell)));
}

/** The factions agree on terrain of their own, given in the `terrain` option. */
export const userDefined = optionalRule({
  id: 'user-defined',
  title: 'User defined',
  section: '§4.3',
  excludes: ['faction-defined'],
  hooks: () => ({
    checkOpening(state) {
      const field = fieldOf(state);
      const covered = field.board.cells.filter((cell) => field.terrainAt(cell) !== 'clear');
      return (
        firstRefusal(covered, (cell) => checkTileSite(field, cell) ?? checkImage(field, cell)) ??
        firstRefusal(state.units, (headquarters) => checkInland(field, headquarters.at))
      );
    },
  }),
});
