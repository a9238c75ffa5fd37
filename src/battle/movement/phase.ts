import type { FrameRules } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { drawAmong } from '../../core/random.js';
import type { BattleAction } from '../model/actions.js';
import type { Battle, BattleError } from '../model/game.js';
import type { BattleState, Unit } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { beginPhase, phasingPlayer } from '../sequence.js';
import { checkMove, listMoves, makeMove, previewMove } from './move.js';
import { unopposedRoutes } from './routes.js';
import { mayStopIn, routeTo, trafficOf } from './stacking.js';

function checkMoving(state: BattleState): BattleError | null {
  return firstRefusal(hooksOf(state).checkMoving, (check) => check(state));
}

function unmoved({ units, toMove, turn }: BattleState): Unit[] {
  return units.filter((unit) => unit.player === toMove && unit.movedOn !== turn);
}

/** §5 The faction moves any of its units, each once. */
export const movementPhase: FrameRules<Battle, 'movement'> = {
  toAct: phasingPlayer,

  choices(state, player) {
    const actions: BattleAction[] = [];
    if (!checkMoving(state)) {
      const traffic = trafficOf(state);
      for (const unit of unmoved(state)) listMoves(traffic, unit, actions);
    }
    actions.push({ type: 'end-phase', player });
    return actions;
  },

  // Draws among the moves on an empty board, and `end-phase`, until one proves legal.
  sample(state, player, _frame, random) {
    const traffic = trafficOf(state);
    const units = checkMoving(state) ? [] : unmoved(state);
    const routes = units.map((unit) => unopposedRoutes(traffic.field, unit));
    for (;;) {
      const drawn = drawAmong(routes, 1, random);
      if (!drawn) return { type: 'end-phase', player };
      const unit = required(units[drawn.list]);
      const { cell, label } = drawn.item;
      if (routeTo(traffic, unit, cell) && mayStopIn(traffic, unit, cell)) {
        return { type: 'move', player, unit: unit.id, to: label };
      }
    }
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
