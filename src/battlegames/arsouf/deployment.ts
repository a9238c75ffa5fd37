import { menu, placePiece, type FrameRules } from '../../core/index.js';
import { cellOf, startsOf } from './board.js';
import type { Arsouf } from './game.js';
import type { Piece } from './model.js';
import { refuse } from './refusals.js';
import { beginPhase } from './sequence.js';
import { enemyOf } from './tables.js';

export function newPiece(
  { id, player, type }: Pick<Piece, 'id' | 'player' | 'type'>,
  at: number,
): Piece {
  return { id, player, type, at, wounded: false, movedOn: 0, attackedOn: 0, chargeAt: null };
}

/** §4 The crusaders place all their pieces in the camp, and then the Moslems theirs. */
export const deployment: FrameRules<Arsouf, 'deployment'> = {
  toAct: ({ state, reserve }) => (reserve.size > 0 ? [state.toMove] : []),

  actions: {
    deploy: {
      candidates({ board, occupants, reserve }, player, _frame, wanted) {
        const empty = startsOf(board, player).filter((cell) => !occupants[cell]);
        return (wanted === undefined ? [...reserve] : [wanted]).map((unit) =>
          menu(empty, (cell) => ({ type: 'deploy', player, unit, to: board.label(cell) })),
        );
      },

      check({ board, occupants, reserve }, { player, unit, to: hex }) {
        const cell = board.find(hex) ?? -1;
        if (!reserve.has(unit)) return refuse('not-in-reserve', '§4', { unit });
        if (!board.isStart[player][cell]) return refuse('outside-start', '§4', { hex });
        return occupants[cell] ? refuse('occupied', '§5', { hex }) : null;
      },

      effect(game, { player, unit, to }, referee) {
        const cell = cellOf(referee.before.board, to);
        placePiece(game.offBoard, unit, game.units, (piece) => newPiece(piece, cell));
        referee.emit?.({ type: 'deployed', player, unit, at: to });
      },
    },
  },

  resolve(game, referee) {
    game.toMove = enemyOf(game.toMove);
    if (game.toMove === 'crusaders') beginPhase(referee, 'movement');
  },
};
