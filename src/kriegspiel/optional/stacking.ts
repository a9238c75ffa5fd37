import * as c from '../../core/codec/index.js';
import { optionalRule } from './hooks.js';

/** Two friendly units may share a hex. */
export const stacking = optionalRule({
  id: 'stacking',
  title: 'Stacking',
  section: '§26.2',
  parameters: { codec: c.object({ limit: c.integer(1, 3) }), defaults: { limit: 2 } },
  hooks: ({ limit }) => ({
    amend(rules) {
      rules.stackingLimit = limit;
    },
  }),
});
