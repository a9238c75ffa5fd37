import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { overlayOptions } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { arbitraryOptionalRules } from '../../src/testing/index.js';
import { game, positionOptions, rule, rules, seen, setupRefusal } from './positions.js';

const nested = (path, value) =>
  path
    .split('/')
    .slice(1)
    .reduceRight((inner, key) => ({ [key]: inner }), value);

/** The numbers in a table, and its lists of numbers, each with its path. */
function figuresIn(table, path) {
  const isFigure = [table].flat().every((item) => typeof item === 'number');
  if (isFigure) return [table].flat().length > 0 ? [[path, table]] : [];
  if (typeof table !== 'object' || Array.isArray(table)) return [];
  return Object.entries(table).flatMap(([key, part]) => figuresIn(part, `${path}/${key}`));
}

const another = (figure) =>
  Array.isArray(figure) ? figure.map(another) : figure + (figure === 6 ? -1 : 1);

const CHANGES_TO_MAPS = Object.entries({
  roads: [['D9', 'D10']],
  rivers: [['B4', 'C5']],
  freezeArea: ['C3'],
  'installations/supply': ['H11'],
  'installations/supplyCitiesOnly': ['G17'],
  'installations/camp': 'D9',
  'installations/rocket': 'D9',
  'installations/icbm': 'D9',
}).map(([part, value]) => [`/maps/red/${part}`, value]);

/** When each figure is used, given which rules are `on`. The others are used whenever their rule is. */
const USED = {
  '/figures/reinforcements': (on) => !on('full-deployment'),
  '/orderOfBattle/R42/cf': (on) => on('additional-units'),
  '/orderOfBattle/R42/range': (on) => on('field-artillery'),
  '/maps/red/roads': (on) => on('terrain-effects', 'weather', 'clear-dz'),
  '/maps/red/rivers': (on) => on('terrain-effects', 'strict-invasion'),
  '/maps/red/freezeArea': (on) => on('weather'),
  '/maps/red/installations/supplyCitiesOnly': (on) => on('supply-cities'),
  '/maps/red/installations/supply': (on) => on('supply-cities', 'logistic-units'),
  '/maps/red/installations/camp': (on) => on('prisoners-of-war') && !on('alternate-pow'),
  '/maps/red/installations/': (on) => on('nuclear-weapons'),
  '/specific-objectives/launchSite': (on) => on('nuclear-weapons'),
  '/specific-objectives/prisoner': (on) => on('prisoners-of-war'),
  '/weather/effects/snow/road': (on) => on('terrain-effects'),
  '/terrain-effects/sixths/sea': () => false,
  '/terrain-effects/defence/sea': () => false,
  '/nuclear-pariah/factors': (on) => on('replacement-factors'),
  '/nuclear-pariah/reinforcements': (on) => !on('replacement-factors', 'full-deployment'),
  '/solitaire-combat/surrender': (on) => on('prisoners-of-war'),
};

