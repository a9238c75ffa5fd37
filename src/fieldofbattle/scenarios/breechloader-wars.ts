import {
  army,
  column,
  crack,
  dismounted,
  garrison,
  group,
  large,
  rank,
  raw,
  skirmish,
  unplaced,
  type Battle,
} from './armies.js';
import { block, oval, points } from './shapes.js';

export const austroPrussianWar: Battle = {
  description:
    'Bohemia, 1866: Austrian columns attack a Prussian advance guard with needleguns before its reinforcements arrive.',
  options: {
    period: 'austro-prussian-war',
    optionalRules: { 'reinforcements-arrive': { players: ['blue'], once: true } },
    terrain: [
      { kind: 'hill', id: 'plateau', outline: oval(36, 38, 30, 12), class: 1 },
      { kind: 'woods', id: 'fir-wood', outline: oval(13, 17, 16, 12), class: 2 },
      { kind: 'road', id: 'pass-road', path: points(46, 0, 50, 14, 60, 30, 62, 48) },
      { kind: 'town', id: 'village', at: { x: 56, y: 15 }, width: 6, depth: 5, class: 2 },
    ],
    armies: {
      red: army(
        'R',
        'austria',
        group(
          'left',
          rank('jaegers', [12], 34, skirmish),
          rank('infantry', [20, 24.5, 29], 34, large),
          rank('infantry', [24.5], 40, large),
        ),
        group('guns', rank('medium-artillery', [34, 38], 33, crack)),
        group(
          'right',
          rank('infantry', [43, 47.5, 52], 34, large),
          rank('heavy-cavalry', [65], 36),
          rank('light-cavalry', [65], 41),
        ),
      ),
      blue: army(
        'B',
        'prussia',
        group(
          'van',
          rank('jaegers', [13], 21, skirmish),
          rank('infantry', [27, 39, 46], 15, crack),
          rank('infantry', [36], 9),
          rank('medium-artillery', [33], 14),
          rank('light-cavalry', [65], 11),
        ),
        {
          ...group('main', unplaced('infantry', 2), unplaced('medium-artillery', 1)),
          arrival: { by: 'event', at: { x: 46, y: 0 } },
        },
      ),
    },
  },
};

export const francoPrussianWar: Battle = {
  description:
    'Lorraine, 1870: Prussian company columns and massed Krupp guns attack a ridge held with chassepots and a mitrailleuse.',
  options: {
    period: 'franco-prussian-war',
    optionalRules: { 'massed-batteries': true, ammunition: { players: ['blue'] } },
    terrain: [
      { kind: 'hill', id: 'ridge', outline: oval(36, 10, 54, 15), class: 1 },
      { kind: 'town', id: 'farm', at: { x: 50, y: 15 }, width: 6, depth: 5, class: 3 },
      { kind: 'woods', id: 'ravine-wood', outline: oval(9, 27, 15, 9), class: 2 },
      { kind: 'road', id: 'chaussee', path: points(58, 48, 55, 20, 55, 0) },
    ],
    armies: {
      red: army(
        'R',
        'prussia',
        group('left', rank('jaegers', [10], 35, skirmish), rank('infantry', [24, 29], 36)),
        { ...group('guns', rank('medium-artillery', [35, 38], 35)), grandBattery: true },
        group('right', rank('infantry', [44, 49, 54], 36), rank('medium-cavalry', [65], 38)),
      ),
      blue: army(
        'B',
        'imperial-france',
        group(
          'right',
          rank('chasseurs', [13], 14, skirmish),
          rank('infantry', [22, 28.5], 15),
          rank('mitrailleuse', [34], 16),
          rank('zouaves', [26], 9, crack),
        ),
        group(
          'left',
          rank('medium-artillery', [38], 15),
          rank('infantry', [43.5], 15),
          garrison('infantry', 'farm'),
          rank('infantry', [37, 44], 9),
          rank('heavy-cavalry', [64], 11),
        ),
      ),
    },
  },
};

export const russoTurkishWar: Battle = {
  description:
    'Bulgaria, 1877: Russian columns assault two Turkish redoubts, whose flank is guarded by cavalry with repeaters.',
  options: {
    period: 'russo-turkish-war',
    terrain: [
      { kind: 'hill', id: 'green-hills', outline: oval(36, 11, 46, 16), class: 1 },
      { kind: 'works', id: 'west-redoubt', outline: block(26, 14, 12, 5), class: 2 },
      { kind: 'works', id: 'east-redoubt', outline: block(46, 14, 8, 5), class: 2, cover: 3 },
      { kind: 'rough', id: 'maize', outline: block(14, 27, 14, 6), class: 1, blocksSight: true },
      { kind: 'woods', id: 'orchard', outline: oval(64, 15, 13, 8), class: 2 },
    ],
    armies: {
      red: army(
        'R',
        'russia',
        group(
          'left',
          rank('rifles', [13], 35, skirmish),
          rank('infantry', [22, 27], 35, column),
          rank('infantry', [24], 41),
          rank('medium-artillery', [33], 34),
        ),
        group(
          'right',
          rank('heavy-artillery', [38], 34),
          rank('infantry', [44, 49], 35, column),
          rank('infantry', [46], 41),
        ),
        group('horse', rank('light-cavalry', [65], 36), rank('medium-cavalry', [65], 41)),
      ),
      blue: army(
        'B',
        'turkey',
        group(
          'right',
          rank('bashi-bazouks', [11], 13, skirmish, raw),
          rank('infantry', [24], 16),
          rank('medium-artillery', [29.5], 16),
          rank('infantry', [36], 13, crack),
          rank('infantry', [28], 8),
        ),
        group(
          'left',
          rank('infantry', [46], 16),
          rank('infantry', [42], 8),
          rank('circassians', [55], 9, raw),
          rank('light-cavalry', [64], 17, dismounted, { horses: { x: 64, y: 9 } }),
        ),
      ),
    },
  },
};
