import { describe, expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  game,
  legal,
  morale,
  officer,
  position,
  roll,
  step,
  unit,
  view,
} from '../positions.js';
import { APART, army, battle, count, eventsOf, group, rated } from './fixtures.js';

const placed = (id, y, more = {}) => ({ id, ...at(36, y), ...more });
const BLUE = { commands: [group('B', [placed('B1', 10)])], deck: 'average', moralePoints: 9 };

/** A battle in which only red's deck and morale are left to roll. */
const mustering = (red = {}, options = {}) =>
  game(
    rated(
      battle({
        red: { commands: [group('R', [placed('R1', 40)])], ...red },
        blue: BLUE,
        ...options,
      }),
    ),
  );

describe('ratings', () => {
  function combatDie(
    troops,
    face,
    { period, list } = { period: 'napoleonic', list: 'france-1807-12' },
  ) {
    const commands = [group('R', [{ id: 'R1', ...troops }], { die: 'D10' })];
    const blue = { list, commands: [group('B', [{ id: 'B1', type: troops.type }])] };
    const state = game(
      battle({ period, red: { list, commander: { die: 'D10' }, commands }, blue }),
    );
    return unit(roll(state, [face]), 'R1').combatDie;
  }

  it.each([
    ['rabble', 'D4'],
    ['raw', 'D4'],
    ['regular', 'D6'],
    ['crack', 'D8'],
    ['elite', 'D10'],
  ])('§2.1 a %s unit has a %s for defense', (quality, die) => {
    expect(unit(position({ ...APART, R1: at(36, 36, { quality }) }), 'R1').defenseDie).toBe(die);
  });

  it('§2.11 regular heavy cavalry that roll 13 have the D12+1 of the table, not the D12 of the example', () => {
    expect([1, 2, 12, 13].map((face) => combatDie({ type: 'heavy-cavalry' }, face))).toEqual([
      'D10',
      'D12',
      'D12',
      'D12+1',
    ]);
  });

  it('§2.11 quality picks the row of the table', () => {
    const dice = ['rabble', 'raw', 'regular', 'crack', 'elite'].map((quality) =>
      combatDie({ type: 'infantry', quality }, 14),
    );
    expect(dice).toEqual(['D8', 'D10', 'D10', 'D12', 'D12+1']);
  });

  it('§2.11 a scenario may give a brittle unit a good Combat Die', () => {
    const state = position({
      ...APART,
      R1: at(36, 36, { defenseDie: 'D4', combatDie: 'D12' }),
    });
    expect(unit(state, 'R1')).toMatchObject({ defenseDie: 'D4', combatDie: 'D12' });
  });

  it.each([
    ['napoleonic', 'britain-1812-15', 'rockets', 9, 'D8'],
    ['napoleonic', 'britain-1812-15', 'rockets', 10, 'D10'],
    ['napoleonic', 'britain-1812-15', 'rockets', 1, 'D8'],
    ['mexican-american-war', 'united-states', 'medium-artillery', 11, 'D12'],
    ['mexican-american-war', 'united-states', 'medium-artillery', 20, 'D12+1'],
    ['franco-prussian-war', 'prussia', 'medium-artillery', 13, 'D12'],
    ['franco-prussian-war', 'imperial-france', 'medium-artillery', 20, 'D10'],
    ['anglo-zulu-war', 'zulus', 'zulu-riflemen', 8, 'D8'],
    ['anglo-sudan-war', 'mahdists-1890-99', 'mahdist-riflemen', 6, 'D8'],
    ['english-civil-war', 'royalist-1642-44', 'foot', 5, 'D8'],
    ['english-civil-war', 'royalist-1642-44', 'cuirassiers', 13, 'D12+1'],
  ])('§10.0 %s, %s: %s that roll %i have a %s', (period, list, type, face, die) => {
    expect(combatDie({ type }, face, { period, list })).toBe(die);
  });
});

