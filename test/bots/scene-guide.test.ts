import { describe, expect, it } from 'vitest';
import waterloo from '../../examples/waterloo.js';
import { leadOf, surveyOf } from '../../src/bots/scene/survey.js';
import { affordablePlayouts } from '../../src/bots/search/effort.js';
import { createSearch, probes, random, search } from '../../src/tools/bots.js';
import { crossing, decisionsOf, LAKE, noughts, RIVER, skirmish, standoff } from './scene-games.js';

const played = (ruleset, bots, seat = 0, most) => decisionsOf({ ruleset }, {}, bots, seat, most);
const opening = (ruleset) => played(ruleset, [random, random], 0, 1).decisions[0].situation;

describe('search in a game that has only a scene', () => {
  it.each([
    ['its own metrics', skirmish],
    ['no metrics', { ...skirmish, metrics: () => ({}) }],
    ['metrics of unknown names', { ...skirmish, metrics: ({ turn }) => ({ gloom: -turn }) }],
  ])('wins from both seats with %s', (_, ruleset) => {
    expect(played(ruleset, [search, random]).state.result.winners).toEqual(['west']);
    expect(played(ruleset, [random, search]).state.result.winners).toEqual(['east']);
  });

  it.each([
    ['a river', RIVER],
    ['a lake', LAKE],
  ])('goes the long way round %s, as a probe does', (_, map) => {
    const ruleset = crossing(map);
    for (const bot of [search, probes.block]) {
      expect(played(ruleset, [bot, probes['stand-still']]).state.result.winners).toEqual(['west']);
    }
  });

  it('makes its free attacks before it ends a phase that scores', () => {
    const { decisions } = played(standoff, [search, random], 0, 3);
    expect(decisions.map(({ action }) => action.type)).toEqual(['strike', 'strike', 'done']);
  });

  it('learns from random play whether an attack can backfire', () => {
    const isAttackSafe = (ruleset) => surveyOf(ruleset)(ruleset.scene).isAttackSafe;
    expect([standoff, waterloo].map(isAttackSafe)).toEqual([true, false]);
  });

  it('chooses alike whatever it was asked before', () => {
    const { decisions } = played(skirmish, [search, probes.rush], 0, 24);
    const ruleset = { ...skirmish };
    for (const { situation, action } of decisions.toReversed()) {
      expect(search.choose({ ...situation, ruleset, toolkit: { ruleset } })).toEqual(action);
    }
  });

  it('keeps to the tree where a turn is one action', () => {
    const tree = createSearch({ guide: {} });
    const { decisions, state } = played(noughts, [search, random]);
    for (const { situation, action } of decisions) expect(tree.choose(situation)).toEqual(action);
    expect(state.result.winners).toEqual(['x']);
  });

  it('plays a guide that gives only `evaluate` out to the end, 100 times', () => {
    let [forks, judged] = [0, 0];
    const ruleset = { ...skirmish, fork: (...given) => (forks++, skirmish.fork(...given)) };
    const toolkit = { ruleset, guide: { evaluate: () => ++judged } };
    search.choose({ ...opening(skirmish), ruleset, toolkit });
    expect([forks, judged]).toEqual([100, 0]);
  });
});

it.each([
  [{ margin: 3 }, -3],
  [{ aPoints: 2, bPoints: 7, margin: 5 }, 5],
  [{ aScore: 4, bScore: 1 }, -3],
  [{ aPoints: 2, losses: 9 }, 0],
])("the metrics %j give the second player's lead as %i", (figures, lead) => {
  const ruleset = { metrics: () => figures, players: () => ['a', 'b'] };
  expect(leadOf(ruleset, {}, 'b') + 0).toBe(lead);
});

it('a tree search makes fewer playouts where they are long', () => {
  expect(affordablePlayouts(opening(noughts))).toBe(100);
  const fewer = affordablePlayouts(opening(skirmish));
  expect(fewer).toBeGreaterThanOrEqual(24);
  expect(fewer).toBeLessThan(60);
});
