import { itsPlayer, menu } from '../../../core/engine/procedures.js';
import { moveFront } from '../cards/attempts.js';
import type { Procedure } from '../model/game.js';
import { pass } from '../orders.js';
import { checkChoice } from '../refusals.js';

/** §11.11 The winner may move the marker when a loser away from home has no National Morale Points left. */
export const shiftFront: Procedure<'shift-front'> = {
  toAct: itsPlayer,
  orders: {
    'shift-front': {
      candidates: (survey, player) => [
        menu(survey.area.links, (to) => ({ type: 'shift-front', player, to })),
      ],
      check: (survey, { to }) => checkChoice('§11.11', to, survey.area.links),
      effect(umpire, { player, to }) {
        umpire.game.stack.pop();
        moveFront(umpire, player, to);
      },
    },
    pass,
  },
};
