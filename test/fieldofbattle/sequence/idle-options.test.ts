import { describe, expect, it } from 'vitest';
import { overlayOptions } from '../../../src/core/index.js';
import { fieldOfBattle, periods } from '../../../src/fieldofbattle/index.js';
import { at, game, positionOptions, rectangle, rules, view } from '../positions.js';
import { APART, battle, count, group, optionError } from './fixtures.js';

const path = (...ys) => ys.map((y, index) => ({ x: index * 72, y }));
const river = (grade) => ({
  kind: 'river',
  id: 'river',
  path: path(24, 24),
  width: 2,
  class: grade,
});
const line = (kind, y = 24) => ({ kind, id: kind, path: path(y, y) });
const crossing = (kind, y = 24) => ({ kind, id: kind, at: { x: 36, y } });
const area = (kind, x, more) => ({ kind, id: kind, outline: rectangle(x, 20, 6, 6), ...more });
const on = (...terrain) => ({ terrain });
const led = (officer, units = ['R1']) => ({ red: { commands: [group('R', units, officer)] } });
const one = (unit) => led({}, [{ id: 'R1', ...unit }]);
const HORSE = one({ type: 'light-cavalry' });
const GUN = { id: 'R2', type: 'medium-artillery' };
const PLACED = {
  ...one(at(36, 40)),
  blue: { commands: [group('B', [{ id: 'B1', ...at(36, 8) }])] },
};
const ZULU_WAR = {
  period: 'anglo-zulu-war',
  red: { list: 'britain' },
  blue: { list: 'zulus', commands: [group('B', [{ id: 'B1', type: 'zulu-warriors' }])] },
};
const WAITING = led({ arrival: { by: 'event', at: { x: 0, y: 9 } } });
const ZONES = [{ x: 0, y: 40, width: 30, depth: 8 }];
const GAPS = { position: { gaps: [{ at: { x: 36, y: 24 }, width: 6 }] } };
const given = (id, parameters) => ({ optionalRules: { [id]: parameters } });

const GROUP = '/armies/red/commands/0';
const UNIT = `${GROUP}/units/0`;

/** Each row has the idle options, the place and words of their refusal, and a change that gives them an effect. */
const ROWS = [
  [on(river(4), crossing('ford')), '/terrain/1', 'Class IV', on(river(3), crossing('ford'))],
  [on(river(2), crossing('ford', 9)), '/terrain/1', 'no river', on(river(2), crossing('ford'))],
  [on(line('wall'), crossing('gate', 9)), '/terrain/1', 'gate', on(line('wall'), crossing('gate'))],
  [
    on(area('hill', 80, { class: 1 })),
    '/terrain/0',
    '72 by 48',
    { table: { width: 84, depth: 48 } },
  ],
  [on(line('road', 60)), '/terrain/0', '72 by 48', on(line('road', 47))],
  [
    on(area('rough', 9, { class: 1 })),
    '/terrain/0',
    'open ground',
    on(area('rough', 9, { class: 1, cover: 2 })),
  ],
  [{ ...GAPS, ...on(line('hedge')) }, '/position/gaps/0', 'no fence', on(line('wall'))],

  [led({ temperament: 'rash' }), `${GROUP}/temperament`, 'rash-advance', rules('rash-advance')],
  [led({ temperament: 'steady' }), `${GROUP}/temperament`, 'or', rules('cowardly-retreat')],
  [
    { red: { commander: { temperament: 'timid' } }, ...rules('rash-advance') },
    '/armies/red/commander/temperament',
    'timid-advance',
    rules('timid-advance'),
  ],
  [led({ lost: true, atRisk: true }), `${GROUP}/atRisk`, 'lost', led({ atRisk: true })],
  [led({ lost: true, die: 'D8' }), `${GROUP}/die`, 'lost', led({ die: 'D8' })],
  [
    { red: { leadership: { commander: 'poor' }, commander: { die: 'D8' } } },
    '/armies/red/leadership/commander',
    'die',
    { red: { leadership: { commander: 'poor' } } },
  ],
  [
    { red: { strength: 9, moralePoints: 9 } },
    '/armies/red/strength',
    'moralePoints',
    { red: { strength: 9 } },
  ],
  [
    one({ quality: 'elite', combatDie: 'D8', defenseDie: 'D4' }),
    `${UNIT}/quality`,
    'defenseDie',
    one({ quality: 'elite', defenseDie: 'D4' }),
  ],
  [
    one(at(9, 40, { maneuverDisorder: true })),
    `${UNIT}/maneuverDisorder`,
    'playsheet',
    { tables: { sheet: { fire: { circumstances: { 'maneuver-disorder': -1 } } } } },
  ],
  [
    one(at(9, 40, { type: 'light-cavalry', outOfAmmunition: true })),
    `${UNIT}/outOfAmmunition`,
    'no weapon',
    one(at(9, 40, { outOfAmmunition: true })),
  ],
  [{ ...one(at(9, 40)), deploysFirst: 'blue' }, '/deploysFirst', 'both sides', one({})],
  [{ ...PLACED, deploymentSquare: 12 }, '/deploymentSquare', 'neither', one({})],
  [
    { red: { ...PLACED.red, zones: ZONES } },
    '/armies/red/zones',
    'no unit to deploy',
    { red: { zones: ZONES } },
  ],

  [
    { ...HORSE, ...rules('woods-disorder'), ...on(area('woods', 9, { class: 1 })) },
    '/optionalRules/woods-disorder',
    'woods',
    on(area('woods', 9, { class: 2 })),
  ],
  [rules('massed-batteries'), '/optionalRules/massed-batteries', 'battery', led({}, ['R1', GUN])],
  [rules('pursuit'), '/optionalRules/pursuit/troops', 'neither army', HORSE],
  [rules('throwing-spears'), '/optionalRules/throwing-spears', 'spear-thrower', ZULU_WAR],
  [rules('sneaky-heathens'), '/optionalRules/sneaky-heathens', 'imperial', ZULU_WAR],
  [rules('fanatic-action'), '/optionalRules/fanatic-action', 'native', ZULU_WAR],
  [
    { ...ZULU_WAR, ...given('fanatic-action', { players: ['red'] }) },
    '/optionalRules/fanatic-action',
    'for red',
    given('fanatic-action', { players: ['blue'] }),
  ],
  [
    { ...ZULU_WAR, red: { list: 'britain', moralePoints: 9 }, ...rules('imperial-morale') },
    '/optionalRules/imperial-morale',
    'moralePoints',
    ZULU_WAR,
  ],
  [rules('reinforcements-arrive'), '/optionalRules/reinforcements-arrive', 'event', WAITING],
  [
    { ...led({}, [GUN]), ...given('advance', { players: ['red'] }) },
    '/optionalRules/advance',
    'infantry or cavalry',
    HORSE,
  ],
  [
    { ...rules('sniper'), position: {}, charts: { decks: { average: { sniper: 0 } } } },
    '/optionalRules/sniper',
    'decks',
    { charts: { decks: { average: { sniper: 2 } } } },
  ],

  [{ tables: { troops: { 'light-cavalry': { move: 9 } } } }, '/tables/troops', 'no unit', HORSE],
  [{ tables: { bases: { cavalry: { depth: 3 } } } }, '/tables/bases', 'no unit', HORSE],
  [
    { tables: { weapons: { rifle: { rapid: true } } } },
    '/tables/weapons',
    'no weapon',
    one({ weapon: 'rifle' }),
  ],
  [
    { tables: { armies: { denmark: { officers: 'exceptional' } } } },
    '/tables/armies',
    'list',
    { red: { list: 'denmark' } },
  ],
  [
    { tables: { sheet: { melee: { circumstances: { uphill: 3 } } } } },
    '/tables/sheet',
    'terrain',
    on(area('hill', 9, { class: 1 })),
  ],
  [{ tables: { practices: { horseScatter: true } } }, '/tables/practices', 'troops', HORSE],
  [
    { charts: { defenseDice: { elite: 'D12' } } },
    '/charts/defenseDice',
    'no unit',
    one({ quality: 'elite' }),
  ],
  [
    { position: {}, charts: { moralePercent: Array(12).fill(200) } },
    '/charts/moralePercent',
    'rolls',
    { position: undefined },
  ],
  [
    { position: {}, charts: { decks: { superior: { move: 9 } } } },
    '/charts/decks',
    'deck',
    { blue: { deck: 'superior' } },
  ],
];

