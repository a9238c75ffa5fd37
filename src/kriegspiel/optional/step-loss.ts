import * as c from '../../core/codec/index.js';
import { TABLE_11 } from '../data/combat-tables.js';
import { combatTableCodec } from '../model/tables.js';
import { optionalRule } from './hooks.js';

export const STEP_RULES = ['step-loss-by-factors', 'new-crt'];

/** A loss of factors may be met by turning units to half strength. */
export const stepLossByFactors = optionalRule({
  id: 'step-loss-by-factors',
  title: 'Step loss by factors',
  section: '§23.1',
  excludes: ['new-crt'],
  hooks: () => ({
    amend(rules) {
      rules.hasSteps = true;
    },
  }),
});

/** Table 11 takes the place of Table 4, and says itself who retreats and who advances. */
export const newCrt = optionalRule({
  id: 'new-crt',
  title: 'New CRT',
  section: '§23.2',
  parameters: { codec: c.object({ table: combatTableCodec }), defaults: { table: TABLE_11 } },
  hooks: ({ table }) => ({
    amend(rules) {
      rules.hasSteps = true;
      rules.combat = { table, advance: {}, retreat: {} };
      rules.provenance = rules.provenance.filter(({ path }) => !path.startsWith('/combat/'));
    },
  }),
});
