import { occupantsOf, required } from '../../core/index.js';
import { boardOf, type Board } from './board.js';
import type { ArsoufState, Piece } from './model.js';
import type { ArsoufRules, Troop } from './tables.js';

/** What the rules often ask of one state. */
export class Lookups {
  readonly rules: ArsoufRules;
  readonly board: Board;
  private byCell?: readonly (Piece | undefined)[];
  private waiting?: ReadonlySet<string>;

  constructor(readonly state: ArsoufState) {
    this.rules = state.rules;
    this.board = boardOf(state.rules.board);
  }

  /** The piece in each cell, if any. */
  get occupants(): readonly (Piece | undefined)[] {
    return (this.byCell ??= occupantsOf(this.state.units, this.board.cells.length));
  }

  /** §4 The ids of the pieces that the side to move has yet to place. */
  get reserve(): ReadonlySet<string> {
    const { offBoard, toMove } = this.state;
    return (this.waiting ??= new Set(
      offBoard
        .filter(({ player, fate }) => player === toMove && fate === 'reserve')
        .map(({ id }) => id),
    ));
  }
}

export function troopOf({ armies }: ArsoufRules, piece: Pick<Piece, 'player' | 'type'>): Troop {
  return required(armies[piece.player][piece.type], 'the type of piece in its army');
}