describe('officers', () => {
  const unrated = (commander) => {
    const options = rated(battle({ red: { leadership: { commander } }, blue: BLUE }));
    options.armies.red.commander = {};
    return game(options);
  };
  const deployed = (state) => act(state, legal(state, 'deploy')[0]);

  it.each([
    ['poor', 5, 'D8'],
    ['exceptional', 15, 'D12'],
    ['abysmal', 20, 'D10'],
    ['skilled', 19, 'D12+1'],
  ])('§2.3 %s leadership and a roll of %i give a %s', (quality, face, die) => {
    expect(officer(roll(unrated(quality), [face]), 'red-commander').die).toBe(die);
  });

  it('§2.3 an officer who rolls a 2 is unknown until the armies have deployed, and then a 7 gives a D10', () => {
    const state = roll(unrated('average'), [2]);
    expect([decision(state), officer(state, 'red-commander').die]).toEqual(['deployment', null]);
    expect(officer(roll(deployed(state), [7]), 'red-commander').die).toBe('D10');
  });

  it('§2.3 a second 1 or 2 gives a D8, by which the deck is graded', () => {
    const state = roll(deployed(roll(unrated('exceptional'), [1])), [2]);
    expect(officer(state, 'red-commander').die).toBe('D8');
    expect(army(roll(state, [20, 6]), 'red').grade).toBe('average');
  });

  it('§10.0 the list gives commander and officers their own qualities', () => {
    const state = game(battle({ red: { list: 'france-1813' } }));
    const after = roll(roll(state, [10]), [10, 10]);
    expect([officer(after, 'red-commander').die, officer(after, 'R').die]).toEqual(['D10', 'D8']);
  });
});

describe('decks', () => {
  it.each([
    ['D8', 10, 'inferior'],
    ['D8', 11, 'average'],
    ['D10', 5, 'inferior'],
    ['D10', 6, 'average'],
    ['D10', 16, 'superior'],
    ['D12', 1, 'average'],
    ['D12', 11, 'superior'],
    ['D12+1', 5, 'average'],
    ['D12+1', 6, 'superior'],
  ])('§2.42 a commander with a %s who rolls %i has the %s deck', (die, face, grade) => {
    expect(army(roll(mustering({ commander: { die } }), [face, 6]), 'red').grade).toBe(grade);
  });

  it.each([
    ['inferior', 2, 3],
    ['average', 3, 2],
    ['superior', 4, 1],
  ])(
    '§2.41, §2.42 the %s deck has 23 cards, with %i Leadership and %i Lull, even without guns',
    (grade, leadership, lull) => {
      const { deck } = army(position(APART, { red: { deck: grade } }), 'red');
      expect(deck).toHaveLength(23);
      expect(Object.fromEntries(deck.map((card) => [card, count(deck, card)]))).toEqual({
        'army-morale': 3,
        'artillery-fire': 3,
        'infantry-fire': 3,
        leadership,
        lull,
        melee: 3,
        move: 3,
        'move-one-command': 1,
        'tactical-advantage': 2,
      });
    },
  );

  const SPECIAL = [
    'infantry-fire',
    'artillery-fire',
    'frenzied-charge',
    'rapid-fire',
    'rolling-fire',
  ];

  it.each([
    ['english-civil-war', 'royalist-1642-44', ['highlanders'], [3, 3, 1, 0, 0]],
    ['english-civil-war', 'royalist-1642-44', ['foot'], [3, 3, 0, 0, 0]],
    ['jacobite-rebellion', 'jacobites', ['highlanders'], [3, 3, 1, 0, 0]],
    ['american-civil-war', 'federal-east-1863', ['infantry'], [3, 3, 0, 0, 0]],
    ['american-civil-war', 'federal-east-1863', ['infantry breechloading-rifle'], [3, 3, 0, 1, 0]],
    ['american-civil-war', 'federal-east-1863', ['infantry repeating-rifle'], [3, 3, 0, 1, 1]],
    ['austro-prussian-war', 'prussia', ['infantry', 'medium-artillery'], [3, 3, 0, 1, 0]],
    ['franco-prussian-war', 'imperial-france', ['infantry'], [3, 3, 0, 1, 0]],
    ['franco-prussian-war', 'bavaria', ['infantry'], [3, 3, 0, 0, 0]],
    ['russo-turkish-war', 'russia', ['medium-artillery'], [3, 3, 0, 1, 0]],
    ['anglo-zulu-war', 'britain', ['infantry'], [3, 3, 0, 1, 0]],
    ['anglo-zulu-war', 'zulus', ['zulu-warriors'], [0, 0, 3, 0, 0]],
    ['anglo-zulu-war', 'zulus', ['zulu-warriors', 'zulu-riflemen'], [1, 0, 3, 0, 0]],
    ['anglo-sudan-war', 'britain-1885-99', ['machine-gun maxim'], [3, 3, 0, 1, 1]],
    ['anglo-sudan-war', 'mahdists-1890-99', ['mahdist-warriors'], [0, 0, 3, 0, 0]],
    [
      'anglo-sudan-war',
      'mahdists-1890-99',
      ['mahdist-warriors', 'mahdist-riflemen', 'light-artillery'],
      [2, 2, 3, 0, 0],
    ],
  ])(
    '§10.0 %s, %s: %j have these Fire and Frenzied Charge cards: %j',
    (period, list, troops, counts) => {
      const units = troops.map((text, index) => {
        const [type, weapon] = text.split(' ');
        return [`R${index}`, at(10 + 10 * index, 36, { type, weapon })];
      });
      const B1 = at(36, 10, { type: units[0][1].type });
      const state = position(
        { ...Object.fromEntries(units), B1 },
        { period, red: { list }, blue: { list } },
      );
      expect(SPECIAL.map((card) => count(army(state, 'red').deck, card))).toEqual(counts);
    },
  );
});

