import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { arbitraryOptionalRules, checkContract } from '../../src/testing/index.js';
import { skirmish } from '../core/skirmish.js';

const check = (changes) => () => checkContract({ ...skirmish, ...changes }, { games: 5 });

describe('checkContract', () => {
  it('passes a sound ruleset with dice, cards and secrets', () => {
    expect(check({})).not.toThrow();
  });

  it.each([
    [
      'a view that shows the generator',
      {
        view: (state, player) => ({ ...skirmish.view(state, player), turn: state.rng[0] & 0xffff }),
      },
      /depends on the generator/,
    ],
    [
      'a figure that turns on the order of keys',
      { metrics: (state) => ({ first: Object.keys(state).indexOf('rng') }) },
      /`metrics` gives depends on the order/,
    ],
    [
      'a view that shares a part of the state',
      { view: (state, player) => ({ ...skirmish.view(state, player), rules: state.rules }) },
      /kept a part of its input/,
    ],
    [
      'a state that is frozen by a question',
      { legalActions: (state, player) => skirmish.legalActions(Object.freeze(state), player) },
      /froze its input/,
    ],
    [
      'events that show a secret choice',
      { viewEvents: (events) => events },
      /A secret .* shows to/,
    ],
    [
      'an action that is listed twice',
      {
        legalActions: (state, player) =>
          skirmish.legalActions(state, player).flatMap((action) => [action, action]),
      },
      /listed twice/,
    ],
    [
      'outcomes that lack a case',
      {
        outcomes(state, action) {
          const { right } = skirmish.outcomes(state, action);
          return { _tag: 'Right', right: right.length > 1 ? right.slice(1) : right };
        },
      },
      /add up to/,
    ],
    [
      'forced faces that are ignored',
      { step: (state, action) => skirmish.step(state, action) },
      /faces give another|surplus face/,
    ],
    [
      'a fork that goes its own way',
      { fork: (state, seed) => ({ ...skirmish.fork(state, seed), snapshot: () => state }) },
      /in place differs/,
    ],
    [
      'a game that does not end',
      {
        playout: (state, seed, most) => skirmish.playout(state, seed, Math.min(most, 1)),
        result: () => null,
      },
      /did not end|Nobody is to act/,
    ],
    ['an item without a description', { describe: () => '' }, /no description/],
  ])('catches %s', (_fault, changes, complaint) => {
    expect(check(changes)).toThrow(complaint);
  });
});

describe('arbitraryOptionalRules', () => {
  it('gives every rule a turn, and never a pair that conflicts', () => {
    const selections = fc.sample(arbitraryOptionalRules(battle.optionalRules), {
      seed: 1,
      numRuns: 200,
    });
    for (const { id, excludes } of battle.optionalRules) {
      const withRule = selections.filter((selection) => selection[id]);
      expect(withRule.length).toBeGreaterThan(0);
      expect(withRule.flatMap(Object.keys).filter((other) => excludes.includes(other))).toEqual([]);
    }
  });
});
