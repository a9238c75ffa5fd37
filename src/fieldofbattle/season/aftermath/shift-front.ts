import { itsPlayer } from '../../../core/engine/frames.js';
import { moveFront } from '../cards/attempts.js';
import type { FrameRules } from '../model/game.js';
import { checkChoice } from '../refusals.js';
import { pass } from '../steps.js';

/** §11.11 The winner may move the marker when a loser away from home has no National Morale Points left. */
export const shiftFront: FrameRules<'shift-front'> = {
  toAct: itsPlayer,
  actions: {
    'shift-front': {
      candidates: (lookups) => lookups.area.links.map((to) => ({ to })),
      check: (lookups, { to }) => checkChoice('§11.11', to, lookups.area.links),
      effect(game, { player, to }, referee) {
        game.stack.pop();
        moveFront(referee, player, to);
      },
    },
    pass,
  },
};
