import type { FrameRules } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { fieldOf, occupantsOf } from './field.js';
import type { Arsouf, ArsoufAction, ArsoufState, Piece } from './model.js';
import { refuse } from './refusals.js';
import { beginPhase } from './sequence.js';

export function newPiece(
  { id, player, type }: Pick<Piece, 'id' | 'player' | 'type'>,
  at: number,
): Piece {
  return { id, player, type, at, wounded: false, movedOn: 0, attackedOn: 0, chargeAt: null };
}

const inReserve = ({ offBoard, toMove }: ArsoufState) =>
  offBoard.filter(({ player, fate }) => player === toMove && fate === 'reserve');

function emptyStarts(state: ArsoufState): string[] {
  const { board, starts } = fieldOf(state.rules.board);
  const occupants = occupantsOf(state);
  return starts[state.toMove].filter((cell) => !occupants[cell]).map(board.label);
}

/** §4 The crusaders place all their pieces in the camp, and then the Moslems theirs. */
export const deployment: FrameRules<Arsouf, 'deployment'> = {
  toAct: (state) => (inReserve(state).length > 0 ? [state.toMove] : []),

  choices(state, player) {
    const hexes = emptyStarts(state);
    return inReserve(state).flatMap(({ id }) =>
      hexes.map((to): ArsoufAction => ({ type: 'deploy', player, unit: id, to })),
    );
  },

  sample: (state, player, _frame, random) => ({
    type: 'deploy',
    player,
    unit: random.pick(inReserve(state)).id,
    to: random.pick(emptyStarts(state)),
  }),

  actions: {
    deploy: {
      check(state, { player, unit, to: hex }) {
        const { board, starts } = fieldOf(state.rules.board);
        if (!inReserve(state).some(({ id }) => id === unit)) {
          return refuse('not-in-reserve', '§4', { unit });
        }
        if (!starts[player].includes(board.find(hex) ?? -1)) {
          return refuse('outside-start', '§4', { hex });
        }
        return emptyStarts(state).includes(hex) ? null : refuse('occupied', '§5', { hex });
      },
      effect(game, { player, unit, to }, umpire) {
        const { rules, offBoard } = umpire.read();
        const index = offBoard.findIndex(({ id }) => id === unit);
        game.units.push(
          newPiece(required(offBoard[index]), required(fieldOf(rules.board).board.find(to))),
        );
        game.offBoard.splice(index, 1);
        umpire.emit?.({ type: 'deployed', player, unit, at: to });
      },
    },
  },

  resolve(game, umpire) {
    if (game.toMove === 'crusaders') return void (game.toMove = 'moslems');
    game.toMove = 'crusaders';
    beginPhase(game, umpire, 'movement');
  },
};
