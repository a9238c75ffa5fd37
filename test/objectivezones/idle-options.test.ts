import { expect, it } from 'vitest';
import { overlayOptions } from '../../src/core/index.js';
import { objectiveZones } from '../../src/objectivezones/index.js';
import { cellAt, cellsOf, patchAt } from '../changed-cells.js';
import { battery, cavalry, game, INSIDE, options, view } from './positions.js';

const SCENARIOS = Object.entries(objectiveZones.scenarios).map(([name, one]) => [
  name,
  one.options,
]);
const TABLES = view(game(SCENARIOS[0][1])).rules.tables;
const refusalOf = (given) => objectiveZones.setup(given, 1).left?.message;

/** A value that is valid in a cell, and far from its own. */
function otherValue(keys) {
  const value = cellAt(TABLES, keys);
  const name = keys.at(-1);
  const fixed = { intensity: [1, 2, 3, 4], toHit: [9], size: [1, 2], depth: [1, 2] };
  if (name === 'capacity') return value[0] === value[1] ? value.map((size) => size + 1) : [1, 24];
  if (Array.isArray(value)) return fixed[name];
  if (['share', 'guns'].includes(name)) return 0;
  return value > 4 || name === 'castingsPerDie' || name === 'shatterRatio' ? 1 : 9;
}

/** How a random game from a state leaves the zones and the units. */
function ending(state, seed) {
  const { zones, units } = objectiveZones.playout(state, seed).state;
  return JSON.stringify([zones, units]);
}

it.each(SCENARIOS)(
  'in %s, a change to any cell is refused if no game is changed by it, and only then',
  (_name, given) => {
    const start = game(given);
    const seeds = Array.from({ length: 300 }, (_, seed) => seed);
    const plain = [];
    const differs = (state, games) =>
      seeds
        .slice(0, games)
        .some((seed) => ending(state, seed) !== (plain[seed] ??= ending(start, seed)));

    const wrong = cellsOf(TABLES).filter((keys) => {
      const tables = patchAt(keys, otherValue(keys));
      const { left, right } = objectiveZones.setup({ ...given, tables }, 1);
      // Only the defender's guns reach the town's market, once it has fallen: too rare for random play.
      const isRare = keys.join('/').startsWith('classes/E/barrage');
      if (right) return !isRare && !differs(right, 300);
      expect(left.message).toContain(`/tables/${keys.join('/')}: it would have no effect, since`);
      return differs({ ...start, rules: overlayOptions(start.rules, { tables }) }, 4);
    });
    expect(wrong).toEqual([]);
  },
);

it.each(SCENARIOS)('%s takes the whole of its tables back unchanged', (_name, given) => {
  expect(refusalOf({ ...given, tables: TABLES })).toBeUndefined();
});

const GUNS = { A1: battery(3), D1: INSIDE };
const INLAND = { class: 'A', approach: [] };

it.each([
  ['there is no battery', 'C', { D1: INSIDE }, { massTarget: { toHit: 2 } }],
  ['there is no battery', 'C', { D1: INSIDE }, { classes: { C: { guns: 1 } } }],
  ['no battery fits in a garrison', 'C', GUNS, { artillery: { garrisonDice: 2 } }],
  ['no battery can reach', INLAND, GUNS, { artillery: { supportDice: 1 } }],
  ['no battalion can reach', INLAND, GUNS, { musketry: { atSkirmishers: 1 } }],
  ['its share of the dice is 0', 'C', GUNS, { massTarget: { share: 0, toHit: 2 } }],
  [
    'a firing section throws no dice',
    'C',
    GUNS,
    { artillery: { dicePerSection: 0 }, massTarget: { toHit: 2 } },
  ],
  ['no battalion fights above level 3', 'C', GUNS, { toHit: [1, 2, 3, 9] }],
  ['no battalion has more than 12 castings', 'C', GUNS, { intensity: [1, 7, 13, 24] }],
  [
    'no battalion is raw',
    'C',
    { D1: cavalry({ grade: 'raw' }) },
    { grades: { raw: { meleeDice: 1 } } },
  ],
  [
    'no raw unit can have to check',
    'C',
    { D1: cavalry({ grade: 'raw' }) },
    { grades: { raw: { morale: 1 } } },
  ],
  ['the forces can fight no melee', 'C', { D1: cavalry() }, { attrition: 2 }],
])('a figure is refused where %s', (cause, kind, units, tables) => {
  expect(refusalOf(options(kind, units, { tables }))).toContain(`no effect, since ${cause}`);
});

it('a wider range of capacity is taken for a zone that needs it', () => {
  const tables = { classes: { fort: { capacity: [6, 16] } } };
  expect(refusalOf(options({ class: 'fort', capacity: 16 }, {}, { tables }))).toBeUndefined();
});

it('`repulse` is refused where there can be no melee', () => {
  expect(refusalOf(options('C', {}, { optionalRules: { repulse: true } }))).toContain(
    '/optionalRules/repulse',
  );
});
