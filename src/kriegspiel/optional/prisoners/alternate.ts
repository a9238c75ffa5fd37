import type { ActionRules, Lookups } from '../../model/game.js';
import { PLAYERS, type Player } from '../../model/names.js';
import { checkHex } from '../../movement/entry.js';
import { refuse } from '../../refusals.js';
import { secrecyOf } from '../../setup/first-move.js';
import { optionalRule } from '../hooks.js';
import { STEP_RULES } from '../step-loss.js';

/** The clear hexes of a nation. */
export function campSites({ board }: Lookups, player: Player): number[] {
  return board.homeland[player].filter((cell) => board.terrain[cell] === 'clear');
}

/** Each faction places its own camp, and freed prisoners enter there at once, at half strength. */
export const alternatePow = optionalRule({
  id: 'alternate-pow',
  title: 'Alternate POW rules',
  section: '§21.2',
  requires: ['prisoners-of-war'],
  requiresOneOf: [STEP_RULES],
  hooks: () => ({
    // A position, or a nation without a clear hex, keeps the camp of its half-map.
    muster({ factions, phase }, lookups) {
      for (const player of phase === 'map' || phase === 'deployment' ? PLAYERS : []) {
        if (campSites(lookups, player).length > 0) factions[player].sites.camp = null;
      }
    },
    checkEndOfDeployment: ({ state }, player) =>
      state.factions[player].sites.camp ? null : refuse('camp-to-place', '§21.2'),
  }),
});

export const placeCamp: ActionRules<'place-camp', 'deployment'> = {
  needs: [alternatePow],
  candidates: (lookups, player) =>
    campSites(lookups, player).map((cell) => ({ hex: lookups.board.label(cell) })),
  check: (lookups, { player, hex }, { manner, next }) =>
    checkHex(lookups, hex, (cell) => {
      if (manner !== 'secret' && !next) return refuse('coin-first', '§2');
      if (lookups.state.factions[player].sites.camp) return refuse('camp-placed', '§21.2');
      if (lookups.board.nation[cell] !== player) return refuse('outside-nation', '§21.2', { hex });
      return lookups.board.terrain[cell] === 'clear' ? null : refuse('not-clear', '§21.2', { hex });
    }),
  effect(game, { player, hex }, { emit }, frame) {
    game.factions[player].sites.camp = hex;
    emit?.({ type: 'camp-placed', player, hex, ...secrecyOf(frame) });
  },
};
