import {
  army,
  column,
  crack,
  elite,
  group,
  limbered,
  rank,
  skirmish,
  unplaced,
  type Battle,
} from './armies.js';
import { oval, points } from './shapes.js';

const vanguard = (initial: 'R' | 'B', list: string, lightInfantry: string) =>
  army(
    initial,
    list,
    group(
      'first',
      unplaced(lightInfantry, 1),
      unplaced('infantry', 3),
      unplaced('medium-artillery', 1),
    ),
    group('second', unplaced('infantry', 3)),
    group('horse', unplaced('light-cavalry', 1), unplaced('medium-cavalry', 1)),
  );

export const napoleonicEncounter: Battle = {
  description:
    'Saxony, 1813: the players deploy a French and a Prussian division on either side of a river with a bridge and a ford.',
  options: {
    period: 'napoleonic',
    terrain: [
      {
        kind: 'river',
        id: 'river',
        path: points(0, 22, 12, 24, 32, 24, 44, 24, 60, 24, 72, 26),
        width: 2,
        class: 2,
      },
      { kind: 'road', id: 'highway', path: points(30, 48, 25, 32, 25, 16, 30, 0) },
      { kind: 'bridge', id: 'bridge', at: { x: 25, y: 24 } },
      { kind: 'ford', id: 'ford', at: { x: 49, y: 24 }, width: 6 },
      { kind: 'town', id: 'mill', at: { x: 18, y: 17 }, width: 5, depth: 4, class: 2 },
      { kind: 'town', id: 'farm', at: { x: 58, y: 31 }, width: 5, depth: 4, class: 2 },
      { kind: 'woods', id: 'alders', outline: oval(6, 31, 10, 8), class: 2 },
      { kind: 'woods', id: 'willows', outline: oval(66, 17, 10, 8), class: 2 },
      { kind: 'hill', id: 'north-rise', outline: oval(44, 9, 20, 9), class: 1 },
      { kind: 'hill', id: 'south-rise', outline: oval(42, 39, 20, 9), class: 1 },
    ],
    armies: {
      red: vanguard('R', 'france-1813', 'light-infantry'),
      blue: vanguard('B', 'prussia-1808-15', 'jaegers'),
    },
  },
};

/** Seven units, around `x`: skirmishers, two battalions with a battery between, and three columns. */
function division(name: string, x: number, front: number, back: number, lightInfantry: string) {
  return group(
    name,
    rank(lightInfantry, [x - 5], front - 4 * back, skirmish),
    rank('infantry', [x - 5.5, x + 5.5], front),
    rank('medium-artillery', [x], front),
    rank('infantry', [x - 6, x - 1.5, x + 6], front + 6 * back, column),
  );
}

const french = (name: string, x: number) => division(name, x, 43, 1, 'light-infantry');
const austrian = (name: string, x: number) => division(name, x, 17, -1, 'jaegers');

export const napoleonicCorps: Battle = {
  description:
    'The Danube plain, 1809: a French corps meets an Austrian one. 40 units a side, on a table of 108 by 60 inches.',
  options: {
    period: 'napoleonic',
    table: { width: 108, depth: 60 },
    terrain: [
      { kind: 'hill', id: 'north-heights', outline: oval(54, 12, 44, 15), class: 1 },
      { kind: 'hill', id: 'south-rise', outline: oval(54, 47, 26, 12), class: 1 },
      { kind: 'road', id: 'highway', path: points(0, 33, 30, 32, 78, 28, 108, 27) },
      { kind: 'town', id: 'west-village', at: { x: 31, y: 28 }, width: 6, depth: 5, class: 2 },
      { kind: 'town', id: 'east-village', at: { x: 77, y: 32 }, width: 6, depth: 5, class: 2 },
      { kind: 'woods', id: 'west-wood', outline: oval(3, 25, 9, 9), class: 2 },
      { kind: 'rough', id: 'meadows', outline: oval(104, 34, 9, 8), class: 2 },
    ],
    armies: {
      red: army(
        'R',
        'france-1807-12',
        group(
          'light-horse',
          rank('light-cavalry', [4, 10.5], 44),
          rank('horse-artillery', [7], 49, limbered),
        ),
        french('first', 23),
        french('second', 41),
        { ...group('guns', rank('heavy-artillery', [52.5, 55.5], 43)), grandBattery: true },
        french('third', 67),
        french('fourth', 85),
        group(
          'heavy-horse',
          rank('heavy-cavalry', [97.5, 104], 44, crack),
          rank('medium-cavalry', [97.5, 104], 50),
        ),
        group('reserve', rank('infantry', [50.5, 54, 57.5], 51, column, elite)),
      ),
      blue: army(
        'B',
        'austria-1809-15',
        group(
          'light-horse',
          rank('light-cavalry', [4, 10.5], 16, crack),
          rank('horse-artillery', [7], 11, limbered),
        ),
        austrian('first', 23),
        austrian('second', 41),
        { ...group('guns', rank('heavy-artillery', [52.5, 55.5], 17)), grandBattery: true },
        austrian('third', 67),
        austrian('fourth', 85),
        group(
          'heavy-horse',
          rank('heavy-cavalry', [97.5, 104], 16, crack),
          rank('medium-cavalry', [97.5, 104], 10),
        ),
        group('reserve', rank('infantry', [50.5, 54, 57.5], 9, column, elite)),
      ),
    },
  },
};
