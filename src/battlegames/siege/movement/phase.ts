import type { FrameRules } from '../../../core/engine/frames.js';
import type { Siege } from '../model/game.js';
import { beginPhase, endDay, sideToMove } from '../sequence.js';
import { hasWeaponsLeft } from '../weapons.js';
import { enter } from './entry.js';
import { move } from './move.js';

/** §5 A side moves as many of its men as it likes, and the attacker brings more on. */
export const movementPhase: FrameRules<Siege, 'movement'> = {
  toAct: sideToMove,

  actions: {
    enter,
    move,
    'end-phase': {
      effect(_game, { player }, referee) {
        if (player === 'attacker') beginPhase(referee, 'defender', 'combat');
        else if (hasWeaponsLeft(referee.before)) beginPhase(referee, player, 'weapons');
        else endDay(referee);
      },
    },
  },
};
