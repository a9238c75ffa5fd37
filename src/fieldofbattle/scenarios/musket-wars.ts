import {
  army,
  column,
  crack,
  garrison,
  group,
  large,
  limbered,
  rank,
  raw,
  regular,
  skirmish,
  small,
  unplaced,
  type Battle,
} from './armies.js';
import { block, oval, points } from './shapes.js';

export const sevenYearsWar: Battle = {
  description:
    'Bohemia, 1757: Prussians attack large Austrian battalions on a hill, and send a column round the flank.',
  options: {
    period: 'seven-years-war',
    terrain: [
      { kind: 'hill', id: 'slopes', outline: oval(34, 10, 42, 17), class: 1 },
      { kind: 'hill', id: 'summit', outline: oval(34, 8, 20, 8), class: 2, level: 2 },
      { kind: 'woods', id: 'oak-wood', outline: oval(8, 22, 13, 9), class: 2 },
      { kind: 'road', id: 'post-road', path: points(0, 42, 40, 43, 72, 38) },
      { kind: 'town', id: 'inn', at: { x: 63, y: 35 }, width: 5, depth: 4, facing: 351, class: 2 },
    ],
    armies: {
      red: army(
        'R',
        'prussia-1756-59',
        group(
          'left',
          rank('medium-cavalry', [12], 36),
          rank('infantry', [21, 27.5], 35),
          rank('heavy-artillery', [33], 34),
        ),
        group('right', rank('infantry', [39, 45.5], 35), rank('heavy-cavalry', [54], 36)),
        {
          ...group('flank', unplaced('grenadiers', 2, crack), unplaced('light-cavalry', 1)),
          arrival: { by: 'move-cards', needs: 2, at: { x: 72, y: 18 } },
        },
      ),
      blue: army(
        'B',
        'austria',
        group(
          'right',
          rank('light-infantry', [8], 24, skirmish),
          rank('infantry', [22, 28.5], 15, large),
          rank('medium-artillery', [34], 16),
        ),
        group('left', rank('infantry', [39.5, 46], 15, large), rank('grenadiers', [36], 10, crack)),
        group('horse', rank('heavy-cavalry', [55], 12), rank('medium-cavalry', [55], 6)),
      ),
    },
  },
};

export const americanWarOfIndependence: Battle = {
  description:
    'The Carolinas, 1781: small British regiments attack militia behind a fence, with regulars in support and a sniper in the woods.',
  options: {
    period: 'american-war-of-independence',
    optionalRules: { sniper: { players: ['blue'] }, 'timid-advance': { players: ['blue'] } },
    terrain: [
      { kind: 'woods', id: 'pines', outline: oval(10, 19, 17, 14), class: 2 },
      { kind: 'woods', id: 'thicket', outline: oval(65, 17, 13, 14), class: 3 },
      { kind: 'hill', id: 'knoll', outline: oval(36, 9, 28, 11), class: 1 },
      { kind: 'road', id: 'wagon-road', path: points(36, 48, 36, 20, 33, 0) },
      { kind: 'fence', id: 'rail-fence', path: points(21, 21, 51, 21) },
      { kind: 'gate', id: 'bars', at: { x: 36, y: 21 } },
    ],
    armies: {
      red: army(
        'R',
        'britain',
        group(
          'left',
          rank('light-infantry', [12], 36, skirmish, small),
          rank('infantry', [23, 30], 36, crack, small),
          rank('light-artillery', [36], 36),
        ),
        group(
          'right',
          rank('infantry', [42, 49], 36, crack, small),
          rank('infantry', [45], 42),
          rank('infantry', [27], 42, small),
          rank('light-cavalry', [58], 38, small),
        ),
      ),
      blue: army(
        'B',
        'america-1778-83',
        group(
          'militia',
          rank('rifles', [11], 23, skirmish, small),
          rank('militia', [24.5, 31, 41, 47.5], 20.75, raw),
        ),
        group(
          'regulars',
          rank('infantry', [28, 42], 12, crack),
          rank('infantry', [24, 46], 7),
          rank('light-artillery', [35], 13),
          rank('light-cavalry', [54], 9, small),
        ),
      ),
    },
  },
};

