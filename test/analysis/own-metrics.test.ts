import { describe, expect, it } from 'vitest';
import { simulate, sweep } from '../../src/analysis/index.js';
import { orThrow } from '../../src/core/index.js';
import { sandbox } from '../cli/sandbox.js';
import { tosses } from './coin.js';

const { path, read } = sandbox();
const experiment = { ...tosses, games: 20 };

describe("a user's metrics", () => {
  it("join the ruleset's in the summary and the rows, and may be absent from a game", async () => {
    const metrics = ({ state, history, result }) => ({
      decisions: history.length,
      redsLuck: result.winners.includes('red') ? state.luck : null,
    });
    const summary = orThrow(await simulate({ ...experiment, metrics }, { rows: path('own.csv') }));
    expect(summary.metrics).toMatchObject({
      seats: { games: 20 },
      decisions: { games: 20, mean: 2 },
      redsLuck: { games: summary.players[0].wins },
    });
    expect(read('own.csv')).toContain('metric_decisions,metric_luck');
  });

  it('are compared in a sweep', async () => {
    const metrics = ({ state }) => ({ twice: 2 * state.bias });
    const { conditions } = orThrow(
      await sweep({ ...experiment, metrics, vary: { '/bias': [0.25, 0.75] } }),
    );
    expect(conditions[1].versusBaseline.metrics.twice.difference).toBe(1);
  });

  it.each([
    [() => ({ a: 1 }).b.c, /threw TypeError/],
    [() => ({ fast: true }), /gave true for "fast"\. Give a finite number/],
    [() => ({ ratio: 0 / 0 }), /gave NaN for "ratio"/],
    [() => ({ luck: 1 }), /gave "luck", but the ruleset has a metric of that name/],
    [() => ({ '': 1 }), /cannot name a column/],
    [() => 3, /gave 3\. It must give a plain object/],
    [() => Promise.reject(new Error('Late.')), /gave a promise/],
  ])('stop the run with the cause: %s', async (metrics, cause) => {
    const { left } = await simulate({ ...experiment, metrics });
    expect(left.message).toMatch(/^The metrics function, with seed 1\/0, /);
    expect(left.message).toMatch(cause);
  });

  it('cannot be added to, or changed in, rows that are resumed', async () => {
    const settings = { rows: path('kept.csv'), resume: true };
    orThrow(await simulate({ ...experiment, metrics: () => ({ one: 1 }) }, settings));
    expect((await simulate(experiment, settings)).left.message).toMatch(/differs in its/);
    const changed = await simulate({ ...experiment, metrics: () => ({ one: 2 }) }, settings);
    expect(changed.left.message).toMatch(/does not play as its row says/);
  });
});
