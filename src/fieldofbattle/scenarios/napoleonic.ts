import { army, column, crack, group, limbered, rank, skirmish, type Battle } from './armies.js';
import { oval, points } from './shapes.js';

export const napoleonic: Battle = {
  description:
    'Spain, 1811: a French division attacks a British one among low hills. 12 units a side.',
  options: {
    period: 'napoleonic',
    terrain: [
      { kind: 'hill', id: 'north-ridge', outline: oval(26, 10, 24, 10), class: 1 },
      { kind: 'hill', id: 'south-ridge', outline: oval(46, 38, 24, 10), class: 1 },
      { kind: 'woods', id: 'cork-wood', outline: oval(7, 25, 10, 9), class: 2 },
      { kind: 'town', id: 'farm', at: { x: 53, y: 23 }, width: 6, depth: 5, class: 2 },
      { kind: 'road', id: 'highway', path: points(36, 48, 36, 26, 38, 14, 38, 0) },
      { kind: 'wall', id: 'farm-wall', path: points(44, 23, 50, 23) },
    ],
    armies: {
      red: army(
        'R',
        'france-1807-12',
        group(
          'left',
          rank('light-infantry', [12], 37, skirmish, crack),
          rank('infantry', [20, 25], 37, column),
          rank('infantry', [31], 37),
          rank('medium-artillery', [37], 36),
        ),
        group(
          'right',
          rank('heavy-artillery', [42], 35),
          rank('infantry', [48], 37),
          rank('infantry', [54], 37, column),
          rank('infantry', [51], 42, column, crack),
        ),
        group(
          'horse',
          rank('light-cavalry', [67], 38),
          rank('medium-cavalry', [60.5], 38),
          rank('horse-artillery', [64], 42, limbered),
        ),
      ),
      blue: army(
        'B',
        'britain-1808-11',
        group(
          'right',
          rank('rifles', [10], 12, skirmish, crack),
          rank('infantry', [18], 11),
          rank('infantry', [24.5], 11, crack),
          rank('infantry', [22], 6),
          rank('medium-artillery', [30], 13),
        ),
        group('left', rank('medium-artillery', [35], 12), rank('infantry', [41, 47.5, 54], 11)),
        group(
          'horse',
          rank('light-cavalry', [67.5], 10),
          rank('heavy-cavalry', [61], 10),
          rank('horse-artillery', [64], 6, limbered),
        ),
      ),
    },
  },
};
