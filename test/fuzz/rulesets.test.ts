import { expect, it } from 'vitest';
import { rulesets } from '../../src/tools/rulesets.js';
import { fuzzerOf } from './cases.js';

const seeds = Array.from({ length: 24 }, (_, seed) => seed);

it.each(Object.keys(rulesets))('%s refuses mutated input clearly, or plays on from it', (id) => {
  const results = seeds.map(fuzzerOf(rulesets[id]));
  expect(results.filter(({ problem }) => problem)).toEqual([]);
  expect(new Set(results.map(({ isAccepted }) => isAccepted))).toEqual(new Set([true, false]));
});

it.each([
  ['a throw', { metrics: (state) => state.missing.part }, /^metrics throws TypeError/],
  ['a violation', { violations: () => ['two units share a hex.'] }, /share a hex/],
  ['a broken figure', { metrics: () => ({ turns: NaN }) }, /turns is NaN/],
])('the fuzzer finds %s', (_, flaw, problem) => {
  const results = seeds.map(fuzzerOf({ ...rulesets['objective-zones'], ...flaw }));
  expect(results).toContainEqual(
    expect.objectContaining({ problem: expect.stringMatching(problem) }),
  );
});