it.each(ROWS.map((row) => [row[1], row[2], row[0], row[3]]))(
  '§2.0 set-up refuses %s where it could have no effect (%s), and only there',
  (place, words, idle, cure) => {
    const error = optionError(battle(idle));
    expect(error).toMatchObject({ code: 'invalid-options', details: { path: place } });
    expect(error.message).toContain(words);
    expect(optionError(battle({ ...idle, ...cure }))).toBeUndefined();
  },
);

it('§7.2 `charts` may multiply a special card, but only for the players of its rule', () => {
  const options = { ...given('sniper', { players: ['red'] }), position: {} };
  const state = game(battle({ ...options, charts: { decks: { average: { sniper: 2 } } } }));
  const { red, blue } = view(state).armies;
  expect([count(red.deck, 'sniper'), count(blue.deck, 'sniper')]).toEqual([2, 0]);
});

it('a stored game still opens with an option that set-up refuses', () => {
  const stored = JSON.parse(JSON.stringify(game(positionOptions(APART))));
  stored.rules.terrain = [river(4), crossing('ford')];
  stored.rules.optionalRules = { 'throwing-spears': {} };
  stored.officers[1].temperament = 'rash';
  expect(fieldOfBattle.codecs.state.decode(stored)._tag).toBe('Right');
});

describe.each(Object.keys(periods))('in the scenario %s', (id) => {
  const { options } = fieldOfBattle.scenarios[id];
  const { units, offTable, rules: inUse } = view(game(options));
  const fielded = [...units, ...offTable];
  const accepts = (tables) => !optionError(overlayOptions(options, { tables }));
  const some = (table) => Object.keys(table).filter((_, index, all) => all.length < 9 || index % 3);

  it('§10.0 a change to a type, a weapon or a list is accepted just if the battle has it', () => {
    const { troops, weapons, armies } = periods[id];
    const lists = [inUse.sides.red.list, inUse.sides.blue.list];
    for (const type of some(troops)) {
      const isFielded = fielded.some((unit) => unit.type === type);
      expect(accepts({ troops: { [type]: { integrity: 7 } } }), type).toBe(isFielded);
    }
    for (const weapon of some(weapons)) {
      const isCarried = fielded.some((unit) => unit.weapon === weapon);
      expect(accepts({ weapons: { [weapon]: { minimumRange: 0.25 } } }), weapon).toBe(isCarried);
    }
    for (const list of new Set([...lists, ...Object.keys(armies).slice(0, 3)])) {
      expect(accepts({ armies: { [list]: { movementShift: 5 } } }), list).toBe(
        lists.includes(list),
      );
    }
  });

  it('§10.0 the whole of its period may be restated', () => {
    expect(accepts(periods[id])).toBe(true);
  });
});
