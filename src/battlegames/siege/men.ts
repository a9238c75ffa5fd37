import type { Referee } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { placePiece } from '../../core/pieces.js';
import { castleOf } from './board/castle.js';
import type { Siege } from './model/game.js';
import type { Player, UnitType } from './model/names.js';
import type { Man, SiegeState } from './model/state.js';

/** The cell of a square, if the board has it. */
export function findCell({ rules }: Pick<SiegeState, 'rules'>, square: string): number | undefined {
  return castleOf(rules).grid.find(square);
}

/** The cell of a square that is known to be on the board. */
export function cellOf(state: Pick<SiegeState, 'rules'>, square: string): number {
  return required(findCell(state, square), 'a square of the board');
}

export function labelOf({ rules }: Pick<SiegeState, 'rules'>, cell: number): string {
  return castleOf(rules).grid.label(cell);
}

/** A side's next man of some type at the side of the board. */
export function nextInReserve({ reserve }: SiegeState, player: Player, type: UnitType) {
  return reserve.find((man) => man.type === type && man.player === player);
}

/** A waiting man, and the cell at which he comes on to the board. */
export interface Arrival {
  readonly man: Man;
  readonly cell: number;
}

/** §4, §5 To enter is a man's move for the turn, but to be deployed is not. */
export function bringOn(
  referee: Referee<Siege>,
  { man, cell }: Arrival,
  how: 'deployed' | 'entered',
): void {
  const { id, player, type } = man;
  const { reserve, units, turn } = referee.game;
  const movedOn = how === 'entered' ? turn : 0;
  placePiece(reserve, id, units, () => ({ id, player, type, at: cell, movedOn, attackedOn: 0 }));
  referee.emit?.({
    type: how,
    unit: id,
    player,
    unitType: type,
    at: labelOf(referee.before, cell),
  });
}
