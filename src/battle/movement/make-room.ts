import { planned, type FrameRules } from '../../core/engine/frames.js';
import { pieceById } from '../../core/pieces.js';
import type { Lookups } from '../lookups.js';
import type { Battle, BattleError } from '../model/game.js';
import { refuse } from '../refusals.js';
import { phasingPlayer } from '../sequence.js';
import { named } from '../units.js';
import { listMoves, makeMove, planMove, previewMove, type Move } from './move.js';

function mustMakeRoom({ state, board }: Lookups, displaced: string): BattleError {
  return refuse('must-make-room', '§5.1', named(board, pieceById(state.units, displaced)));
}

function leaves({ state, board }: Lookups, move: Move, displaced: string): boolean {
  return move.unit === displaced && board.find(move.to) !== pieceById(state.units, displaced).at;
}

/** The moves by which a displaced unit can leave its hex. */
export function waysOut(lookups: Lookups, displaced: string): Move[] {
  return listMoves(lookups, [pieceById(lookups.state.units, displaced)]);
}

/** §5.1 A friend has entered a unit's hex, so that unit moves before anything else happens. */
export const makeRoom: FrameRules<Battle, 'make-room'> = {
  toAct: phasingPlayer,

  actions: {
    move: planned({
      list: (lookups, _player, { displaced }) => waysOut(lookups, displaced),
      plan: (lookups, move, { displaced }) =>
        leaves(lookups, move, displaced)
          ? planMove(lookups, move)
          : mustMakeRoom(lookups, displaced),
      preview: previewMove,
      effect(game, plan, referee, frame) {
        makeMove(game, plan, referee);
        if (plan.displaced) {
          frame.displaced = plan.displaced.id;
          frame.chain.push({ unit: plan.unit.id, from: plan.from });
        } else {
          game.stack.pop();
        }
      },
    }),
  },

  otherwise: (lookups, { displaced }) => mustMakeRoom(lookups, displaced),
};
