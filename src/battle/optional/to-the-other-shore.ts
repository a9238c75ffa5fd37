import * as c from '../../core/codec/index.js';
import { NOTES } from '../data/provenance.js';
import { amending, optionalRule } from './hooks.js';

/** Figure 8: a unit may attack across a river, at 2 less than its strength. */
export const toTheOtherShore = optionalRule({
  id: 'to-the-other-shore',
  title: 'To the other shore',
  section: '§6',
  parameters: { codec: c.object({ penalty: c.integer(0, 1000) }), defaults: { penalty: 2 } },
  hooks: ({ penalty }) =>
    amending((rules) => {
      rules.crossing.riverPenalty = penalty;
      rules.provenance.push(NOTES.riverPenalty);
    }),
});
