import { expect, it } from 'vitest';
import { at, game, rules, unit } from '../positions.js';
import { battle, group, optionError } from './fixtures.js';

const gun = (id, x) => ({ id, type: 'medium-artillery', ...(x && at(x, 40)) });
const red = (...commands) => ({ red: { commands } });
const one = (options) => red(group('R', [{ id: 'R1', ...options }]));
const town = (id, x) => ({ kind: 'town', id, at: { x, y: 24 }, width: 6, depth: 6, class: 2 });
const arriving = (arrival, more = {}, units = ['R1']) =>
  red(
    group('R', units, {
      arrival: { by: 'segments', needs: 2, at: { x: 0, y: 9 }, ...arrival },
      ...more,
    }),
  );
const cuirassiers = (id) => ({ id, type: 'cuirassiers' });
const royalists = (commands) => ({ list: 'royalist-1642-44', commands });

const GROUP = '/armies/red/commands/0';
const UNIT = `${GROUP}/units/0`;

it.each([
  ['an unknown list', { red: { list: 'frnce-1815' } }, '/armies/red/list', 'france-1815'],
  ['an unknown troop type', one({ type: 'infantery' }), `${UNIT}/type`, 'infantry'],
  [
    'an unknown pursuer',
    { optionalRules: { pursuit: { troops: ['cavlary'] } } },
    '/optionalRules/pursuit/troops/0',
    'Did you mean "cavalry"?',
  ],
  ['an unknown weapon', one({ weapon: 'muskit' }), `${UNIT}/weapon`, 'musket'],
  [
    'a weapon for cavalry that never dismount',
    one({ type: 'light-cavalry', weapon: 'musket' }),
    `${UNIT}/weapon`,
    'dismount',
  ],
  ['too much Unit Integrity', one({ integrity: 5 }), `${UNIT}/integrity`, 'at most 4'],
  ['a group without units', red(group('R', [])), `${GROUP}/units`, 'expected'],
  ['two units with one id', red(group('R', ['R1', 'R1'])), `${GROUP}/units/1/id`, '"R1"'],
  ['two officers with one id', red(group('B', ['R1'])), '/armies/blue/commands/0/id', '"B"'],
  ['a unit off the table', one(at(1, 40)), UNIT, 'on the table'],
  [
    'units that overlap',
    red(group('R', [gun('R1', 20), gun('R2', 21)])),
    `${GROUP}/units/1`,
    'overlap R1',
  ],
  ['a formation that a unit lacks', one(at(9, 40, { formation: 'mass' })), UNIT, 'mass'],
  ['a facing without a place', one({ facing: 90 }), `${UNIT}/facing`, '"at"'],
  [
    'horses for a unit that is not dismounted',
    one(at(9, 40, { horses: { x: 9, y: 44 } })),
    `${UNIT}/horses`,
    'dismounted',
  ],
  [
    'an unknown town',
    { ...one({ town: 'mil' }), terrain: [town('mill', 9)] },
    `${UNIT}/town`,
    'mill',
  ],
  [
    'a router in a town',
    { ...one({ town: 'mill', status: 'routed' }), terrain: [town('mill', 9)] },
    `${UNIT}/status`,
    'router',
  ],
  [
    'towns that overlap',
    { terrain: [town('mill', 9), town('inn', 12)] },
    '/terrain/1',
    '"mill" and "inn"',
  ],
  ['an officer off the table', red(group('R', ['R1'], at(80, 40))), `${GROUP}/at`, 'on the table'],
  [
    'a commander off the table',
    { blue: { commander: at(9, -1) } },
    '/armies/blue/commander/at',
    'on the table',
  ],
  [
    'a zone off the table',
    { red: { zones: [{ x: 70, y: 36, width: 12, depth: 12 }] } },
    '/armies/red/zones/0',
    '72 by 48',
  ],
  [
    'one edge for both armies',
    { red: { edge: 'east' }, blue: { edge: 'east' } },
    '/armies/blue/edge',
    'east',
  ],
  [
    'a grand battery with infantry',
    red(group('R', [gun('R1'), 'R2'], { grandBattery: true })),
    `${GROUP}/grandBattery`,
    'no other troops',
  ],
  [
    'a grand battery that the list lacks',
    {
      red: {
        list: 'denmark',
        commands: [group('R', [gun('R1'), gun('R2')], { grandBattery: true })],
      },
    },
    `${GROUP}/grandBattery`,
    'has none',
  ],
  [
    'a grand battery in two pieces',
    red(
      group('R', [gun('R1', 10), gun('R2', 13), gun('R3', 30), gun('R4', 33)], {
        grandBattery: true,
      }),
    ),
    `${GROUP}/units/2`,
    'base to base',
  ],
  [
    'a second unit of early Royalist cuirassiers',
    {
      period: 'english-civil-war',
      red: royalists([group('R', [cuirassiers('R1'), cuirassiers('R2')])]),
    },
    '/armies/red/commands',
    'at most 1',
  ],
  ['an arrival inside the table', arriving({ at: { x: 9, y: 9 } }), `${GROUP}/arrival/at`, 'edge'],
  [
    'an arrival without a time',
    arriving({ needs: undefined }),
    `${GROUP}/arrival/needs`,
    'Move cards',
  ],
  [
    'an arrival that waits for no card',
    arriving({ by: 'event', needs: undefined }),
    `${GROUP}/arrival`,
    'reinforcements-arrive',
  ],
  [
    'a place for a unit that has yet to arrive',
    arriving({}, {}, [gun('R1', 9)]),
    UNIT,
    'off the table',
  ],
  [
    'a special card without its rule',
    { charts: { decks: { average: { sniper: 1 } } } },
    '/charts/decks/average/sniper',
    'optional rule',
  ],
  [
    'a chart that stops short of 20',
    { charts: { leadership: { poor: { D12: null } } } },
    '/charts/leadership/poor',
    '20',
  ],
  [
    'a turn past the limit',
    { turnLimit: 2, position: { turn: 3 } },
    '/position/turn',
    'limit is 2',
  ],
  ['points for nobody', { position: { points: 3 } }, '/position', 'toMove'],
  [
    'more cards than the deck has',
    { position: { unturned: { red: ['lull', 'lull', 'lull'] } } },
    '/position/unturned/red',
    'lull',
  ],
  [
    'more morale lost than there was',
    { position: { moraleLost: { blue: 9 } } },
    '/position/moraleLost/blue',
    'at most 1',
  ],
  [
    'an incident without its rule',
    { position: { incidents: ['ammunition'] } },
    '/position/incidents/0',
    'optional rule',
  ],
  [
    'an event as an incident',
    { ...rules('sniper'), position: { incidents: ['sniper'] } },
    '/position/incidents/0',
    'no incident',
  ],
])('§2.0 set-up refuses %s, and names the place', (_what, options, path, words) => {
  const error = optionError(battle(options));
  expect(error).toMatchObject({ code: 'invalid-options', details: { path } });
  expect(error.message).toContain(words);
});

it('§2.0 lists, troop types and dice may be written in any letter case', () => {
  const { commands } = one({ type: 'Light-Infantry', combatDie: 'd12+1' }).red;
  const state = game(battle({ red: { list: 'France-1815', commands } }));
  expect(unit(state, 'R1')).toMatchObject({ type: 'light-infantry', combatDie: 'D12+1' });
});
