import { expect, it } from 'vitest';
import { periods } from '../../src/fieldofbattle/index.js';
import { checkPursuers } from '../../src/fieldofbattle/optional/pursuit.js';
import {
  act,
  at,
  decision,
  moving,
  position,
  rectangle,
  roll,
  rules,
  turnCard,
  unit,
} from './positions.js';

const upon = (card, units, settings) =>
  turnCard(position(units, { ...rules(card), ...settings }), card);

it.each([
  ['infantry that fail are driven out of works', {}, 33],
  ['a square that fails is only disordered', { formation: 'square' }, 30],
  ['unlimbered guns that fail are only disordered', { type: 'light-artillery' }, 30],
])('§7.2 Resolve: %s', (_, troops, y) => {
  const terrain = [{ kind: 'works', id: 'redoubt', outline: rectangle(30, 29, 12, 5), class: 1 }];
  const state = upon('resolve', { R1: at(36, 30, troops), B1: at(36, 26) }, { terrain });
  expect(unit(roll(state, [2, 5]), 'R1')).toMatchObject({ at: { y }, status: 'disordered' });
});

it('§7.2 §10.0 Stand Off: an Austrian line of 1866 falls back, though it could not march', () => {
  const line = { formation: 'line', fireMarkers: 1 };
  const units = { R1: at(36, 30, line), B1: at(36, 30, line) };
  const state = turnCard(upon('stand-off', units, { period: 'austro-prussian-war' }), 'melee');
  const after = act(state, { type: 'melee', unit: 'R1', target: 'B1' }, [5, 3]);
  expect([unit(after, 'R1').at.y, unit(after, 'B1').at.y]).toEqual([32, 28]);
});

it('§7.2 Stand Off: a supporting unit falls back too', () => {
  const units = { R1: at(33, 30), R2: at(39, 30), B1: at(36, 30, { fireMarkers: 1 }) };
  const state = turnCard(upon('stand-off', units), 'melee');
  const after = act(state, { type: 'melee', unit: 'R1', target: 'B1', support: 'R2' }, [5, 3]);
  expect(['R1', 'R2', 'B1'].map((id) => unit(after, id).at.y)).toEqual([32, 32, 28]);
});

it('§7.2 Resolve: a unit goes directly away from the enemy, and not to its own rear', () => {
  // Their centres are 3 inches apart across the table, and 4 along it.
  const state = upon('resolve', { R1: at(36, 30), B1: at(33, 27.5) });
  const { x, y } = unit(roll(state, [1, 6]), 'R1').at;
  expect([x, y]).toEqual([expect.closeTo(39, 1), expect.closeTo(34, 1)]);
});

it('§7.2 Resolve: a router takes no test, and causes none', () => {
  const asked = (red, blue) =>
    decision(upon('resolve', { R1: at(36, 30, red), B1: at(36, 26, blue) }));
  const routed = { status: 'routed' };
  expect([asked({}, {}), asked(routed, {}), asked({}, routed)]).toEqual([
    'event',
    'cards',
    'cards',
  ]);
});

it('§7.2 Uncontrolled Charge: a unit that rolls a 1 stays where it is, and is still charging', () => {
  const state = upon('uncontrolled-charge', { R1: at(36, 40), B1: at(36, 5) });
  expect(unit(roll(state, [1, 3]), 'R1')).toMatchObject({ at: { y: 40 }, charging: true });
});

it.each([
  [2, 'line', 'disordered'],
  [1, 'line', 'ordered'],
  [2, 'march', 'ordered'],
])(
  '§4.22 cavalry on a road in Class %i woods, in %s, end a move %s',
  (grade, formation, status) => {
    const terrain = [
      { kind: 'woods', id: 'wood', outline: rectangle(20, 20, 32, 26), class: grade },
      { kind: 'woods', id: 'copse', outline: rectangle(60, 4, 6, 6), class: 2 },
      {
        kind: 'road',
        id: 'ride',
        path: [
          { x: 36, y: 48 },
          { x: 36, y: 0 },
        ],
      },
    ];
    const units = { R1: at(36, 32, { type: 'light-cavalry', formation }), B1: at(5, 5) };
    const state = moving(position(units, { ...rules('woods-disorder'), terrain }));
    expect(unit(act(state, { type: 'move', unit: 'R1', forward: 2 }), 'R1').status).toBe(status);
  },
);

it('§5.26 a pursuer is named by its id, type, arm or trait, and by nothing else', () => {
  const check =
    (...troops) =>
    () =>
      checkPursuers({ pursuit: { troops } }, periods.napoleonic, ['R1'], '/optionalRules');
  expect(check('R1', 'Cossacks', 'cavalry', 'native')).not.toThrow();
  expect(check('R1', 'cavlary')).toThrow(/pursuit\/troops\/1: .* Did you mean "cavalry"/);
});
