import type { FrameRules } from '../../core/engine/frames.js';
import { copyJson } from '../../core/json.js';
import { fieldOf } from '../field.js';
import type { Battle, BattleDraft, BattleReferee } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { beginPhase, phasingPlayer } from '../sequence.js';
import { editable, named } from '../units.js';
import { checkAttack, listAttacks, sidesOf } from './attack.js';
import { previewAttack } from './preview.js';
import { weighCombat } from './strength.js';

/** §6.2 The unit leaves the board for good. §3.1 The loss of a headquarters ends the game. */
function eliminate(game: BattleDraft, referee: BattleReferee, unit: Unit): void {
  const state = referee.read();
  const { id, player, type } = unit;
  referee.emit?.({ type: 'eliminated', player, ...named(fieldOf(state), unit) });
  game.units.splice(
    state.units.findIndex((other) => other.id === id),
    1,
  );
  game.eliminated.push({ id, player, type });
  for (const hook of hooksOf(state).afterElimination) hook(game, referee);
  if (type === 'headquarters') referee.finish([opponentOf(player)], 'headquarters-eliminated');
}

/** §6 The faction makes any attacks, one at a time. */
export const combatPhase: FrameRules<Battle, 'combat'> = {
  toAct: phasingPlayer,

  choices(state) {
    const actions = listAttacks(state);
    actions.push({ type: 'end-phase', player: state.toMove });
    return actions;
  },

  actions: {
    attack: {
      check: checkAttack,
      preview: previewAttack,
      effect(game, action, referee, frame) {
        const state = referee.read();
        const { player, target } = action;
        const { field, attackers, defender } = sidesOf(state, action);
        const { attack, defence, result } = weighCombat(field, attackers, defender);
        const ids = attackers.map(({ id }) => id);
        referee.emit?.({
          type: 'attacked',
          player,
          attackers: ids,
          target,
          defender: defender.id,
          attack,
          defence,
          result,
        });

        for (const unit of attackers) editable(game, state, unit).spentOn = state.turn;
        editable(game, state, defender).defendedOn = state.turn;
        if (result === 'defender-eliminated') {
          frame.vacated.push({ hex: target, attackers: ids });
          eliminate(game, referee, defender);
        } else if (result === 'attackers-eliminated') {
          for (const unit of attackers) eliminate(game, referee, unit);
        }
      },
    },
    'end-phase': {
      effect(game, _action, referee, { vacated }) {
        beginPhase(game, referee, { kind: 'advance', vacated: copyJson(vacated) });
      },
    },
  },
};
