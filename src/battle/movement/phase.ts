import { planned, type FrameRules } from '../../core/engine/frames.js';
import { firstRefusal } from '../../core/optional-rules.js';
import type { Lookups } from '../lookups.js';
import type { Battle, BattleError } from '../model/game.js';
import type { Unit } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { beginPhase, phasingPlayer } from '../sequence.js';
import { listMoves, makeMove, menuOfMoves, planMove, previewMove } from './move.js';

function checkMoving(lookups: Lookups): BattleError | null {
  return firstRefusal(hooksOf(lookups).checkMoving, (check) => check(lookups));
}

/** The units that have yet to move, or the one of them that is wanted. */
function movers(lookups: Lookups, wanted?: string): Unit[] {
  if (checkMoving(lookups)) return [];
  const { units, toMove, turn } = lookups.state;
  const unmoved: Unit[] = [];
  for (const unit of units) {
    if (unit.player !== toMove || unit.movedOn === turn) continue;
    if (wanted === undefined || unit.id === wanted) unmoved.push(unit);
  }
  return unmoved;
}

/** §5 The faction moves any of its units, each once. */
export const movementPhase: FrameRules<Battle, 'movement'> = {
  toAct: phasingPlayer,

  actions: {
    move: planned({
      candidates: (lookups) => [menuOfMoves(lookups, movers(lookups))],
      list: (lookups, _player, _frame, unit) => listMoves(lookups, movers(lookups, unit)),
      plan: (lookups, move) => checkMoving(lookups) ?? planMove(lookups, move),
      preview: previewMove,
      effect(game, plan, referee) {
        makeMove(game, plan, referee);
        if (!plan.displaced) return;
        const chain = [{ unit: plan.unit.id, from: plan.from }];
        game.stack.push({ kind: 'make-room', displaced: plan.displaced.id, chain });
      },
    }),
    'end-phase': {
      effect: (game, _action, referee) =>
        beginPhase(game, referee, { kind: 'combat', vacated: [] }),
    },
  },
};
