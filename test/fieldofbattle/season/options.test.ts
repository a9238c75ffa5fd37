import { describe, expect, it } from 'vitest';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import { rectangle } from '../positions.js';
import {
  act,
  campaignOptions,
  engaged,
  engagement,
  everywhere,
  game,
  legal,
  nation,
  position,
  roll,
  tryFor,
  turnCard,
  until,
  view,
} from './campaigns.js';

const MAP = {
  Manassas: { region: 'centre', links: ['Washington', 'Richmond'], victoryPoints: 9 },
  Washington: { region: 'home', owner: 'blue', home: true, links: [], density: 'dense' },
  Richmond: { region: 'home', owner: 'red', home: true, links: [], victoryPoints: 20 },
};

const noted = (state) => seasonOfBattle.provenance(state).map(({ path }) => path);

describe("a user's own data", () => {
  it('§11.3 a map keeps the values that it gives, has cards drawn for the rest, and links both ways', () => {
    const { areas, front } = view(until(game(campaignOptions({ map: MAP })), 'rosters'));
    expect(front).toBe('Manassas');
    expect(areas).toMatchObject({
      Manassas: { victoryPoints: 9, density: expect.any(String) },
      Washington: { victoryPoints: 10, density: 'dense' },
      Richmond: { victoryPoints: 20, density: expect.any(String) },
    });
    const moving = turnCard(position({ map: MAP, front: 'richmond' }), 'red-move');
    expect(legal(moving, 'attempt').map(({ to }) => to)).toEqual(['Manassas']);
  });

  it('§11.31 a map of more areas than cards is dealt from a fresh pack, and can be saved', () => {
    const spokes = Array.from({ length: 110 }, (_, index) => [
      `farm-${index}`,
      { region: 'border', owner: 'red', links: ['Manassas'] },
    ]);
    const start = game(campaignOptions({ map: { ...MAP, ...Object.fromEntries(spokes) } }));
    const { state } = seasonOfBattle.playout(start, 1, 113);
    expect(Object.values(view(state).areas).filter(({ density }) => !density)).toEqual([]);
    expect(seasonOfBattle.codecs.state.decode(JSON.parse(JSON.stringify(state)))._tag).toBe(
      'Right',
    );
  });

  it('§11.12 a battlefield stands in for the one with its number, and for no other', () => {
    const terrain = [{ kind: 'rough', id: 'marsh', outline: rectangle(40, 20, 9, 9), class: 4 }];
    const drawn = roll(roll(engaged({ battlefields: { 19: terrain } }), [1]), [1]);
    const chosen = (battlefield) =>
      engagement(act(drawn, { type: 'choose-battlefield', battlefield })).terrain;
    expect(chosen(19)).toEqual(terrain);
    expect(chosen(20).map(({ id }) => id)).toContain('road-1');
  });

  it('a patch changes one figure of the tables', () => {
    const start = position({ campaignTables: { supplyPercent: 10 } });
    expect(nation(tryFor(start, 'red-supply', [5, 1])).supply).toBe(10);
  });

  it('is not noted as reconstructed', () => {
    expect(noted(position())).toEqual(expect.arrayContaining(['/map', '/battlefields']));
    const own = noted(position({ map: MAP, ...everywhere([]) }));
    expect(own.filter((path) => ['/map', '/battlefields'].includes(path))).toEqual([]);
    expect(own).toContain('/campaignTables/setUp');
  });
});

describe('bad options', () => {
  const withArea = (name, fields) => ({ map: { ...MAP, [name]: { ...MAP[name], ...fields } } });
  const town = (id) => ({ kind: 'town', id, at: { x: 9, y: 9 }, width: 6, depth: 5, class: 2 });

  it.each([
    ['/map/Richmond/links', 'Manassas', withArea('Richmond', { links: ['Manasas'] })],
    ['/map/Richmond/links', 'itself', withArea('Richmond', { links: ['Richmond'] })],
    ['/map/Manassas/owner', 'but the centre', withArea('Manassas', { owner: 'red' })],
    ['/map/Richmond/home', 'the region "home"', withArea('Richmond', { region: 'border' })],
    ['/map', 'one home area for red', withArea('Richmond', { home: false })],
    ['/map', 'one area in the region "centre"', { map: {} }],
    ['/map/Richmond', 'no links lead to it', withArea('Manassas', { links: ['Washington'] })],
    ['/battlefields', 'from 1 to 54', { battlefields: { 55: [] } }],
    ['/battlefields/3/1', 'overlap', { battlefields: { 3: [town('one'), town('two')] } }],
    ['/campaignTables/supplyPercent', '0 to 20', { campaignTables: { supplyPercent: 21 } }],
    ['/campaignTables/setUp/removals', '11', { campaignTables: { setUp: { removals: [1] } } }],
    ['/armies/red/list', 'france-1807-12', { red: { list: 'france-1807-13' } }],
    [
      '/armies/red/commands/0/units/0/type',
      'infantry',
      { red: { units: { R1: { type: 'infanty' } } } },
    ],
    ['/armies/blue/commands/0/units/0/id', '"R1"', { blue: { units: { B1: { id: 'R1' } } } }],
    ['/battleRules', 'pursuit', { battleRules: { persuit: true } }],
    ['/deploymentSquare', 'whole squares of 12', { table: { width: 100, depth: 50 } }],
    ['/deploymentSquare', '3 to 26', { table: { width: 108, depth: 24 } }],
    ['/deploymentSquare', '3 to 26', { deploymentSquare: 4 }],
    ['/rosters', 'must be "reported"', { battles: 'played', rosters: 'secret' }],
    [
      '/battleRules/pursuit/troops/0',
      '"cavalry"',
      { battleRules: { pursuit: { troops: ['cavlary'] } } },
    ],
    ['/battleRules/pursuit', 'troops', { battleRules: { pursuit: { troop: [] } } }],
    ['/battles', 'reported', { battles: 'reportd' }],
    [
      '"monthly-turns"',
      'cannot be used together',
      { optionalRules: { 'monthly-turns': true, 'choice-of-season': true } },
    ],
    ['/position/front', 'red-ford', { position: { front: 'red-fort' } }],
    ['/position/turn', 'the turn limit is 12', { position: { turn: 13 } }],
    ['/position/weather', 'needs "toMove"', { position: { weather: 'bad' } }],
    ['/position/absent', 'no unit "R11"', { position: { absent: ['R11'] } }],
    [
      '/position/unturned',
      'too few',
      { position: { toMove: 'red', unturned: ['red-plan', 'red-plan'] } },
    ],
    [
      '/charts/decks/average/sniper',
      'optional rule',
      { battles: 'played', charts: { decks: { average: { sniper: 1 } } } },
    ],
  ])('are refused, naming %s, with the words %j', (path, words, options) => {
    const { left: error } = seasonOfBattle.setup(campaignOptions(options), 1);
    expect(error.message).toContain(path);
    expect(error.message).toContain(words);
  });
});
