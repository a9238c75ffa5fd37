import type { FrameRules } from '../../../core/engine/frames.js';
import type { Raid } from '../model/game.js';
import { refuse } from '../refusals.js';
import { endTurn, playerToMove } from '../sequence.js';
import { fire } from './archers.js';
import { attack, fightsLeft } from './fight.js';

/** §8, §9 After moving, a player takes his fights and any shots in the order that he likes. */
export const combatPhase: FrameRules<Raid, 'combat'> = {
  toAct: playerToMove,

  actions: {
    fire,
    attack,
    'end-phase': {
      check(state) {
        const [square] = fightsLeft(state);
        return square === undefined ? null : refuse('fight-pending', '§8', { square });
      },
      effect: (_game, _action, referee) => endTurn(referee),
    },
  },
};
