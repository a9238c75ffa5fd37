import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { variationsOf } from '../../src/analysis/conditions.js';
import { simulate, sweep } from '../../src/analysis/index.js';
import { planOf } from '../../src/analysis/plan.js';
import { Moments, ShareDifferences } from '../../src/analysis/samples.js';
import { createRandom, orThrow } from '../../src/core/index.js';
import { passer, pusher, tosses } from './coin.js';

const run = async (changes) => orThrow(await sweep({ ...tosses, games: 100, ...changes }));
const optionsOf = async (experiment, vary) =>
  (await planOf(experiment, variationsOf(undefined, vary))).conditions.map(
    ({ options }) => options,
  );

describe('sweep', () => {
  it('runs every combination on the seeds of a simulation', async () => {
    const { conditions } = await run({ vary: { '/bias': [0.3, 0.6], draws: [0, 0.2] } });
    expect(conditions.map(({ name }) => name)).toEqual([
      '/bias=0.3 /draws=0',
      '/bias=0.3 /draws=0.2',
      '/bias=0.6 /draws=0',
      '/bias=0.6 /draws=0.2',
    ]);
    const [baseline, , , last] = conditions;
    const alone = await simulate({ ...tosses, games: 100, options: { bias: 0.6, draws: 0.2 } });
    expect(last.summary).toEqual(orThrow(alone));
    expect(baseline.versusBaseline).toBeNull();
    const { players, drawRate, metrics } = last.versusBaseline;
    const gain = last.summary.players[0].score - baseline.summary.players[0].score;
    expect(players[0].difference).toBeCloseTo(gain, 12);
    expect(players[0].low).toBeGreaterThan(0);
    expect(players[0].significant).toBe(true);
    expect(drawRate.difference).toBe(last.summary.drawRate);
    expect(metrics.luck.difference).toBeCloseTo(-0.3, 12);
  });

  it('does not take games that all agree for proof of no effect', async () => {
    const { conditions } = await run({ games: 20, conditions: [{ name: 'a' }, { name: 'b' }] });
    const { players, metrics } = conditions[1].versusBaseline;
    // None of 20 pairs differed, and the Wilson interval of 0/20 ends at 0.1611.
    expect(players[0]).toMatchObject({ difference: 0, high: expect.closeTo(0.1611 + 0.5 / 20, 4) });
    expect(metrics.luck).toEqual({ difference: 0, low: null, high: null, significant: false });
  });

  it('compares the bots of named conditions, to a precision', async () => {
    const conditions = [{ name: 'meek' }, { name: 'bold', bots: [pusher, passer] }];
    const result = await run({ conditions, swap: true, precision: 0.1, games: 5000 });
    const [{ bot, difference, low }] = result.conditions[1].versusBaseline.bots;
    expect([result.stopped, bot, difference]).toEqual(['precision', 'pusher', 0.5]);
    expect(low).toBeGreaterThanOrEqual(0.4);
  });

  it('checks every condition before it plays a game', async () => {
    const bots = [{ name: 'idle', choose: () => undefined }, passer];
    for (const [change, cause] of [
      [{ vary: { '/bias': [0.5, 2] } }, /condition "\/bias=2": Too biased/],
      [{ vary: { '/bias': [1, 1] } }, /given twice/],
      [{ vary: { '/bias': 1 } }, /list of values/],
      [{}, /two conditions or more/],
      [{ conditions: [{ name: 'a' }, { name: 'b', option: {} }] }, /Did you mean "options"/],
      [
        { conditions: [{ name: 'a' }, { name: 'b', scenario: 'three', bots: [...bots, passer] }] },
        /its players are/,
      ],
    ]) {
      expect((await sweep({ ...tosses, bots, ...change })).left.message).toMatch(cause);
    }
  });

  it('reaches into a list, of the options or of a default table', async () => {
    const three = { ...tosses, options: { players: ['red', 'blue'], extra: [{ a: 1, b: 1 }, 2] } };
    const [, { extra }] = await optionsOf(three, { '/extra/0/b': [1, 5] });
    expect(extra).toEqual([{ a: 1, b: 5 }, 2]);
    const zones = { ruleset: 'objective-zones' };
    const [, { tables }] = await optionsOf(zones, { '/tables/intensity/1': [7, 9] });
    expect(tables.intensity).toEqual([1, 9, 13, 20]);
  });

  it('has an example that sets each ancient army against each', async () => {
    const conditions = JSON.parse(readFileSync('examples/ancient-armies.json', 'utf8'));
    const plan = await planOf({ ruleset: 'battle' }, variationsOf(conditions));
    expect(new Set(plan.conditions.map(({ options }) => JSON.stringify(options))).size).toBe(25);
  });
});

describe('an interval', () => {
  /** The share of 2,000 seeded samples in which it holds the truth, or is not given. */
  function coverage(estimateOf, draw, truth, pairs) {
    const random = createRandom(`${truth}/${pairs}`);
    const held = Array.from({ length: 2000 }, () => {
      const { low, high } = estimateOf(Array.from({ length: pairs }, () => draw(random)));
      return low === null || (low <= truth && truth <= high);
    });
    return held.filter(Boolean).length / held.length;
  }

  function filled(sample, values) {
    for (const value of values) sample.add(value);
    return sample;
  }

  it('holds a difference in score about 95% of the time or more, however few pairs differ', () => {
    const estimateOf = (values) => filled(new ShareDifferences(), values).estimate();
    for (const [up, down, step] of [
      [0.25, 0.25, 1],
      [0.02, 0, 1],
      [0.1, 0.01, 1],
      [0.5, 0.1, 1],
      [0.8, 0, 1],
      [0.3, 0.1, 0.5],
      [0.95, 0, 0.5],
    ]) {
      const draw = (random) => {
        const chance = random.fraction();
        return chance < up ? step : chance < up + down ? -step : 0;
      };
      for (const pairs of [3, 10, 30, 150]) {
        expect(coverage(estimateOf, draw, (up - down) * step, pairs)).toBeGreaterThan(0.94);
      }
    }
  });

  it('holds the mean of a metric that is nearly always 0', () => {
    const estimateOf = (values) => filled(new Moments(), values).interval();
    const draw = (random) => Number(random.below(300) === 0);
    expect(coverage(estimateOf, draw, 1 / 300, 1000)).toBeGreaterThan(0.95);
  });

  it('holds a difference in a metric likewise, be it even, skewed or mostly 0', () => {
    const estimateOf = (values) => filled(new Moments(), values).difference();
    for (const [draw, truth] of [
      [(random) => random.below(7) - 2, 1],
      [(random) => -Math.log(1 - random.fraction()), 1],
      [(random) => (random.below(20) === 0 ? 10 : 0), 0.5],
    ]) {
      for (const pairs of [3, 10, 30, 150]) {
        expect(coverage(estimateOf, draw, truth, pairs)).toBeGreaterThan(0.94);
      }
    }
  });
});
