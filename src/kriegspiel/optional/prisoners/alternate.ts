import { menu } from '../../../core/engine/procedures.js';
import type { Order, Survey } from '../../model/game.js';
import { PLAYERS, type Player } from '../../model/names.js';
import { checkHex } from '../../movement/entry.js';
import { refuse } from '../../refusals.js';
import { optionalRule } from '../hooks.js';
import { STEP_RULES } from '../step-loss.js';

/** The clear hexes of a nation. */
export function campSites({ ground }: Survey, player: Player): number[] {
  return ground.homeland[player].filter((cell) => ground.terrain[cell] === 'clear');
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
    muster({ factions, phase }, survey) {
      for (const player of phase === 'map' || phase === 'deployment' ? PLAYERS : []) {
        if (campSites(survey, player).length > 0) factions[player].sites.camp = null;
      }
    },
    checkEndOfDeployment: ({ state }, player) =>
      state.factions[player].sites.camp ? null : refuse('camp-to-place', '§21.2'),
  }),
});

export const placeCamp: Order<'place-camp', 'deployment'> = {
  needs: [alternatePow],
  candidates: (survey, player) => [
    menu(campSites(survey, player), (cell) => ({
      type: 'place-camp',
      player,
      hex: survey.board.label(cell),
    })),
  ],
  check: (survey, { player, hex }, { manner, next }) =>
    checkHex(survey, hex, (cell) => {
      if (manner !== 'secret' && !next) return refuse('coin-first', '§2');
      if (survey.state.factions[player].sites.camp) return refuse('camp-placed', '§21.2');
      if (survey.ground.nation[cell] !== player) return refuse('outside-nation', '§21.2', { hex });
      return survey.ground.terrain[cell] === 'clear' ? null : refuse('not-clear', '§21.2', { hex });
    }),
  effect({ game, emit }, { player, hex }, _survey, { manner }) {
    game.factions[player].sites.camp = hex;
    emit?.({ type: 'camp-placed', player, hex, ...(manner === 'secret' && { secret: true }) });
  },
};
