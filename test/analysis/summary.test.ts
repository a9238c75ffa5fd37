import { describe, expect, it } from 'vitest';
import { gameSeed, simulate } from '../../src/analysis/index.js';
import { wilsonInterval } from '../../src/analysis/intervals.js';
import { createRandom, orThrow } from '../../src/core/index.js';
import { coin, passer, pusher, tosses } from './coin.js';

const run = async (changes, settings) =>
  orThrow(await simulate({ ...tosses, ...changes }, settings));
const lucks = (games) =>
  Array.from({ length: games }, (_, game) => createRandom(gameSeed(1, game)).fraction());
const reach = ({ score, scoreLow, scoreHigh }) => Math.max(score - scoreLow, scoreHigh - score);

describe('a summary', () => {
  it('gives rates with their Wilson intervals', async () => {
    const summary = await run({ games: 200, options: { draws: 0.2 } });
    const wins = lucks(200).filter((luck) => luck < 0.5).length;
    const draws = lucks(200).filter((luck) => luck >= 0.5 && luck < 0.7).length;
    const { low, high } = wilsonInterval(draws, 200);
    expect(summary).toMatchObject({ drawRate: draws / 200, drawLow: low, drawHigh: high });
    expect(summary.players[0]).toMatchObject({ wins, ...wilsonInterval(wins, 200) });
  });

  it("gives each metric its mean, its spread and Student's interval", async () => {
    const { luck, seats } = (await run({ games: 10 })).metrics;
    const values = lucks(10).map((value) => value - 0.5);
    const mean = values.reduce((a, b) => a + b) / 10;
    const sd = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / 9);
    expect(luck).toEqual({
      games: 10,
      mean: expect.closeTo(mean, 12),
      sd: expect.closeTo(sd, 12),
      low: expect.closeTo(mean - (2.2622 * sd) / Math.sqrt(10), 4),
      high: expect.closeTo(mean + (2.2622 * sd) / Math.sqrt(10), 4),
    });
    expect(seats).toEqual({ games: 10, mean: 2, sd: 0, low: null, high: null });
  });

  it('counts the actions that were offered as well as those that were taken', async () => {
    const rare = lucks(50).filter((luck) => luck > 0.9).length;
    expect((await run({ games: 50, bots: [passer, pusher] })).actions).toEqual({
      bow: { offered: 2 * rare, taken: 0 },
      pass: { offered: 100, taken: 50 },
      push: { offered: 100, taken: 50 },
    });
  });
});

describe('swapped seats', () => {
  it('score the bots apart from the seats, with the pair as the unit', async () => {
    const { bots, players } = await run({ games: 40, swap: true, bots: [pusher, passer] });
    expect(bots).toMatchObject([
      { bot: 'pusher', wins: 40, score: 1, scoreLow: wilsonInterval(20, 20).low },
      { bot: 'passer', wins: 0, score: 0 },
    ]);
    expect(players[0]).toMatchObject({ bot: 'pusher / passer', score: 0.5 });
  });

  it('do not count the same game twice as evidence', async () => {
    const [twice, once] = [await run({ games: 60, swap: true }), await run({ games: 30 })];
    expect(twice.players[0]).toEqual({ ...once.players[0], wins: 2 * once.players[0].wins });
    expect(twice.metrics.luck.low).toBeCloseTo(once.metrics.luck.low, 12);
  });

  it('rotate among three players, and round the games up to whole rotations', async () => {
    const bots = [passer, pusher, passer];
    const summary = await run({ scenario: 'three', games: 4, swap: true, bots });
    expect(summary.bots.map(({ wins }) => wins)).toEqual([0, 6, 0]);
    expect(summary.players.map(({ wins }) => wins)).toEqual([2, 2, 2]);
  });
});

describe('precision', () => {
  it('stops at the first game that gives it', async () => {
    const summary = await run({ precision: 0.05 });
    expect(summary.stopped).toBe('precision');
    expect(reach(summary.players[0])).toBeLessThanOrEqual(0.05);
    expect(reach((await run({ games: summary.games - 1 })).players[0])).toBeGreaterThan(0.05);
  });

  it('stops neither on a lucky start nor beyond the cap', async () => {
    expect((await run({ precision: 0.3, options: { bias: 1 } })).games).toBe(50);
    expect(await run({ precision: 0.01, games: 70 })).toMatchObject({
      games: 70,
      stopped: 'games',
    });
  });
});

describe('a run that is cut short', () => {
  it('sums up the games so far, if there are any', async () => {
    const controller = new AbortController();
    const onProgress = (finished) => finished >= 10 && controller.abort();
    const summary = await run({}, { signal: controller.signal, onProgress });
    expect(summary).toEqual({
      ...(await run({ games: summary.games })),
      verdict: expect.stringContaining('interrupted'),
      stopped: 'interrupted',
    });
    expect((await simulate(tosses, { signal: controller.signal })).left.code).toBe('interrupted');
  });

  it('names the seed on which a ruleset throws', async () => {
    const ruleset = { ...coin, metrics: () => JSON.parse('') };
    expect((await simulate({ ...tosses, ruleset })).left.message).toMatch(
      /"coin" failed with seed 1\/0: SyntaxError/,
    );
  });
});
