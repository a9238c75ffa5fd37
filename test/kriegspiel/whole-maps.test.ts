import { expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { game, rules, seen, setupRefusal } from './positions.js';

const half = ([a, b, c, d, e], more = {}) => ({
  columns: [a, b, c, d, e],
  rows: 8,
  cities: [[`${b}3`], [`${c}7`]],
  ...more,
});
const own = (red = {}, blue = {}) => ({
  maps: { red: half('ABCDE', red), blue: half('VWXYZ', blue) },
  forces: { red: { starting: 6 }, blue: { starting: 5 } },
});
const mapsOf = (options) => seen(game(options)).rules.maps;
const PRINTED = mapsOf({});
const BARE = {
  terrain: { beach: [], woods: ['C2'], mountain: [], river: [], sea: [] },
  roads: [],
  rivers: [],
  freezeArea: [],
  installations: { supply: [], supplyCitiesOnly: [] },
};

it('§1.1 a whole half-map has only what is drawn on it, and Game I is played on it to the end', () => {
  const start = game(own({ terrain: { woods: ['C2'] } }));
  expect(seen(start).rules.maps.red).toEqual(half('ABCDE', BARE));
  expect(kriegspiel.provenance(start).filter(({ path }) => path.startsWith('/maps'))).toEqual([]);
  const { state } = kriegspiel.playout(start, 1);
  expect(kriegspiel.result(state)).not.toBeNull();
  expect(kriegspiel.codecs.state.decode(JSON.parse(JSON.stringify(state)))).toHaveProperty('right');
});

it.each([
  ['new cities and terrain', { cities: [['C8']], terrain: { woods: ['C2'] } }],
  ['all kinds of terrain', { terrain: BARE.terrain }],
])('§1.1 a drawing of %s at the printed size inherits no road, river or site', (_name, red) => {
  const maps = mapsOf({ maps: { red } });
  expect(maps).toEqual({ red: { ...PRINTED.red, ...red, ...BARE }, blue: PRINTED.blue });
});

it('§1.1 a patch keeps the rest of the printed half-map', () => {
  const cities = [...PRINTED.red.cities, ['E7']];
  expect(mapsOf({ maps: { red: { cities, terrain: { woods: [] } } } }).red).toEqual({
    ...PRINTED.red,
    cities,
    terrain: { ...PRINTED.red.terrain, woods: [] },
  });
  expect(mapsOf({ maps: PRINTED })).toEqual(PRINTED);
});

it('§1.1 a fault in what a patch keeps says where that came from', () => {
  expect(setupRefusal({ maps: { red: { terrain: { river: [] } } } }).message).toContain(
    'a part of the printed half-map, which a patch keeps',
  );
});

it('§1.1 a half-map of a size of its own needs its own cities', () => {
  const { message } = setupRefusal(own({ cities: undefined, terrain: { woods: ['C2'] } }));
  expect(message).toContain('/maps/red/cities');
});

it.each([
  ['camp', ['prisoners-of-war']],
  ['rocket', ['nuclear-weapons', 'replacement-factors']],
  ['supply', ['logistic-units']],
])('a half-map without its %s is refused under %s', (part, ids) => {
  expect(setupRefusal({ ...own(), ...rules(...ids) }).message).toContain(
    `/maps/red/installations/${part}: "${ids[0]}" needs`,
  );
});

it('§19, §21.2 no site is needed that the rules in force do not read', () => {
  const optionalRules = {
    ...rules('prisoners-of-war', 'alternate-pow', 'new-crt', 'replacement-factors').optionalRules,
    'nuclear-weapons': { powers: ['blue'] },
  };
  const start = game({
    ...own({}, { installations: { rocket: 'W5', icbm: 'W6' } }),
    optionalRules,
  });
  expect(kriegspiel.violations(kriegspiel.playout(start, 1, 200).state)).toEqual([]);
});
