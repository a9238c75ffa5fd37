import { army, crack, dismounted, garrison, group, rank, raw, type Battle } from './armies.js';
import { block, oval, points } from './shapes.js';

export const englishCivilWar: Battle = {
  description:
    'England, 1643: Royalists attack across a heath, and their horse may ride off in pursuit. Dragoons line a hedge.',
  options: {
    period: 'english-civil-war',
    optionalRules: { pursuit: { troops: ['galloper'] } },
    terrain: [
      { kind: 'hill', id: 'down', outline: oval(38, 11, 30, 12), class: 1 },
      { kind: 'woods', id: 'copse', outline: oval(4, 40, 8, 10), class: 2 },
      { kind: 'road', id: 'lane', path: points(68, 0, 68, 30, 70, 48) },
      { kind: 'hedge', id: 'enclosure', path: points(60, 10, 60, 20, 72, 20) },
      { kind: 'gate', id: 'field-gate', at: { x: 68, y: 20 } },
    ],
    armies: {
      red: army(
        'R',
        'royalist-1642-44',
        group('left', rank('gallopers', [11, 17], 33)),
        group('foot', rank('foot', [26, 32, 41, 47], 32), rank('light-guns', [36.5], 32)),
        group(
          'right',
          rank('gallopers', [55], 33, crack),
          rank('commanded-shot', [62], 33),
          rank('gallopers', [55], 39),
        ),
      ),
      blue: army(
        'B',
        'parliament-1642-44',
        group('right', rank('trotters', [11, 17], 14)),
        group('foot', rank('foot', [26, 32, 41, 47], 15), rank('medium-guns', [36.5], 15)),
        group(
          'left',
          rank('trotting-cuirassiers', [55], 14),
          rank('trotters', [55], 8),
          rank('dragoons', [63.5], 19.75, dismounted, { horses: { x: 64, y: 15 } }),
        ),
      ),
    },
  },
};

export const spanishSuccession: Battle = {
  description:
    'Flanders, 1706: the British cross a brook to attack a French line that rests on a village.',
  options: {
    period: 'spanish-succession',
    terrain: [
      {
        kind: 'river',
        id: 'brook',
        path: points(0, 25, 22, 27, 46, 25, 72, 27),
        width: 1,
        class: 1,
      },
      { kind: 'rough', id: 'marsh', outline: oval(67, 25, 11, 9), class: 3 },
      { kind: 'town', id: 'village', at: { x: 57, y: 15 }, width: 6, depth: 5, class: 2 },
      { kind: 'hill', id: 'rise', outline: oval(32, 6, 26, 9), class: 1 },
    ],
    armies: {
      red: army(
        'R',
        'britain',
        group('horse', rank('heavy-cavalry', [7, 14], 35), rank('medium-cavalry', [10], 41)),
        group('centre', rank('infantry', [23, 29.5], 34), rank('medium-artillery', [35], 33)),
        group('right', rank('infantry', [41, 47.5], 34), rank('grenadiers', [54], 34, crack)),
      ),
      blue: army(
        'B',
        'france',
        group(
          'horse',
          rank('heavy-cavalry', [7], 13, crack),
          rank('medium-cavalry', [14], 13),
          rank('medium-cavalry', [10], 7),
        ),
        group(
          'centre',
          rank('infantry', [23, 29.5], 14),
          rank('medium-artillery', [35], 15),
          rank('infantry', [26], 8),
        ),
        group('left', rank('infantry', [41, 47.5], 14), garrison('infantry', 'village')),
      ),
    },
  },
};

export const greatNorthernWar: Battle = {
  description:
    'Ukraine, 1709: a small Swedish army, whose officers may be rash, storms a Russian line with two redoubts.',
  options: {
    period: 'great-northern-war',
    optionalRules: { 'rash-advance': { players: ['red'] } },
    terrain: [
      { kind: 'works', id: 'west-redoubt', outline: block(25, 16, 8, 5), class: 2 },
      { kind: 'works', id: 'east-redoubt', outline: block(47, 16, 8, 5), class: 2 },
      { kind: 'woods', id: 'west-forest', outline: oval(1, 25, 10, 18), class: 3 },
      { kind: 'woods', id: 'birches', outline: oval(69, 27, 9, 12), class: 1 },
    ],
    armies: {
      red: army(
        'R',
        'sweden',
        group('left', rank('medium-cavalry', [10, 17], 35)),
        group(
          'foot',
          rank('infantry', [26, 32.5, 39], 34, crack),
          rank('infantry', [45.5], 34),
          rank('light-artillery', [51], 34),
        ),
        group('right', rank('medium-cavalry', [57, 63.5], 36)),
      ),
      blue: army(
        'B',
        'russia-1708-21',
        group(
          'right',
          rank('medium-cavalry', [9, 16], 12),
          rank('infantry', [25], 18),
          rank('infantry', [25], 9, raw),
        ),
        group(
          'centre',
          rank('infantry', [32.5, 39.5], 13),
          rank('heavy-artillery', [34.5, 37.5], 18),
        ),
        group(
          'left',
          rank('infantry', [47], 18),
          rank('infantry', [47], 9, raw),
          rank('medium-cavalry', [56, 63], 12),
        ),
      ),
    },
  },
};

export const jacobiteRebellion: Battle = {
  description:
    'Scotland, 1746: highlanders make frenzied charges over a moor at government troops, whose fire may grow ragged.',
  options: {
    period: 'jacobite-rebellion',
    optionalRules: { 'ragged-fire': { players: ['blue'] } },
    terrain: [
      { kind: 'rough', id: 'bog', outline: oval(8, 24, 14, 11), class: 2 },
      { kind: 'hill', id: 'brae', outline: oval(34, 40, 34, 13), class: 1 },
      { kind: 'wall', id: 'park-wall', path: points(72, 19, 62, 19, 62, 30, 72, 30) },
      { kind: 'gate', id: 'park-gate', at: { x: 67, y: 30 } },
    ],
    armies: {
      red: army(
        'R',
        'jacobites',
        group('left', rank('highlanders', [18, 24.5, 31], 32)),
        group('right', rank('highlanders', [39, 45.5, 52], 32, crack)),
        group(
          'reserve',
          rank('infantry', [28, 42], 39),
          rank('light-artillery', [35], 37, raw),
          rank('light-cavalry', [56], 39),
        ),
      ),
      blue: army(
        'B',
        'britain',
        group('right', rank('infantry', [19, 25.5, 32], 15), rank('infantry', [25], 9, raw)),
        group(
          'left',
          rank('light-artillery', [37], 15),
          rank('infantry', [42, 48.5], 15),
          rank('infantry', [38.5, 45], 9),
        ),
        group('horse', rank('medium-cavalry', [56, 62.5], 12, raw)),
      ),
    },
  },
};
