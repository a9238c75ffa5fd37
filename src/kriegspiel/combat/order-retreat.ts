import { only } from '../../core/engine/procedures.js';
import { pass, proceed } from '../agenda.js';
import type { Procedure } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import { movable, stepsOfRetreat } from './retreat.js';
import { foreseeRetreat } from './ways-out.js';

/** §9.4 The enemy has all of a side's units retreat, or none. */
export const orderRetreat: Procedure<'order-retreat'> = {
  toAct: (survey, { player, units }) => (movable(survey, units).length > 0 ? [player] : []),
  orders: {
    'force-retreat': {
      candidates: (_survey, player) => only({ type: 'force-retreat', player }),
      preview: (survey, _action, { units, distance }) => ({
        kind: 'order-retreat',
        ...foreseeRetreat(survey, { units: movable(survey, units), distance }),
      }),
      effect(umpire, { player }, survey, { units: ids, distance }) {
        const units = movable(survey, ids).map(({ id }) => ({ unit: id, distance }));
        const due = { kind: 'retreat', player, units } as const;
        proceed(umpire, ...stepsOfRetreat(survey, opponentOf(player), due));
      },
    },
    pass,
  },
};
