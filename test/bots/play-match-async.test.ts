import { describe, expect, it } from 'vitest';
import { playBatch } from '../../src/analysis/batch.js';
import { planOf } from '../../src/analysis/plan.js';
import { simulate } from '../../src/analysis/simulate.js';
import { playMatch, playMatchAsync, random } from '../../src/bots/index.js';
import { orThrow } from '../../src/core/index.js';
import { coin, passer, pusher, tosses } from '../analysis/coin.js';

const later = (bot) => ({ name: bot.name, choose: async (situation) => bot.choose(situation) });
const silent = { name: 'silent', choose: () => new Promise(() => undefined) };

describe('playMatchAsync', () => {
  it('plays the game that playMatch plays with the same choices', async () => {
    for (let seed = 0; seed < 10; seed++) {
      const waited = orThrow(await playMatchAsync(coin, {}, seed, [later(random), random]));
      expect(waited.state).toEqual(orThrow(playMatch(coin, {}, seed, [random, random])).state);
    }
  });

  it.each([
    [() => Promise.reject(new Error('no network')), /threw Error: no network/],
    [async () => 3, /answered 3, not an action/],
    [async ({ actions }) => (await null, actions.pop()), /changed the actions/],
    [silent.choose, /did not finish within 0.02 s/],
  ])('names a bot whose promise fails, with a save', async (choose, cause) => {
    const bots = [passer, { name: 'odd', choose }];
    const { left } = await playMatchAsync(coin, {}, 1, bots, { decisionSeconds: 0.02 });
    expect(left.message).toMatch(cause);
    expect(left.details).toMatchObject({ bot: 'odd', player: 'blue', save: expect.any(String) });
  });

  it('refuses a limit that is no time', async () => {
    const { left } = await playMatchAsync(coin, {}, 1, [passer, passer], { decisionSeconds: 0 });
    expect(left.message).toMatch(/decisionSeconds/);
  });
});

describe('a run on the calling thread', () => {
  const few = { ...tosses, games: 20 };

  it('waits for promises', async () => {
    const waited = orThrow(await simulate({ ...few, bots: [later(random), later(pusher)] }));
    expect(waited).toEqual(orThrow(await simulate({ ...few, bots: [random, pusher] })));
  });

  it('holds a promise and a slow answer to the limit', async () => {
    const nap = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
    const slow = { name: 'slow', choose: ({ actions }) => (nap(), actions[0]) };
    for (const bot of [silent, slow]) {
      const { left } = await simulate({ ...few, bots: [bot, passer] }, { decisionSeconds: 0.02 });
      expect(left.message).toMatch(new RegExp(`"${bot.name}".*did not finish within 0.02 s`));
    }
  });

  it("gives a forfeit to the other bot's seats, with one save for the batch", async () => {
    const broken = { name: 'broken', choose: () => Promise.reject(new Error('no')) };
    const plan = await planOf({
      ...few,
      scenario: 'three',
      bots: [broken, passer],
      isLeague: true,
    });
    const { records } = await playBatch(plan, { first: 0, count: 2 }, { seconds: null });
    expect(records.map(({ winners }) => winners)).toEqual([['blue'], ['red', 'green']]);
    expect(records.map(({ forfeit }) => 'save' in forfeit)).toEqual([true, false]);
  });

  it('can be interrupted while it waits', async () => {
    const settings = { signal: AbortSignal.timeout(20) };
    const { left } = await simulate({ ...few, bots: [silent, passer] }, settings);
    expect(left.code).toBe('interrupted');
  });
});
