import { army, crack, group, rank, raw, type Battle } from './armies.js';
import { oval, points } from './shapes.js';

export const angloZuluWar: Battle = {
  description:
    'Zululand, 1879: a Zulu army with throwing spears closes round a British column with a gun and rockets.',
  options: {
    period: 'anglo-zulu-war',
    optionalRules: { 'throwing-spears': true, 'imperial-morale': true },
    terrain: [
      { kind: 'hill', id: 'foothills', outline: oval(28, 46, 50, 13), class: 1 },
      { kind: 'hill', id: 'crag', outline: oval(12, 46, 9, 6), class: 4, level: 2 },
      { kind: 'hill', id: 'escarpment', outline: oval(36, 6, 40, 11), class: 1 },
      {
        kind: 'rough',
        id: 'donga',
        outline: points(50, 20, 62, 22, 70, 28, 68, 30, 60, 25, 50, 23),
        class: 2,
        cover: 2,
      },
      { kind: 'fence', id: 'kraal', path: points(2, 29, 8, 29, 8, 34, 2, 34, 2, 29) },
    ],
    armies: {
      red: army(
        'R',
        'britain',
        group(
          'left',
          rank('natal-infantry', [20], 37, raw),
          rank('infantry', [26.5, 33], 35, crack),
          rank('infantry', [30], 41),
          rank('light-artillery', [38], 35),
        ),
        group(
          'right',
          rank('infantry', [43], 35, crack),
          rank('rockets', [48], 36),
          rank('natal-infantry', [53], 37, raw),
          rank('light-cavalry', [61], 39),
        ),
      ),
      blue: army(
        'B',
        'zulus',
        group('right-horn', rank('zulu-warriors', [7, 11.5, 16, 20.5], 15)),
        group(
          'chest',
          rank('zulu-warriors', [29, 33.5, 38, 42.5], 13, crack),
          rank('zulu-riflemen', [47], 13),
        ),
        group('left-horn', rank('zulu-warriors', [53, 57.5, 62, 66.5], 15)),
      ),
    },
  },
};

export const angloSudanWar: Battle = {
  description:
    'The Nile, 1898: Mahdists rush a brigade in square, with a Maxim and a gunboat beside it.',
  options: {
    period: 'anglo-sudan-war',
    optionalRules: { 'fanatic-action': { players: ['blue'] } },
    terrain: [
      { kind: 'river', id: 'nile', path: points(68, 48, 68, 40, 68, 0), width: 8, class: 4 },
      { kind: 'hill', id: 'jebel', outline: oval(12, 7, 20, 11), class: 1 },
      {
        kind: 'rough',
        id: 'khor',
        outline: points(20, 19, 38, 20, 52, 18, 52, 21, 38, 23, 20, 22),
        class: 1,
        cover: 2,
      },
      { kind: 'woods', id: 'mimosa', outline: oval(9, 30, 12, 9), class: 1 },
      { kind: 'town', id: 'mud-village', at: { x: 59, y: 43 }, width: 6, depth: 5, class: 1 },
    ],
    armies: {
      red: army(
        'R',
        'britain-1885-99',
        group(
          'square',
          rank('infantry', [38], 32),
          rank('infantry', [42.5], 36.5, { facing: 90 }),
          rank('infantry', [38], 41, { facing: 180 }),
          rank('infantry', [33.5], 36.5, { facing: 270 }),
        ),
        group(
          'support',
          rank('maxim', [47], 34),
          rank('infantry', [53], 35),
          rank('egyptian-cavalry', [24], 40),
        ),
        group('flotilla', rank('small-gunboat', [67], 32)),
      ),
      blue: army(
        'B',
        'mahdists-1890-99',
        group(
          'right',
          rank('mahdist-cavalry', [8, 13], 15),
          rank('mahdist-warriors', [19, 23.5], 16),
        ),
        group(
          'centre',
          rank('mahdist-warriors', [29, 33.5, 38], 16, crack),
          rank('mahdist-riflemen', [44], 16),
          rank('light-artillery', [34], 8, raw),
        ),
        group('left', rank('mahdist-warriors', [50, 54.5, 59], 15)),
      ),
    },
  },
};
