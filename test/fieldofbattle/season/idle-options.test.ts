import { expect, it } from 'vitest';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import { rectangle } from '../positions.js';
import { campaignOptions } from './campaigns.js';

const PLAYED = { battles: 'played' };
const HORSE = { red: { units: { R1: { type: 'light-cavalry' } } } };
const FRESH = { position: undefined };
const tables = (campaignTables) => ({ campaignTables });
const without = (...cards) => ({ deck: Object.fromEntries(cards.map((card) => [card, 0])) });
const area = (kind) => ({ kind, id: kind, outline: rectangle(9, 9, 6, 6), class: 4 });
const FORD = { kind: 'ford', id: 'ford', at: { x: 9, y: 9 } };
const LINE = {
  middle: { region: 'centre', links: ['west', 'east'] },
  west: { region: 'home', owner: 'red', home: true, links: [] },
  east: { region: 'home', owner: 'blue', home: true, links: [] },
};

it.each([
  ['/battleRules/pursuit/troops', { battleRules: { pursuit: true } }, HORSE],
  [
    '/battleRules/throwing-spears',
    { battleRules: { 'throwing-spears': true } },
    { battleRules: {} },
  ],
  [
    '/battleRules/reinforcements-arrive',
    { ...PLAYED, battleRules: { 'reinforcements-arrive': true } },
    { battles: 'reported' },
  ],
  ['/tables/troops', { ...PLAYED, tables: { troops: { 'light-cavalry': { move: 9 } } } }, HORSE],
  ['/tables/sheet', { tables: { sheet: { rally: { routing: -4 } } } }, PLAYED],
  ['/charts/decks', { charts: { decks: { average: { move: 9 } } } }, PLAYED],
  [
    '/charts/leadership',
    { charts: { leadership: { abysmal: { D8: 3 } } } },
    { red: { leadership: { commander: 'abysmal' } } },
  ],
  ['/campaignTables/mapCards', { position: {}, ...tables({ mapCards: [9] }) }, FRESH],
  ['/campaignTables/densityCards', { position: {}, ...tables({ densityCards: [4, 5] }) }, FRESH],
  [
    '/campaignTables/terrainClasses',
    { position: {}, ...tables({ terrainClasses: { dense: { hill: [0, 0] } } }) },
    FRESH,
  ],
  [
    '/campaignTables/regions',
    tables({ regions: { centre: { own: { cost: 9 } } } }),
    tables({ regions: { centre: { enemy: { cost: 9 } } } }),
  ],
  [
    '/campaignTables/regions',
    { map: LINE, ...tables({ regions: { border: { own: { cost: 9 } } } }) },
    { map: undefined },
  ],
  [
    '/campaignTables/weather',
    tables({ ...without('weather'), weather: { fall: { move: -3 } } }),
    tables({ weather: { fall: { move: -3 } } }),
  ],
  [
    '/campaignTables/supplyPercent',
    tables({ ...without('red-supply', 'blue-supply'), supplyPercent: 9 }),
    tables({ ...without('red-supply'), supplyPercent: 9 }),
  ],
  ['/battlefields', { position: {}, battlefields: { 1: [] } }, { battlefields: { 19: [] } }],
  ['/battlefields/1/0', { battlefields: { 1: [FORD] } }, { battlefields: { 1: [] } }],
  [
    '/battlefields/1/0/class',
    { battlefields: { 1: [area('hill')] } },
    { battlefields: { 1: [area('rough')] } },
  ],
])('§11.2 set-up refuses %s where it could have no effect, and only there', (path, idle, cure) => {
  const errorOf = (options) => seasonOfBattle.setup(campaignOptions(options), 1).left;
  expect(errorOf(idle)).toMatchObject({ code: 'invalid-options', details: { path } });
  expect(errorOf({ ...idle, ...cure })).toBeUndefined();
});