export const mexicanAmericanWar: Battle = {
  description:
    'Northern Mexico, 1847: a larger Mexican army attacks Americans who hold a plateau and the defile beside it.',
  options: {
    period: 'mexican-american-war',
    terrain: [
      { kind: 'rough', id: 'gullies', outline: points(0, 17, 8, 19, 9, 27, 0, 31), class: 4 },
      {
        kind: 'rough',
        id: 'bluff',
        outline: points(13, 19, 18, 18, 19, 26, 13, 27),
        class: 4,
        blocksSight: true,
      },
      { kind: 'road', id: 'mule-road', path: points(12, 48, 11, 23, 10, 0) },
      { kind: 'defile', id: 'narrows', at: { x: 11, y: 23 } },
      { kind: 'hill', id: 'plateau', outline: oval(42, 9, 38, 14), class: 1 },
      { kind: 'rough', id: 'chaparral', outline: oval(67, 24, 10, 9), class: 2, cover: 2 },
    ],
    armies: {
      red: army(
        'R',
        'mexico',
        group(
          'left',
          rank('infantry', [12], 33, { formation: 'march' }, regular),
          rank('infantry', [22, 27], 34, column, regular),
          rank('infantry', [24], 41, regular),
        ),
        group(
          'centre',
          rank('heavy-artillery', [32], 32, regular),
          rank('infantry', [38, 44.5], 34, regular),
          rank('infantry', [36, 42], 40, column, regular),
          rank('light-infantry', [53], 33, skirmish),
        ),
        group('horse', rank('light-cavalry', [61, 68], 37), rank('heavy-cavalry', [55], 41)),
      ),
      blue: army(
        'B',
        'united-states',
        group(
          'right',
          rank('infantry', [11], 14, raw),
          rank('infantry', [28, 34.5], 14),
          rank('light-artillery', [40], 14),
        ),
        group(
          'left',
          rank('infantry', [45.5], 14),
          rank('infantry', [46], 8, raw),
          rank('rifles', [52], 14, regular),
          rank('horse-artillery', [58], 10, limbered),
          rank('texas-rangers', [65], 11, regular),
        ),
      ),
    },
  },
};

export const angloSikhWars: Battle = {
  description:
    'The Punjab, 1846: British and sepoy brigades attack Sikh regulars and heavy guns, dug in before a village.',
  options: {
    period: 'anglo-sikh-wars',
    optionalRules: { wildcard: { once: true } },
    terrain: [
      { kind: 'works', id: 'entrenchment', outline: block(36, 14.5, 24, 4), class: 2 },
      { kind: 'town', id: 'village', at: { x: 36, y: 6 }, width: 7, depth: 5, class: 2 },
      { kind: 'woods', id: 'west-jungle', outline: oval(6, 27, 11, 9), class: 2 },
      { kind: 'woods', id: 'scrub', outline: oval(60, 25, 10, 7), class: 1 },
    ],
    armies: {
      red: army(
        'R',
        'east-india-company',
        group(
          'left',
          rank('sepoy-cavalry', [12], 37),
          rank('sepoy-infantry', [21], 35),
          rank('infantry', [27.5], 35, crack),
          rank('sepoy-infantry', [24], 41),
          rank('medium-artillery', [33], 35),
        ),
        group(
          'right',
          rank('infantry', [39], 35, crack),
          rank('sepoy-infantry', [45.5], 35),
          rank('infantry', [42], 41),
        ),
        group(
          'horse',
          rank('horse-artillery', [52], 36, limbered),
          rank('light-cavalry', [58], 37, crack),
        ),
      ),
      blue: army(
        'B',
        'sikhs',
        group('right', rank('irregular-cavalry', [9, 14], 12, raw), rank('infantry', [20], 14)),
        group(
          'centre',
          rank('infantry', [28, 44], 16),
          rank('heavy-artillery', [33.5, 38.5], 16),
          garrison('irregular-infantry', 'village'),
        ),
        group(
          'left',
          rank('infantry', [52], 14),
          rank('medium-cavalry', [59], 12),
          rank('irregular-cavalry', [66], 12, raw),
        ),
      ),
    },
  },
};
