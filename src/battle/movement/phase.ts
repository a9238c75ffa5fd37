import type { FrameRules } from '../../core/engine/definition.js';
import { firstRefusal } from '../../core/optional-rules.js';
import type { BattleAction } from '../model/actions.js';
import type { Battle, BattleError } from '../model/game.js';
import type { BattleState } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { beginPhase, phasingPlayer } from '../sequence.js';
import { checkMove, listMoves, makeMove, previewMove } from './move.js';
import { trafficOf } from './stacking.js';

function checkMoving(state: BattleState): BattleError | null {
  return firstRefusal(hooksOf(state).checkMoving, (check) => check(state));
}

/** §5 The faction moves any of its units, each once. */
export const movementPhase: FrameRules<Battle, 'movement'> = {
  toAct: phasingPlayer,

  choices(state) {
    const { toMove: player, turn } = state;
    const actions: BattleAction[] = [];
    if (!checkMoving(state)) {
      const traffic = trafficOf(state);
      for (const unit of state.units) {
        if (unit.player === player && unit.movedOn !== turn) listMoves(traffic, unit, actions);
      }
    }
    actions.push({ type: 'end-phase', player });
    return actions;
  },

  actions: {
    move: {
      check: (state, move) => checkMoving(state) ?? checkMove(state, move),
      preview: previewMove,
      effect(game, move, referee) {
        const { from, displaced } = makeMove(game, move, referee);
        if (!displaced) return;
        const chain = [{ unit: move.unit, from }];
        game.stack.push({ kind: 'make-room', displaced: displaced.id, chain });
      },
    },
    'end-phase': {
      effect: (game, _action, referee) =>
        beginPhase(game, referee, { kind: 'combat', vacated: [] }),
    },
  },
};
