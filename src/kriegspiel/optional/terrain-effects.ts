import type * as c from '../../core/codec/index.js';
import { secondHand } from '../data/figures.js';
import { terrainEffectsCodec } from '../model/tables.js';
import { optionalRule } from './hooks.js';

/** Table 1 */
// prettier-ignore
const TABLE_1: c.TypeOf<typeof terrainEffectsCodec> = {
  sixths:  { clear: 6, city: 6, beach: 6, woods: 12, mountain: 12, river: 18, sea: 6, road: 2, alongRiver: 6 },
  defence: { clear: 1, city: 2, beach: 1, woods: 2,  mountain: 2,  river: 2,  sea: 1 },
};

/** Terrain sets the cost of movement, and multiplies a defender's factor. */
export const terrainEffects = optionalRule({
  id: 'terrain-effects',
  title: 'Terrain effects',
  section: '§15',
  parameters: { codec: terrainEffectsCodec, defaults: TABLE_1 },
  hooks: (table) => ({
    amend(rules) {
      rules.terrainEffects = table;
      rules.provenance.push(
        secondHand(
          '/optionalRules/terrain-effects/defence/river',
          'Table 1 breaks off at the river.',
        ),
      );
    },
  }),
});
