import { pieceById } from '../../core/pieces.js';
import { cellOf } from '../bare-board.js';
import type { Board } from '../board.js';
import type { Lookups } from '../lookups.js';
import type { BattleError } from '../model/game.js';
import type { Unit, Vacated } from '../model/state.js';
import { checkStep } from '../movement/paths.js';
import { refuse } from '../refusals.js';

/** §7 A unit advances only where it could also move. */
export function checkEntry(board: Board, unit: Unit, to: number): BattleError | null {
  const hex = board.label(to);
  if (!board.admits(unit.type, to)) {
    return refuse('prohibited-terrain', '§7', {
      unitType: unit.type,
      hex,
      terrain: board.terrainAt(to),
    });
  }
  return checkStep(board, unit, unit.at, to);
}

/** The victors that can enter the hex which they emptied. */
export function ableToAdvance({ state, board }: Lookups, { hex, attackers }: Vacated): string[] {
  const to = cellOf(board, hex);
  return attackers.filter((id) => !checkEntry(board, pieceById(state.units, id), to));
}
