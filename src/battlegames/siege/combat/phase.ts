import type { FrameRules } from '../../../core/engine/frames.js';
import type { Siege } from '../model/game.js';
import { beginPhase, sideToMove } from '../sequence.js';
import { assault } from './assault.js';
import { attack } from './fighting.js';

/** §6 to §8 A turn begins with its attacks, in any order. */
export const combatPhase: FrameRules<Siege, 'combat'> = {
  toAct: sideToMove,

  actions: {
    assault,
    attack,
    'end-phase': {
      effect: (_game, { player }, referee) => beginPhase(referee, player, 'movement'),
    },
  },
};
