import type { FrameRules } from '../../../core/engine/frames.js';
import { listShots } from '../fighting/archers.js';
import { fightsLeft } from '../fighting/fight.js';
import type { Raid } from '../model/game.js';
import { beginPhase, endTurn, playerToMove } from '../sequence.js';
import { herd } from './herding.js';
import { move } from './move.js';

/** §5 A player moves all, some or none of his men. */
export const movementPhase: FrameRules<Raid, 'movement'> = {
  toAct: playerToMove,

  actions: {
    herd,
    move,
    'end-phase': {
      effect(_game, _action, referee) {
        const state = referee.before;
        const hasCombat = fightsLeft(state).length > 0 || listShots(state).length > 0;
        if (hasCombat) beginPhase(referee, 'combat');
        else endTurn(referee);
      },
    },
  },
};
