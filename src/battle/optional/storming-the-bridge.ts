import * as c from '../../core/codec/index.js';
import { NOTES } from '../data/provenance.js';
import { amending, optionalRule } from './hooks.js';

/** Figure 8: a unit may attack across a bridge, at 1 less than its strength. */
export const stormingTheBridge = optionalRule({
  id: 'storming-the-bridge',
  title: 'Storming the bridge',
  section: '§6',
  parameters: { codec: c.object({ penalty: c.integer(0, 1000) }), defaults: { penalty: 1 } },
  hooks: ({ penalty }) =>
    amending(({ crossing, provenance }) => {
      crossing.bridgePenalty = penalty;
      provenance.push(NOTES.bridgePenalty);
    }),
});
