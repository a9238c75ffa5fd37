import { NOTES } from '../data/provenance.js';
import { PLAYERS } from '../model/names.js';
import { refuse } from '../refusals.js';
import { amending, optionalRule } from './hooks.js';
import { canFinishLaying } from './tile-sites.js';

/** Each faction lays its own tiles and headquarters behind a screen. */
export const factionDefined = optionalRule({
  id: 'faction-defined',
  title: 'Faction defined',
  section: '§4.3',
  hooks: () => ({
    ...amending((rules) => rules.provenance.push(NOTES.tiles)),
    checkOpening: ({ state: { rules } }) =>
      PLAYERS.every((player) => canFinishLaying(rules, player, []))
        ? null
        : refuse('no-room-left', '§4.3'),
  }),
});
