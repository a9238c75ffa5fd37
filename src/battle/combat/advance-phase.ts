import type { FrameRules } from '../../core/engine/frames.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { fieldOf } from '../field.js';
import { cellOf } from '../map.js';
import type { BattleAction } from '../model/actions.js';
import type { Battle, BattleError } from '../model/game.js';
import type { BattleState, Vacated } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import * as refuse from '../refusals.js';
import { endHalfTurn, phasingPlayer } from '../sequence.js';
import { editable, named, ownUnit, unitAt, unitCalled } from '../units.js';
import { ableToAdvance, checkEntry } from './advance.js';

function checkEnd(state: BattleState, vacated: readonly Vacated[]): BattleError | null {
  return firstRefusal(hooksOf(state).checkEndOfAdvances, (check) => check(state, vacated));
}

/** §7 One victor may take each hex that combat has emptied. */
export const advancePhase: FrameRules<Battle, 'advance'> = {
  toAct: phasingPlayer,

  choices(state, _player, { vacated }) {
    const player = state.toMove;
    const actions: BattleAction[] = [];
    for (const place of vacated) {
      for (const unit of ableToAdvance(state, place)) {
        actions.push({ type: 'advance', player, unit, to: place.hex });
      }
    }
    if (!checkEnd(state, vacated)) actions.push({ type: 'end-phase', player });
    return actions;
  },

  actions: {
    advance: {
      check(state, action, { vacated }) {
        const field = fieldOf(state);
        const unit = ownUnit(state, action.player, action.unit);
        const to = field.board.find(action.to);
        if (!unit) return refuse.unknownUnit(action.player, action.unit);
        if (to === undefined) return refuse.offBoard(action.to);
        if (unitAt(state, to)) return refuse.occupied('§7', action.to);
        if (!vacated.find(({ hex }) => hex === action.to)?.attackers.includes(unit.id)) {
          return refuse.didNotAttack(named(field, unit), action.to);
        }
        return checkEntry(field, unit, to);
      },
      effect(game, { player, unit: id, to }, referee, { vacated }) {
        const state = referee.read();
        const field = fieldOf(state);
        const unit = unitCalled(state, id);
        const [start, cell] = [unit.at, cellOf(field, to)];
        referee.emit?.({ type: 'advanced', player, unit: id, from: field.board.label(start), to });

        editable(game, state, unit).at = cell;
        vacated.splice(
          vacated.findIndex(({ hex }) => hex === to),
          1,
        );
        for (const hook of hooksOf(state).afterEntering) hook(game, referee, id, start, [cell]);
      },
    },
    'end-phase': {
      check: (state, _action, { vacated }) => checkEnd(state, vacated),
      effect: (game, _action, referee) => endHalfTurn(game, referee),
    },
  },
};
