import type { Provenance } from '../../../core/ruleset.js';
import type { TournamentFigures } from '../model/tables.js';

export const FIGURES: TournamentFigures = {
  markers: { helm: 1, body: 3, sweep: 5 },
  prowess: { start: 1, most: 6 },
  // The last is printed as 18, which no throw can reach.
  needed: { joust: 10, 'rider-on-rider': 10, 'rider-on-foot': 10, 'foot-on-rider': 10 },
  teamBonus: 3,
  moves: { mounted: 2, 'on-foot': 2 },
  // The book lets a knight run for ever.
  lull: 10,
};

export const PROVENANCE: readonly Provenance[] = [
  {
    path: '/board',
    status: 'reconstructed',
    note: 'The size of the lists, the length of the tilt, and the places of the tents and pennants, which settle the teams and the order of the jousts.',
  },
  {
    path: '/knights',
    status: 'reconstructed',
    note: 'The names of the knights, apart from Flanders and Scotland.',
  },
  {
    path: '/figures/needed/foot-on-rider',
    status: 'reconstructed',
    note: 'The total with which a knight on foot unhorses a rider: 10, since the printed 18 cannot be reached.',
  },
  {
    path: '/figures/lull',
    status: 'reconstructed',
    note: 'The bout after ten quiet turns of melee. The book has none, and lets a rider keep away for ever.',
  },
];
