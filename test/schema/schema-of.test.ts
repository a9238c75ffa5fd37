import { describe, expect, it } from 'vitest';
import { orThrow, overlayOptions } from '../../src/core/index.js';
import { GAMES } from '../../src/games.js';
import { schemaOf } from '../../src/schema/index.js';
import { ambush } from './ambush.js';
import { validatorOf } from './validators.js';

const { battle } = GAMES;

describe.each([...Object.values(GAMES).map(({ ruleset }) => ruleset), ambush])('$id', (ruleset) => {
  const options = schemaOf(ruleset, 'options');
  const [{ options: usual }] = Object.values(ruleset.scenarios);

  it('describes each option, and each type of action and event, in words', () => {
    const types = ['action', 'event'].flatMap((part) => schemaOf(ruleset, part).oneOf);
    const all = [...Object.entries(options.properties), ...types.map((type) => [type.title, type])];
    const wordless = all.filter(([, { description = '' }]) => !/[a-z]{3}/.test(description));
    expect(wordless.map(([name]) => name)).toEqual([]);
  });

  it('has each optional rule with its title and the defaults of its parameters', () => {
    const resolved = (schema) => options.$defs?.[schema.$ref?.split('/').at(-1)] ?? schema;
    const rules = Object.entries(resolved(options.properties.optionalRules).properties ?? {});
    const found = rules.map(([id, rule]) => {
      const parameters = Object.entries(resolved(resolved(rule).anyOf[1]).properties);
      const defaults = parameters.map(([name, parameter]) => [name, parameter.default]);
      return { id, title: rule.title, parameters: Object.fromEntries(defaults) };
    });
    for (const [id, { description }] of rules) {
      expect(description.replace(/(Needs|Not with) .*/, ''), id).toMatch(/[a-z]{3}/);
    }
    expect(found).toEqual(
      ruleset.optionalRules.map(({ id, title, parameters }) => ({ id, title, parameters })),
    );
  });

  it('sets up with all of its defaults at once, as a form would send them', () => {
    const defaults = Object.entries(options.properties)
      .filter(([, option]) => 'default' in option)
      .map(([key, option]) => [key, option.default]);
    expect(ruleset.setup({ ...Object.fromEntries(defaults), ...usual }, 1).left).toBeUndefined();
  });

  it('takes a `$schema` in its options, and is the same game', () => {
    const file = { $schema: './schema.json', ...usual };
    expect(options.properties).toHaveProperty(['$schema']);
    expect(orThrow(ruleset.setup(file, 1))).toEqual(orThrow(ruleset.setup(usual, 1)));
    expect(ruleset.codecs.options.decode(file)).toEqual(ruleset.codecs.options.decode(usual));
  });

  it('has schemas of under 150 KB', () => {
    for (const schema of [options, schemaOf(ruleset, 'view')]) {
      expect(JSON.stringify(schema).length).toBeLessThan(150_000);
    }
  });
});

it("a user's game has its own descriptions, ranges, choices and defaults", () => {
  const { title, properties, required } = schemaOf(ambush, 'options');
  expect([title, required]).toEqual(['Ambush: options', ['troops']]);
  expect(properties).toMatchObject({
    troops: { description: 'How many each side has.', type: 'integer', minimum: 1, maximum: 20 },
    ground: { description: 'Where they meet.', enum: ['wood', 'moor', null], default: 'moor' },
    turnLimit: { default: 5 },
    optionalRules: {
      properties: {
        night: { title: 'Night march', description: '§2 Marches are shorter. Not with dawn.' },
        dawn: { description: '§3 They meet early. Not with night.' },
      },
    },
  });
  const check = validatorOf(ambush, 'action');
  const paces = ['slow', 3, 4, 'crawl'].map((pace) =>
    check({ type: 'march', player: 'red', pace }),
  );
  expect(paces).toEqual([true, true, false, false]);
});

it('an option has no default where the scenario decides it', () => {
  const { period, turnLimit } = schemaOf(battle, 'options').properties;
  expect(period.default).toBe('basic');
  expect(turnLimit).not.toHaveProperty('default');
});

it('a toolkit has the schema of its ruleset, and each call gives a copy of its own', () => {
  const expected = JSON.stringify(schemaOf(battle.ruleset, 'action'));
  schemaOf(battle, 'action').oneOf[0].properties.player.enum.push('green');
  expect(JSON.stringify(schemaOf(battle, 'action'))).toBe(expected);
});

it('says what is wrong with its arguments', () => {
  expect(() => schemaOf(battle, 'actions')).toThrow('expected one of options, action, view, event');
  expect(() => schemaOf('battle', 'action')).toThrow('Expected a ruleset or a toolkit');
  expect(() => schemaOf({}, 'action')).toThrow('Expected a ruleset or a toolkit');
  expect(() => schemaOf(null, 'action')).toThrow('Expected a ruleset or a toolkit');
});

it('an overlay drops the `$schema` of either side, and no deeper one', () => {
  const laid = overlayOptions(
    { $schema: 'a', turnLimit: 3 },
    { $schema: 'b', card: { $schema: 'c' } },
  );
  expect(laid).toEqual({ turnLimit: 3, card: { $schema: 'c' } });
});
