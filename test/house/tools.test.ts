import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sweep } from '../../src/analysis/index.js';
import { battle } from '../../src/battle/index.js';
import { arsouf, tournament } from '../../src/battlegames/index.js';
import { loadMatch, orThrow, saveMatch, startMatch } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { schemaOf } from '../../src/schema/index.js';
import { arbitraryOptionalRules } from '../../src/testing/index.js';
import { odds, solve } from '../../src/tools/odds.js';
import { rulesets, toolkits } from '../../src/tools/rulesets.js';
import { connect } from '../adapters/serve/client.js';
import { asJson, validatorOf } from '../schema/validators.js';
import { banning, variant } from './bans.js';

const truce = {
  ...banning('truce', ({ type }) => type === 'attack'),
  parameters: { turns: 3, days: ['sunday'] },
};

/** The terms of a question's own example. */
function exampleOf({ example }) {
  const pairs = example.split(' ').filter(Boolean);
  return Object.fromEntries(
    pairs
      .map((pair) => pair.split('='))
      .map(([name, value = true]) => [name, Number(value) || value]),
  );
}

describe('named questions', () => {
  const terms = exampleOf(toolkits.tournament.odds.melee);
  const printed = orThrow(odds({ ruleset: tournament, terms })).results;

  it('are answered for a variant without hooks, whatever its settings', () => {
    const options = { optionalRules: { Truce: { turns: 1 } } };
    const answer = orThrow(odds({ ruleset: variant(tournament, truce), terms, options }));
    expect(answer).toMatchObject({ ruleset: 'ours', results: printed });
  });

  it('are refused while a rule with hooks is on', () => {
    const hooks = { strength: (strength) => 2 * strength };
    const ruleset = variant(kriegspiel, { id: 'double', title: 'Double', hooks });
    const terms = exampleOf(Object.values(toolkits.kriegspiel.odds)[0]);
    const printed = orThrow(odds({ ruleset: kriegspiel, terms })).results;
    expect(odds({ ruleset, terms }).left.message).toMatch(/hooks of "double".*actionOdds/);
    const options = { optionalRules: { double: false } };
    expect(orThrow(odds({ ruleset, terms, options })).results).toEqual(printed);
  });

  it('say that a solution counts choices which a rule may forbid', () => {
    const terms = exampleOf(toolkits.tournament.solve.joust);
    const { situation } = orThrow(solve({ ruleset: variant(tournament, truce), terms }));
    expect(situation).toContain('a house rule may forbid some');
  });
});

describe.each(Object.values(rulesets))('the schemas of a variant of $id', (printed) => {
  const ours = variant(printed, truce);

  it("are the game's, with its house rules", () => {
    expect(schemaOf(ours, 'action').oneOf).toEqual(schemaOf(printed, 'action').oneOf);
    const { optionalRules, ...others } = schemaOf(ours, 'options').properties;
    const { optionalRules: own, ...usual } = schemaOf(printed, 'options').properties;
    expect(others).toEqual(usual);
    expect(optionalRules.properties).toMatchObject({
      ...own?.properties,
      truce: { default: true, anyOf: [{}, { properties: { turns: { default: 3 } } }, {}] },
    });
  });
});

describe.each([arsouf, tournament])('a validator for a variant of $id', (printed) => {
  const ours = variant(printed, truce);

  it('agrees with `setup`', () => {
    const isValid = validatorOf(ours, 'options');
    const settings = [
      true,
      false,
      null,
      {},
      { turns: 1 },
      { days: [] },
      { turns: 'x' },
      { t: 1 },
      3,
    ];
    for (const optionalRules of [null, { peace: true }, ...settings.map((truce) => ({ truce }))]) {
      expect(isValid({ optionalRules })).toBe(ours.setup({ optionalRules }, 1)._tag === 'Right');
    }
  });

  it("takes its views, and not the printed game's", () => {
    const viewOf = (ruleset) => asJson(ruleset.view(orThrow(ruleset.setup({}, 1)), null));
    expect([ours, printed].map(viewOf).map((view) => validatorOf(ours, 'view')(view))).toEqual([
      true,
      false,
    ]);
  });
});

it('`arbitraryOptionalRules` turns house rules on and off, and keeps their conditions', () => {
  const ours = variant(battle, { ...truce, requires: ['stalemate'], excludes: ['fog-of-war'] });
  const drawn = fc.sample(arbitraryOptionalRules(ours.optionalRules), { numRuns: 60, seed: 1 });
  const codes = drawn.map((optionalRules) => ours.setup({ optionalRules }, 1).left?.code);
  expect(codes).not.toContain('missing-rule');
  expect(codes).not.toContain('conflicting-rules');
  expect(new Set(drawn.map(({ truce }) => truce))).toEqual(new Set([true, false]));
});

describe('a save in the wrong ruleset', () => {
  const ours = variant(arsouf, truce);
  const saveOf = (ruleset) => saveMatch(orThrow(startMatch(ruleset, {}, 1)));

  it('is refused with the reason and the remedy', async () => {
    expect(loadMatch(arsouf, saveOf(ours)).left.message).toMatch(/house rules \("truce"\).*extend/);
    expect(loadMatch(ours, saveOf(arsouf)).left.message).toContain('with the printed game');
    const { error } = await connect()('load', { save: saveOf(ours) });
    expect(error.message).toMatch(/"ours".*--rulesets/);
  });
});

describe('a sweep', () => {
  const experiment = { ruleset: variant(arsouf, truce), games: 2, options: { turnLimit: 1 } };
  const setting = (truce) => ({ optionalRules: { truce } });
  const run = (more) => sweep({ ...experiment, ...more }, { workers: 1 });

  it('says which house rules each condition had', async () => {
    const conditions = [{ name: 'printed', options: setting(false) }, { name: 'ours' }];
    const summaries = orThrow(await run({ conditions })).conditions.map(({ summary }) => summary);
    expect(summaries.map(({ houseRules }) => houseRules)).toEqual([[], ['truce']]);
  });

  it('refuses a baseline that has the rule on by default', async () => {
    const conditions = [{ name: 'printed' }, { name: 'ours', options: setting(true) }];
    expect((await run({ conditions })).left.message).toContain('baseline false for "truce"');
  });

  it("varies an item of a parameter's default list", async () => {
    const vary = { '/optionalRules/truce/days/0': ['friday', 'monday'] };
    const { options } = orThrow(await run({ vary })).conditions[1].summary;
    expect(options).toMatchObject(setting({ days: ['monday'] }));
  });
});