it('each figure that can be changed is taken up if a rule in force uses it, and refused if not', () => {
  const counts = { taken: 0, refused: 0 };
  const property = fc.property(arbitraryOptionalRules(kriegspiel.optionalRules), (chosen) => {
    const on = (...ids) => ids.some((id) => chosen[id]);
    const plain = game({ optionalRules: chosen });
    const { optionalRules } = seen(plain).rules;
    const { figures, combat } = seen(game()).rules;
    const tables = {
      figures,
      optionalRules,
      orderOfBattle: { R42: { cf: 4, range: 4 } },
      ...(!on('new-crt') && { combat }),
    };
    const changes = figuresIn(tables, '').map(([path, figure]) => [path, another(figure)]);
    for (const [path, value] of [...changes, ...CHANGES_TO_MAPS]) {
      const options = overlayOptions({ optionalRules: chosen }, nested(path, value));
      const { left, right } = kriegspiel.setup(options, 1);
      const [, isUsed = () => true] =
        Object.entries(USED).find(([part]) => path.includes(part)) ?? [];
      expect(left?.message ?? '', path).toMatch(isUsed(on) ? /^$/ : `${path}: it would have no`);
      if (right) expect(JSON.stringify(right) === JSON.stringify(plain), path).toBe(false);
      counts[right ? 'taken' : 'refused']++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
  expect(Math.min(counts.taken, counts.refused)).toBeGreaterThan(50);
});

it.each(Object.keys(kriegspiel.scenarios))('%s may have its defaults spelt out', (name) => {
  const { options } = kriegspiel.scenarios[name];
  const { optionalRules, maps } = seen(game(options)).rules;
  expect(setupRefusal({ ...options, optionalRules, maps })).toBeUndefined();
});

const NUCLEAR = { 'replacement-factors': true, 'nuclear-weapons': true };
const AIR = { 'ground-support-and-cap': true, 'unlimited-asf': true };
const PEACE = { ...NUCLEAR, ...AIR, 'supply-cities': true, 'peace-negotiations': true };
const using = (...selections) => ({ optionalRules: Object.assign({}, ...selections) });
const BLUE_ARMED = { ...NUCLEAR, 'nuclear-weapons': { powers: ['blue'] } };
const UNARMED = { ...NUCLEAR, 'nuclear-weapons': { powers: [] } };
const corps = (red) => ({ 'additional-units': { red } });
const unused = (names) => Object.fromEntries(names.split(' ').map((name) => [name, 'unused']));
const ROW = { 'abandon-position': '-', 'fighting-retreat': '-', standfast: '-' };

describe('a change that other options leave without effect', () => {
  // prettier-ignore
  it.each([
    ['/figures/reinforcements/perTurn', 3, { turnLimit: 3 }, 'ends before turn 4'],
    ['/figures/reinforcements/fromTurn', 2, { figures: { reinforcements: { perTurn: 0 } } }, '"perTurn" is 0'],
    ['/figures/reinforcements/perTurn', 3, { forces: { red: { starting: 21 }, blue: { starting: 18 } } }, 'in reserve'],
    ['/figures/prohibited/sea', ['infantry'], {}, 'on the sea'],
    ['/figures/prohibited/river', ['mountaineer'], {}, 'any type of unit'],
    ['/figures/paratroopers', ['airborne', 'air-assault'], {}, 'any type of unit'],
    ['/figures/invaders', ['special-operations', 'amphibious'], rules('additional-units', 'amphibious-units'), '"amphibious-units"'],
    ['/combat/advance/assault', 3, {}, 'no column'],
    ['/combat/table/2:2', { blitzkrieg: { ...ROW, 'hold-at-all-cost': '-' } }, {}, 'same odds'],
    ['/combat/table/3:1/blitzkrieg/hold-at-all-cost', 'DE', rules('solitaire-combat'), 'never picks'],
    ['/orderOfBattle/R2/cf', 9, positionOptions({ R1: 'E9' }), 'R2 is not in the game'],
    ['/orderOfBattle/R1/cf', 9, positionOptions({ R1: { at: 'E9', cf: 2 } }), '"position"'],
    ['/maps/red/installations/rocket', 'D9', using(BLUE_ARMED), '"powers"'],
    ['/optionalRules/additional-units/red/IV', 'initial', positionOptions({}), '"position"'],
    ['/optionalRules/additional-units/red/IV', 'initial', rules('full-deployment'), '"full-deployment"'],
    ['/optionalRules/additional-units/red/IV', 'unused', rule('fixed-deployment', { red: ['IV'] }), '"fixed-deployment"'],
    ['/optionalRules/specific-objectives/hexes/A5', 50, {}, 'half-hex'],
    ['/optionalRules/weather/table/march', ['snow'], { turnLimit: 6 }, 'months'],
    ['/optionalRules/weather/effects/snow/slows', 3, { turnLimit: 3 }, 'can have snow'],
    ['/optionalRules/terrain-effects/sixths/woods', 6, { maps: { red: { terrain: { woods: [] } }, blue: { terrain: { woods: [] } } } }, 'without woods'],
    ['/optionalRules/replacement-factors/perCity', 2, rule('replacement-factors', { mostPerTurn: 0 }), '"mostPerTurn" is 0'],
    ['/optionalRules/unlimited-asf/perTurn', 5, { ...using(AIR), turnLimit: 2 }, 'ends before turn 3'],
    ['/optionalRules/nuclear-weapons/stockpile/red/rocket', 9, using(BLUE_ARMED), '"powers"'],
    ['/optionalRules/nuclear-weapons/stockpile/red/icbm', 9, positionOptions({}, { ...using(NUCLEAR), stocks: { red: { icbm: 1 } } }), '"position"'],
    ['/optionalRules/nuclear-weapons/rocketRange', 5, using(UNARMED), '"powers"'],
    ['/optionalRules/alternative-abm/table/4', 6, using(NUCLEAR, { 'alternative-abm': { perTurn: 0 } }), '"perTurn" is 0'],
    ['/optionalRules/peace-negotiations/penalty', 4, using(PEACE, { 'peace-negotiations': { tokens: 0 } }), 'peace token'],
    ['/optionalRules/peace-negotiations/table/prisoner-exchange/b', [{ term: 'exchange', stronger: 1, weaker: 4 }], using(PEACE), '"prisoners-of-war"'],
    ['/optionalRules/peace-negotiations/table/nuclear-ban/d', [{ term: 'create-logistics', who: 'both', count: 1 }], using(PEACE), '"logistic-units"'],
    ['/optionalRules/solitaire-combat/defence/4:1', Array(6).fill('standfast'), {}, 'no column for 4:1'],
    ['/optionalRules/clear-dz', true, { figures: { paratroopers: [] } }, 'without paratroopers'],
    ['/optionalRules/strict-invasion', true, { figures: { invaders: [] } }, 'may invade'],
    ['/optionalRules/nuclear-pariah', true, using(UNARMED), '"powers"'],
    ['/optionalRules/solitaire-peace', true, using(PEACE, { 'peace-negotiations': { tokens: 0 } }), 'peace token'],
    ['/optionalRules/field-artillery', true, using(overlayOptions(corps(unused('VI VII VIII IX')), { 'additional-units': { blue: unused('D E F I') } })), 'without artillery'],
  ])('%s is refused, with the cause', (path, value, others, cause) => {
    expect(setupRefusal(others)).toBeUndefined();
    const { message } = setupRefusal(overlayOptions(others, nested(path, value)));
    expect(message).toContain(`${path}: it would have no effect`);
    expect(message).toContain(cause);
  });

  it('§10 §12 an objective may be on a half-hex that a challenge can make whole', () => {
    const objective = { 'specific-objectives': { hexes: { A5: 50 } } };
    expect(setupRefusal(using(objective, { 'map-challenge': true }))).toBeUndefined();
    expect(setupRefusal({ ...using(objective), join: { red: 'west' } })).toBeUndefined();
  });

  it('to ask for none of what cannot be had is no fault', () => {
    const options = {
      ...using({ 'full-deployment': true, 'specific-objectives': { prisoner: 0, launchSite: 0 } }),
      figures: { reinforcements: { perTurn: 0 } },
    };
    expect(setupRefusal(options)).toBeUndefined();
  });
});

describe('a member of a position that play would never read', () => {
  const expired = { duty: 'no-attacks', player: 'red', until: 2 };
  const deals = [{ id: 1, turn: 1, offer: 'de-escalation', counter: 'b', terms: [expired] }];
  const unit = (fields) => ({ units: [{ id: 'R5', ...fields }] });
  const stocks = (red) => ({ stocks: { red } });

  // prettier-ignore
  it.each([
    ['units/0/pool', unit({ pool: 'prisoner' }), {}],
    ['units/0/pool', unit({ pool: 'freed' }), {}],
    ['units/0/pool', unit({ pool: 'rebuilt' }), {}],
    ['units/0/reduced', unit({ pool: 'eliminated', reduced: true }), { 'new-crt': true }],
    ['units/0/turnsCutOff', unit({ at: 'FF12', turnsCutOff: 1 }), {}],
    ['units/0/turnsCutOff', unit({ turnsCutOff: 1 }), { 'supply-cities': true }],
    ['units/0/range', unit({ at: 'E9', range: 3 }), {}],
    ['stocks/red/reinforcements', stocks({ reinforcements: 1 }), {}],
    ['stocks/red/replacementUnits', stocks({ replacementUnits: 2 }), { 'replacement-units': true }],
    ['stocks/red/airMarkers', stocks({ airMarkers: 2 }), { 'ground-support': true, 'supply-cities': true }],
    ['stocks/red/rocket', stocks({ rocket: 2 }), BLUE_ARMED],
    ['builtOn/red', { turn: 3, builtOn: { red: { icbm: 2 } } }, {}],
    ['control/blue/0', { ...unit({ at: 'E9' }), control: { blue: ['E9'] } }, {}],
    ['control/red/0', { control: { red: ['K9'], blue: ['AA16'] } }, {}],
    ['deals/0', { turn: 3, deals }, PEACE],
  ])('%s is refused', (path, members, optionalRules) => {
    const { message } = setupRefusal({ optionalRules, position: { units: [], ...members } });
    expect(message).toContain(`/position/${path}: it would have no effect`);
  });

  it("refuses forces beside it that are no scenario's", () => {
    const options = { forces: { blue: { starting: 14 } }, position: unit({ at: 'E9' }) };
    expect(setupRefusal(options).message).toContain('/forces: it would have no effect');
  });

  it.each(Object.keys(kriegspiel.scenarios))('a position can be laid over %s', (name) => {
    const { options } = kriegspiel.scenarios[name];
    const deploying = kriegspiel.optionalRules.filter(({ id }) => /deployment|challenge/.test(id));
    const optionalRules = Object.fromEntries(deploying.map(({ id }) => [id, false]));
    const position = unit({ at: 'E9' });
    expect(setupRefusal(overlayOptions(options, { optionalRules, position }))).toBeUndefined();
  });
});
