import * as c from '../../core/codec/index.js';
import { MF } from '../map/board.js';
import { zoneFor } from '../zones.js';
import { optionalRule } from './hooks.js';

/** A unit that keeps out of the enemy's zone of control all turn may march further. */
export const strategicMovement = optionalRule({
  id: 'strategic-movement',
  title: 'Strategic movement',
  section: '§26.3',
  parameters: { codec: c.object({ bonus: c.integer(1, 100) }), defaults: { bonus: 2 } },
  hooks: ({ bonus }) => ({
    paces(lookups, unit, paces) {
      const { at, activity } = unit;
      const zone = zoneFor(lookups, unit, 'move');
      const [ordinary] = paces;
      if (!ordinary || zone[lookups.cell(at)] || (activity !== 'ready' && activity !== 'arrived')) {
        return paces;
      }
      return [
        ...paces,
        { budget: ordinary.budget + MF * bonus, zone, avoidsZone: true, isStrategic: true },
      ];
    },
  }),
});
