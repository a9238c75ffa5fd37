import {
  army,
  column,
  crack,
  dismounted,
  garrison,
  group,
  large,
  limbered,
  rank,
  raw,
  skirmish,
  type Battle,
} from './armies.js';
import { block, oval, points } from './shapes.js';

export const crimeanWar: Battle = {
  description:
    'The Crimea, 1854: British lines with rifles cross a stream to attack large Russian columns with muskets on the heights.',
  options: {
    period: 'crimean-war',
    terrain: [
      { kind: 'hill', id: 'heights', outline: oval(36, 9, 48, 16), class: 1 },
      { kind: 'works', id: 'battery', outline: block(36, 13.5, 6, 4), class: 2 },
      {
        kind: 'river',
        id: 'stream',
        path: points(72, 28, 54, 30, 28, 28, 0, 30),
        width: 1.5,
        class: 1,
      },
      { kind: 'road', id: 'post-road', path: points(14, 48, 14, 22, 8, 0) },
      { kind: 'bridge', id: 'bridge', at: { x: 14, y: 29 } },
      { kind: 'woods', id: 'vineyard', outline: oval(5, 35, 9, 7), class: 1 },
    ],
    armies: {
      red: army(
        'R',
        'britain',
        group(
          'left',
          rank('medium-artillery', [18], 35),
          rank('infantry', [24, 30.5], 35),
          rank('infantry', [27], 41, crack),
        ),
        group(
          'right',
          rank('infantry', [38, 44.5], 35),
          rank('infantry', [41], 41, crack),
          rank('rifles', [53], 35, skirmish),
        ),
        group(
          'horse',
          rank('light-cavalry', [63], 37, crack),
          rank('horse-artillery', [68], 37, limbered),
        ),
      ),
      blue: army(
        'B',
        'russia',
        group(
          'right',
          rank('infantry', [20, 25, 30], 14, column, large),
          rank('medium-artillery', [36], 15),
        ),
        group(
          'left',
          rank('infantry', [42, 47], 14, column, large),
          rank('infantry', [33, 39], 8, column, large),
          rank('jaegers', [46], 20, skirmish),
          rank('light-artillery', [52], 13),
        ),
        group('horse', rank('light-cavalry', [60], 11), rank('cossacks', [67], 11, raw)),
      ),
    },
  },
};

export const francoAustrianWar: Battle = {
  description:
    'Lombardy, 1859: French columns with rifled guns attack Austrians in and around a stone village.',
  options: {
    period: 'franco-austrian-war',
    optionalRules: { 'stand-off': true },
    terrain: [
      { kind: 'road', id: 'high-road', path: points(36, 48, 36, 0) },
      { kind: 'town', id: 'church', at: { x: 32, y: 16 }, width: 6, depth: 5, class: 3 },
      { kind: 'town', id: 'houses', at: { x: 40, y: 16 }, width: 6, depth: 5, class: 2 },
      { kind: 'woods', id: 'mulberries', outline: block(9, 24, 12, 7), class: 1 },
      { kind: 'hill', id: 'tower-hill', outline: oval(55, 11, 20, 11), class: 1 },
      { kind: 'wall', id: 'cemetery', path: points(20, 12, 20, 18, 28, 18) },
    ],
    armies: {
      red: army(
        'R',
        'france',
        group(
          'left',
          rank('chasseurs', [12], 34, skirmish),
          rank('infantry', [21, 26], 35, column),
          rank('zouaves', [31], 35, column, crack),
          rank('medium-artillery', [36], 33),
        ),
        group(
          'right',
          rank('infantry', [42, 47], 35, column),
          rank('infantry', [54], 35),
          rank('light-cavalry', [64], 37),
        ),
      ),
      blue: army(
        'B',
        'austria',
        group(
          'right',
          rank('jaegers', [10], 15, skirmish, crack),
          rank('infantry', [24], 17.75),
          garrison('infantry', 'church'),
          garrison('infantry', 'houses'),
          rank('infantry', [30], 8),
        ),
        group(
          'left',
          rank('infantry', [48, 59], 14),
          rank('medium-artillery', [53.5], 15),
          rank('light-cavalry', [67], 11),
          rank('infantry', [50], 8),
        ),
      ),
    },
  },
};

export const americanCivilWar: Battle = {
  description:
    'Tennessee, 1864: Confederates with a grand battery attack a river landing, held with a gunboat and dismounted cavalry with repeaters.',
  options: {
    period: 'american-civil-war',
    terrain: [
      { kind: 'river', id: 'river', path: points(68, 48, 68, 36, 68, 0), width: 6, class: 4 },
      { kind: 'woods', id: 'cedars', outline: oval(6, 25, 12, 11), class: 2 },
      { kind: 'hill', id: 'ridge', outline: oval(35, 38, 22, 10), class: 1 },
      { kind: 'road', id: 'pike', path: points(0, 5, 40, 7, 59, 5) },
      { kind: 'town', id: 'landing', at: { x: 61, y: 5 }, width: 6, depth: 5, class: 1 },
      { kind: 'fence', id: 'rail-fence', path: points(9, 15, 31, 15) },
    ],
    armies: {
      red: army(
        'R',
        'confederate-west-1864-65',
        group(
          'left',
          rank('light-cavalry', [8], 37),
          rank('infantry', [18, 25], 34, crack),
          rank('infantry', [21], 40),
        ),
        {
          ...group(
            'guns',
            rank('medium-artillery', [32, 35], 35),
            rank('rifled-artillery', [38], 35),
          ),
          grandBattery: true,
        },
        group('right', rank('infantry', [45, 52], 34), rank('infantry', [46, 53], 40)),
      ),
      blue: army(
        'B',
        'federal-west-1864-65',
        group(
          'horse',
          rank('light-cavalry', [15], 14.75, dismounted, {
            weapon: 'repeating-carbine',
            horses: { x: 15, y: 9 },
          }),
          rank('light-cavalry', [7], 10, { weapon: 'breechloading-carbine' }),
        ),
        group(
          'foot',
          rank('infantry', [27], 14.75),
          rank('rifled-artillery', [34], 14),
          rank('infantry', [40, 47], 14),
          rank('infantry', [54], 14),
          rank('infantry', [36, 43], 9, raw),
        ),
        group('navy', rank('gunboat', [68], 16)),
      ),
    },
  },
};