describe('Army Morale Points', () => {
  const pointsFor = (red, face, options) =>
    morale(roll(mustering({ deck: 'average', ...red }, options), [face]), 'red');

  it('§2.51 17 units that roll a 9 have 19 points', () => {
    const units = Array.from({ length: 17 }, (_, index) => ({
      id: `R${index}`,
      ...at(4 + 7 * (index % 9), index < 9 ? 40 : 44),
    }));
    expect(pointsFor({ commands: [group('R', units)] }, 9)).toBe(19);
  });

  it.each([
    [4, [3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5]],
    [22, [17, 18, 19, 20, 21, 22, 22, 23, 24, 25, 26, 28]],
    [40, [30, 32, 34, 36, 38, 40, 40, 42, 44, 46, 48, 50]],
  ])('§2.51 %i units have their row of the table', (strength, row) => {
    expect(row.map((_, index) => pointsFor({ strength }, index + 1))).toEqual(row);
  });

  it('§10.0 with imperial morale, only a colonial power rolls as if it had more units', () => {
    const pointsOf = (list, setting) =>
      pointsFor({ list, strength: 12 }, 6, {
        period: 'anglo-zulu-war',
        blue: { ...BLUE, list: 'britain', moralePoints: undefined },
        optionalRules: { 'imperial-morale': setting },
      });
    expect([
      pointsOf('britain', false),
      pointsOf('britain', true),
      pointsOf('britain', { percent: 50 }),
      pointsOf('zulus', true),
    ]).toEqual([12, 15, 18, 12]);
  });

  it('§2.0 the first turn begins once both armies have decks and morale', () => {
    const report = step(mustering(), { type: 'roll' }, [10, 6]);
    expect(eventsOf(report, 'turn-began')).toEqual([{ type: 'turn-began', turn: 1 }]);
    expect([view(report.state).phase, decision(report.state)]).toEqual(['battle', 'turn']);
  });
});
