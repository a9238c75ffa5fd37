import { planned, type FrameRules } from '../../core/engine/frames.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { draftOf, ownPiece, pieceAt } from '../../core/pieces.js';
import type { Battle } from '../model/game.js';
import { hooksOf } from '../optional/catalogue.js';
import { refuse } from '../refusals.js';
import { endHalfTurn, phasingPlayer } from '../sequence.js';
import { named } from '../units.js';
import { checkEntry } from './advance.js';

/** §7 One victor may take each hex that combat has emptied. */
export const advancePhase: FrameRules<Battle, 'advance'> = {
  toAct: phasingPlayer,

  actions: {
    advance: planned({
      candidates: (_lookups, _player, { vacated }) =>
        vacated.flatMap(({ hex, attackers }) => attackers.map((unit) => ({ unit, to: hex }))),
      plan({ state, board }, action, { vacated }) {
        const unit = ownPiece(state.units, action.player, action.unit);
        const cell = board.find(action.to);
        if (!unit) {
          return refuse('unknown-unit', '§3', { player: action.player, unit: action.unit });
        }
        if (cell === undefined) return refuse('off-board', '§5', { hex: action.to });
        if (pieceAt(state.units, cell)) return refuse('occupied', '§7', { hex: action.to });
        const index = vacated.findIndex(({ hex }) => hex === action.to);
        if (!vacated[index]?.attackers.includes(unit.id)) {
          return refuse('did-not-attack', '§7', { ...named(board, unit), hex: action.to });
        }
        return checkEntry(board, unit, cell) ?? { unit, cell, index };
      },
      effect(game, { unit, cell, index }, referee, { vacated }) {
        const { state, board } = referee.before;
        const { id, player, at } = unit;
        const [from, to] = [board.label(at), board.label(cell)];
        referee.emit?.({ type: 'advanced', player, unit: id, from, to });

        draftOf(game.units, state.units, unit).at = cell;
        vacated.splice(index, 1);
        for (const hook of hooksOf(state.rules).afterEntering) hook(game, referee, id, at, [cell]);
      },
    }),
    'end-phase': {
      check: (lookups, _action, { vacated }) =>
        firstRefusal(hooksOf(lookups).checkEndOfAdvances, (check) => check(lookups, vacated)),
      effect: (game, _action, referee) => endHalfTurn(game, referee),
    },
  },
};
