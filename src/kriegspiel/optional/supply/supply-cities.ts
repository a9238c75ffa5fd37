import { PLAYERS } from '../../model/names.js';
import { optionalRule } from '../hooks.js';
import { addDepot, reviewDepots } from './depots.js';
import { isolate } from './isolation.js';

/** The capital and the marked cities are supply points. */
export const supplyCities = optionalRule({
  id: 'supply-cities',
  title: 'Supply cities',
  section: '§20.1',
  excludes: ['logistic-units'],
  hooks: () => ({
    muster(game) {
      for (const player of PLAYERS) {
        const {
          cities: [capital = []],
          installations,
        } = game.rules.maps[player];
        addDepot(game, player, capital);
        for (const hex of new Set([...installations.supply, ...installations.supplyCitiesOnly])) {
          if (!capital.includes(hex)) addDepot(game, player, [hex]);
        }
      }
    },
    atEndOfHalfTurn(referee) {
      reviewDepots(referee);
      isolate(referee);
    },
  }),
});
