import type { Scenario } from '../../core/ruleset.js';
import type { FieldOfBattleOptions } from '../setup/options.js';
import { column } from './armies.js';
import { oval, points, unit } from './shapes.js';

export const napoleonic: Scenario<FieldOfBattleOptions> = {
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
      red: {
        list: 'france-1807-12',
        commands: [
          {
            id: 'R-left',
            units: [
              unit('R1', 'light-infantry', 12, 37, { formation: 'skirmish', quality: 'crack' }),
              unit('R2', 'infantry', 20, 37, column),
              unit('R3', 'infantry', 25, 37, column),
              unit('R4', 'infantry', 31, 37),
              unit('R5', 'medium-artillery', 37, 36),
            ],
          },
          {
            id: 'R-right',
            units: [
              unit('R6', 'heavy-artillery', 42, 35),
              unit('R7', 'infantry', 48, 37),
              unit('R8', 'infantry', 54, 37, column),
              unit('R9', 'infantry', 51, 42, { ...column, quality: 'crack' }),
            ],
          },
          {
            id: 'R-horse',
            units: [
              unit('R10', 'light-cavalry', 67, 38),
              unit('R11', 'medium-cavalry', 60.5, 38),
              unit('R12', 'horse-artillery', 64, 42, { formation: 'limbered' }),
            ],
          },
        ],
      },
      blue: {
        list: 'britain-1808-11',
        commands: [
          {
            id: 'B-right',
            units: [
              unit('B1', 'rifles', 10, 12, { formation: 'skirmish', quality: 'crack' }),
              unit('B2', 'infantry', 18, 11),
              unit('B3', 'infantry', 24.5, 11, { quality: 'crack' }),
              unit('B4', 'infantry', 22, 6),
              unit('B5', 'medium-artillery', 30, 13),
            ],
          },
          {
            id: 'B-left',
            units: [
              unit('B6', 'medium-artillery', 35, 12),
              unit('B7', 'infantry', 41, 11),
              unit('B8', 'infantry', 47.5, 11),
              unit('B9', 'infantry', 54, 11),
            ],
          },
          {
            id: 'B-horse',
            units: [
              unit('B10', 'light-cavalry', 67.5, 10),
              unit('B11', 'heavy-cavalry', 61, 10),
              unit('B12', 'horse-artillery', 64, 6, { formation: 'limbered' }),
            ],
          },
        ],
      },
    },
  },
};
