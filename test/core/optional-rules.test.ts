import { describe, expect, test } from 'vitest';
import { codec as c, optionalRuleFor, orThrow, ruleCatalogue } from '../../src/core/index.js';
import { firstRefusal } from '../../src/core/optional-rules.js';
import { red, refusalOf } from './games.js';
import { skirmish } from './skirmish.js';

const rule = (id, section, more = {}) =>
  optionalRuleFor()({ id, title: id, section, hooks: () => ({ name: () => id }), ...more });

const catalogue = ruleCatalogue({ name: true, delay: true }, [
  rule('rain', '§1'),
  rule('snow', '§2', { excludes: ['rain'] }),
  rule('mud', '§3', { requiresOneOf: [['rain', 'snow']] }),
  rule('wagons', '§4', {
    parameters: {
      codec: c.object({ count: c.integer(1, 9), turns: c.integer(1) }),
      defaults: { count: 2, turns: 3 },
    },
    hooks: ({ turns }) => ({ delay: () => turns }),
  }),
  rule('bogging', '§5', { requires: ['mud', 'wagons'] }),
]);

const resolved = (selection) => orThrow(catalogue.resolve(selection));
const refused = (selection) => refusalOf(catalogue.resolve(selection));

describe('a selection', () => {
  test('is empty by default, and false or null leaves a rule off', () => {
    expect(resolved(undefined)).toEqual({});
    expect(resolved({ rain: true, snow: false, bogging: null })).toEqual({ rain: {} });
  });

  test("comes out in the catalogue's order and spelling", () => {
    expect(Object.keys(resolved({ ' MUD': true, Rain: true }))).toEqual(['rain', 'mud']);
  });

  test('has its parameters filled in', () => {
    expect(resolved({ wagons: true })).toEqual({ wagons: { count: 2, turns: 3 } });
    expect(resolved({ wagons: {} })).toEqual({ wagons: { count: 2, turns: 3 } });
    expect(resolved({ wagons: { turns: 5 } })).toEqual({ wagons: { count: 2, turns: 5 } });
  });

  test.each([
    [{ wagon: true }, '/wagon: unknown optional rule "wagon". Did you mean "wagons"?'],
    [{ wagons: 1 }, '/wagons: expected true, false or an object of parameters, but found 1.'],
    [{ wagons: { count: 10 } }, '/wagons/count: expected a whole number from 1 to 9'],
    [{ wagons: { turn: 1 } }, '/wagons: unknown key "turn". Did you mean "turns"?'],
    [{ rain: { heavy: true } }, '/rain: unknown key "heavy".'],
    [['rain'], ': expected an object, but found a list of 1.'],
  ])('%j is malformed', (selection, message) => {
    expect(refused(selection).message).toContain(`Invalid options at /optionalRules${message}`);
  });
});

describe('the company that a rule keeps', () => {
  test('an exclusion holds both ways', () => {
    expect(catalogue.info.slice(0, 2).map(({ excludes }) => excludes)).toEqual([
      ['snow'],
      ['rain'],
    ]);
    expect(refused({ snow: true, rain: true })).toEqual({
      code: 'conflicting-rules',
      message: 'The optional rules "rain" and "snow" cannot be used together.',
      rule: '§1',
      details: { rules: ['rain', 'snow'] },
    });
  });

  test('requires names the rule that is missing', () => {
    expect(refused({ bogging: true, mud: true, rain: true })).toEqual({
      code: 'missing-rule',
      message: 'The optional rule "bogging" needs "wagons".',
      rule: '§5',
      details: { rule: 'bogging', needsOneOf: ['wagons'] },
    });
  });

  test('requiresOneOf names each rule that would do', () => {
    expect(refused({ mud: true }).message).toBe('The optional rule "mud" needs "rain" or "snow".');
  });

  test('of all 32 selections, just those that keep every condition are accepted', () => {
    for (let bits = 0; bits < 32; bits++) {
      const [rain, snow, mud, wagons, bogging] = [1, 2, 4, 8, 16].map((bit) => (bits & bit) > 0);
      const isSound = !(rain && snow) && (!mud || rain || snow) && (!bogging || (mud && wagons));
      const result = catalogue.resolve({ rain, snow, mud, wagons, bogging });
      expect(result._tag).toBe(isSound ? 'Right' : 'Left');
    }
  });
});

test('a lobby is told all about each rule, as plain data', () => {
  expect(JSON.parse(JSON.stringify(catalogue.info))).toStrictEqual(catalogue.info);
  expect(catalogue.info[3]).toEqual({
    id: 'wagons',
    title: 'wagons',
    section: '§4',
    requires: [],
    requiresOneOf: [],
    excludes: [],
    parameters: { count: 2, turns: 3 },
  });
});

test('isResolved holds only for what resolve could have given', () => {
  expect(catalogue.isResolved({ wagons: { turns: 1, count: 1 }, rain: {} })).toBe(true);
  for (const inForce of [{ wagons: { turns: 1 } }, { mud: {} }, { Rain: {} }, { hail: {} }]) {
    expect(catalogue.isResolved(inForce)).toBe(false);
  }
});

describe('hooks', () => {
  test("are listed in the catalogue's order, built from the parameters", () => {
    const hooks = catalogue.hooks(resolved({ wagons: { turns: 7 }, mud: true, snow: true }));
    expect(hooks.name.map((hook) => hook())).toEqual(['snow', 'mud']);
    expect(hooks.delay.map((hook) => hook())).toEqual([7]);
    expect(catalogue.hooks({})).toEqual({ name: [], delay: [] });
  });

  test('are built once for a game', () => {
    const inForce = resolved({ rain: true });
    expect(catalogue.hooks(inForce)).toBe(catalogue.hooks(inForce));
  });

  test('change the play of a game', () => {
    const optionalRules = { rain: true, 'massed-volley': { dice: 1 } };
    const state = orThrow(skirmish.setup({ optionalRules, position: { toMove: 'red' } }, 1));
    expect(orThrow(skirmish.step(state, red('shoot'), [5, 5, 5, 6])).state.strength.blue).toBe(5);
  });

  test('that check an action stop at the first refusal', () => {
    const checks = [() => null, () => 'second', () => expect.unreachable()];
    expect(firstRefusal(checks, (check) => check())).toBe('second');
    expect(firstRefusal(checks.slice(0, 1), (check) => check())).toBeNull();
  });
});
