import type { FrameRules } from '../../core/engine/frames.js';
import type { ActionOf } from '../../core/engine/game.js';
import { fieldOf } from '../field.js';
import type { BattleAction } from '../model/actions.js';
import type { Battle, BattleError } from '../model/game.js';
import type { BattleState } from '../model/state.js';
import * as refuse from '../refusals.js';
import { phasingPlayer } from '../sequence.js';
import { named, unitCalled } from '../units.js';
import { checkMove, listMoves, makeMove, previewMove } from './move.js';
import { trafficOf } from './stacking.js';

function mustMakeRoom(state: BattleState, displaced: string): BattleError {
  return refuse.mustMakeRoom(named(fieldOf(state), unitCalled(state, displaced)));
}

function leaves(state: BattleState, move: ActionOf<Battle, 'move'>, displaced: string): boolean {
  const { at } = unitCalled(state, displaced);
  return move.unit === displaced && fieldOf(state).board.find(move.to) !== at;
}

/** The moves by which a displaced unit can leave its hex. */
export function waysOut(state: BattleState, displaced: string): BattleAction[] {
  const moves: BattleAction[] = [];
  listMoves(trafficOf(state), unitCalled(state, displaced), moves);
  return moves;
}

/** §5.1 A friend has entered a unit's hex, so that unit moves before anything else happens. */
export const makeRoom: FrameRules<Battle, 'make-room'> = {
  toAct: phasingPlayer,

  choices: (state, _player, { displaced }) => waysOut(state, displaced),

  actions: {
    move: {
      check: (state, move, { displaced }) =>
        leaves(state, move, displaced) ? checkMove(state, move) : mustMakeRoom(state, displaced),
      preview: previewMove,
      effect(game, move, referee, frame) {
        const { from, displaced } = makeMove(game, move, referee);
        if (displaced) {
          frame.displaced = displaced.id;
          frame.chain.push({ unit: move.unit, from });
        } else {
          game.stack.pop();
        }
      },
    },
  },

  otherwise: (state, { displaced }) => mustMakeRoom(state, displaced),
};
