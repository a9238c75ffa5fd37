import { leaveFrame } from '../../core/engine/frames.js';
import { pass, proceed } from '../agenda.js';
import type { FrameRules } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import { movable, stepsOfRetreat } from './retreat.js';
import { foreseeRetreat } from './ways-out.js';

/** §9.4 The enemy has all of a side's units retreat, or none. */
export const orderRetreat: FrameRules<'order-retreat'> = {
  toAct: (lookups, { player, units }) => (movable(lookups, units).length > 0 ? [player] : []),
  actions: {
    'force-retreat': {
      preview: (lookups, _action, { units, distance }) => ({
        kind: 'order-retreat',
        ...foreseeRetreat(lookups, { units: movable(lookups, units), distance }),
      }),
      effect(_game, { player }, referee, { units: ids, distance }) {
        const lookups = referee.before;
        const units = movable(lookups, ids).map(({ id }) => ({ unit: id, distance }));
        const due = { kind: 'retreat', player, units } as const;
        proceed(referee, ...stepsOfRetreat(lookups, opponentOf(player), due));
      },
    },
    pass,
  },
  resolve: leaveFrame,
};
