import type { FrameRules } from '../../../core/engine/frames.js';
import type { FrameOf } from '../../../core/engine/game.js';
import { castleOf } from '../board/castle.js';
import { labelOf } from '../men.js';
import type { SiegeAction } from '../model/actions.js';
import type { Siege } from '../model/game.js';
import type { SiegeState } from '../model/state.js';
import { beginPhase, sideToMove } from '../sequence.js';
import { assault, idleness, resists } from './assault.js';
import { attack, canStrike } from './fighting.js';

function listAssaults(
  state: SiegeState,
  frame: FrameOf<Siege, 'combat'>,
  actions: SiegeAction[],
): void {
  for (const engine of castleOf(state.rules).engines) {
    if (idleness(state, frame, engine)) continue;
    for (const cell of engine.targets) {
      if (!resists(state, engine, cell)) continue;
      actions.push({
        type: 'assault',
        player: 'attacker',
        engine: engine.id,
        target: labelOf(state, cell),
      });
    }
  }
}

function listAttacks(state: SiegeState, actions: SiegeAction[]): void {
  const { units, turn, toMove: player } = state;
  const { isExposed } = castleOf(state.rules);
  for (const besieger of units) {
    if (besieger.player !== 'attacker' || !isExposed(besieger.at)) continue;
    for (const guard of units) {
      if (guard.player !== 'defender') continue;
      const unit = player === 'attacker' ? besieger : guard;
      const enemy = player === 'attacker' ? guard : besieger;
      if (unit.attackedOn === turn || !canStrike(state, unit.at, enemy.at)) continue;
      actions.push({ type: 'attack', player, unit: unit.id, target: labelOf(state, enemy.at) });
    }
  }
}

/** §6 to §8 A turn begins with its attacks, in any order. */
export const combatPhase: FrameRules<Siege, 'combat'> = {
  toAct: sideToMove,

  choices(state, player, frame) {
    const actions: SiegeAction[] = [];
    if (player === 'attacker') listAssaults(state, frame, actions);
    listAttacks(state, actions);
    actions.push({ type: 'end-phase', player });
    return actions;
  },

  actions: {
    assault,
    attack,
    'end-phase': {
      effect: (game, { player }, referee) => beginPhase(game, referee, player, 'movement'),
    },
  },
};
