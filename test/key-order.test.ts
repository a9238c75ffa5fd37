import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createSearch, heuristic } from '../src/tools/bots.js';
import { createRandom, oddsColumn, orThrow } from '../src/core/index.js';
import { canonicalJson } from '../src/core/json.js';
import { keysInOrder } from '../src/core/key-order.js';
import { renderers } from '../src/tools/render.js';
import { rulesets } from '../src/tools/rulesets.js';
import { checkKeyOrder, reordered } from '../src/testing/key-order.js';
import { decisionsOf } from './walks.js';

const GAMES = 2;
const ACTIONS = 60;

const search = createSearch({ iterations: 3 });

const expectSame = (a, b, what) => {
  if (canonicalJson(a) !== canonicalJson(b)) expect(a, what).toEqual(b);
};

/** What the bots, the picture and the words of a preview make of a decision. */
function toolsOn(ruleset, { state, player, actions, action }, pass) {
  const view = pass(ruleset.view(state, player));
  const situation = { ruleset, view, actions: pass(actions), seed: 1 };
  const { right: preview } = ruleset.preview(view, action);
  return {
    choices: [heuristic, search].map((bot) => bot.choose(situation)),
    picture: renderers[ruleset.id](view),
    words: preview && ruleset.describe(pass(preview)),
  };
}

describe.each(Object.values(rulesets))('$id', (ruleset) => {
  const random = createRandom(ruleset.id);

  it('starts each scenario alike, whatever the order of its keys', () => {
    for (const [name, { options }] of Object.entries(ruleset.scenarios)) {
      expectSame(ruleset.setup(reordered(options, random), 1), ruleset.setup(options, 1), name);
    }
  });

  it('plays, guesses, chooses and draws alike under any options', async () => {
    const { default: anyOptions } = await import(`./soak/options/${ruleset.id}.ts`);
    const starts = fc.noBias(anyOptions).map((options) => ruleset.setup(options, 1).right);
    for (const start of fc.sample(starts.filter(Boolean), { seed: 1, numRuns: GAMES })) {
      const seen = new Set();
      for (const decision of decisionsOf(ruleset, start, 1, ACTIONS)) {
        const { state, player, actions, action } = decision;
        const guess = ruleset.determinize(ruleset.view(state, player), 1);
        expectSame(ruleset.legalActions(guess, player), actions, `a guess, at ${action.type}`);
        if (seen.has(action.type)) continue;
        seen.add(action.type);
        checkKeyOrder({ ruleset, state, action, random });
        const other = toolsOn(ruleset, decision, (value) => reordered(value, random));
        expectSame(
          other,
          toolsOn(ruleset, decision, (value) => value),
          action.type,
        );
      }
    }
  });
});

describe('entries that options add to a table', () => {
  it('come after the usual ones, alphabetically and with numbers by size', () => {
    const table = { R10: 0, b: 0, R2: 0, z: 0, a: 0 };
    expect(keysInOrder(table, ['z', 'y', 'b'])).toEqual(['z', 'b', 'R2', 'R10', 'a']);
  });

  it("are mustered alike, in whatever order Kriegspiel's options name them", () => {
    const chit = { player: 'red', corps: 'I', type: 'infantry', cf: 1, mf: 1 };
    const [one, other] = [
      { X10: chit, X9: chit },
      { X9: chit, X10: chit },
    ].map((orderOfBattle) => orThrow(rulesets.kriegspiel.setup({ orderOfBattle }, 1)));
    expect(one).toEqual(other);
  });

  it('give one column of two with the same odds', () => {
    expect([oddsColumn(['2:1', '4:2'], 2, 1), oddsColumn(['4:2', '2:1'], 2, 1)]).toEqual([
      '2:1',
      '2:1',
    ]);
  });
});
