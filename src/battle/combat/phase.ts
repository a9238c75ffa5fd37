import { planned, type FrameRules, type Referee } from '../../core/engine/frames.js';
import { copyJson } from '../../core/json.js';
import { draftOf, removePiece } from '../../core/pieces.js';
import type { Battle, BattleDraft } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { turnOver } from '../optional/fog-of-war.js';
import { beginPhase, phasingPlayer } from '../sequence.js';
import { named } from '../units.js';
import { planAttack, possibleAttacks } from './attack.js';
import { previewAttack } from './preview.js';
import { inContact, weighCombat } from './strength.js';

/** §6.2 The unit leaves the board for good. §3.1 The loss of a headquarters ends the game. */
function eliminate(game: BattleDraft, referee: Referee<Battle>, unit: Unit): void {
  const { id, player, type } = unit;
  referee.emit?.({ type: 'eliminated', player, ...named(referee.before.board, unit) });
  removePiece(game.units, id);
  game.eliminated.push({ id, player, type });
  for (const hook of hooksOf(referee.before).afterElimination) hook(game, referee);
  if (type === 'headquarters') referee.finish([opponentOf(player)], 'headquarters-eliminated');
}

/** §6 The faction makes any attacks, one at a time. */
export const combatPhase: FrameRules<Battle, 'combat'> = {
  toAct: phasingPlayer,

  actions: {
    attack: planned({
      candidates: (lookups, player, _frame, unit) =>
        unit === undefined ? possibleAttacks(lookups, player) : [],
      plan: planAttack,
      preview: previewAttack,
      effect(game, { attackers, defender }, referee, frame) {
        const { state, board } = referee.before;
        const target = board.label(defender.at);
        const { attack, defence, result } = weighCombat(board, attackers, defender);
        const ids = attackers.map(({ id }) => id);
        const engaged = inContact(board, attackers, defender.at);
        // Only a house rule lets a unit attack from so far that it is still face down.
        for (const unit of attackers) turnOver(game, referee, state, unit);
        referee.emit?.({
          type: 'attacked',
          player: state.toMove,
          attackers: ids,
          target,
          defender: defender.id,
          attack,
          defence,
          result,
        });

        for (const unit of attackers) draftOf(game.units, state.units, unit).spentOn = state.turn;
        draftOf(game.units, state.units, defender).defendedOn = state.turn;
        if (result === 'defender-eliminated') {
          const victors = engaged.map(({ id }) => id);
          if (victors.length > 0) frame.vacated.push({ hex: target, attackers: victors });
          eliminate(game, referee, defender);
        } else if (result === 'attackers-eliminated') {
          for (const unit of engaged) eliminate(game, referee, unit);
        }
      },
    }),
    'end-phase': {
      effect(game, _action, referee, { vacated }) {
        beginPhase(game, referee, { kind: 'advance', vacated: copyJson(vacated) });
      },
    },
  },
};
