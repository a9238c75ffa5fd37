import { describe, expect, it } from 'vitest';
import { variationsOf } from '../../src/analysis/conditions.js';
import { Ledger } from '../../src/analysis/ledger.js';
import { planOf } from '../../src/analysis/plan.js';
import { Moments, ShareDifferences } from '../../src/analysis/samples.js';
import { significantAmong, tailChance } from '../../src/analysis/significance.js';
import { createRandom } from '../../src/core/index.js';
import { tosses } from './coin.js';

describe('tailChance', () => {
  it.each([
    [12.7062, 1, 0.05],
    [4.3027, 2, 0.05],
    [-5.8409, 3, 0.01],
    [4.5869, 10, 0.001],
    [1.96, undefined, 0.05],
  ])('gives the tabled chance of %d with %s degrees of freedom', (statistic, degrees, chance) => {
    expect(tailChance(statistic, degrees) / chance).toBeCloseTo(1, 2);
  });
});

describe("Holm's method", () => {
  const passing = (chances) =>
    [...significantAmong(chances.map((chance) => ({ pValue: () => chance })))].map((test) =>
      test.pValue(),
    );

  it('eases the bar after each test that passes, and stops at the first that fails', () => {
    expect(passing([0.04, 0.016, null, 0.02])).toEqual([0.016, 0.02, 0.04]);
    expect(passing([0.03, 0.001, 0.04])).toEqual([0.001]);
  });

  it('agrees with the interval in a family of one', () => {
    const random = createRandom(1);
    for (let trial = 0; trial < 300; trial++) {
      const [shares, moments] = [new ShareDifferences(), new Moments()];
      for (let pairs = 5 + random.below(40); pairs > 0; pairs--) {
        shares.add(random.pick([-1, 0, 0, 0.5, 1, 1]));
        moments.add(random.fraction() - 0.4);
      }
      expect(significantAmong([shares]).size > 0).toBe(shares.estimate().low > 0);
      const { low, high } = moments.difference();
      expect(significantAmong([moments]).size > 0).toBe(low > 0 || high < 0);
    }
  });
});

describe('a sweep of ten conditions', () => {
  const [SWEEPS, GAMES] = [200, 100];

  /** The differences of each sweep, in games of pure luck where the last condition gives red an edge. */
  async function sweepsWith(edge) {
    const conditions = [...'abcdefghij'].map((name) => ({ name }));
    const plan = await planOf({ ...tosses, games: GAMES }, variationsOf(conditions));
    const random = createRandom(edge);
    return Array.from({ length: SWEEPS }, () => {
      const ledger = new Ledger(plan);
      while (!ledger.stopped) {
        const luck = random.fraction() - (ledger.games % 10 === 9 ? edge : 0);
        const winners = luck < 0.45 ? ['red'] : luck < 0.9 ? ['blue'] : [];
        const metrics = { even: random.fraction(), skewed: -Math.log(1 - random.fraction()) };
        ledger.take({ winners, metrics, reason: 'toss', actions: 0, offered: {}, taken: {} });
      }
      return ledger
        .summary()
        .conditions.slice(1)
        .flatMap(({ versusBaseline: { players, drawRate, metrics } }) => [
          ...Object.values(metrics),
          drawRate,
          ...players,
        ]);
    });
  }

  const shareOf = (sweeps, test) => sweeps.filter(test).length / sweeps.length;

  it('marks anything at most one time in twenty, if nothing has an effect', async () => {
    const sweeps = await sweepsWith(0);
    const missesZero = ({ low, high }) => low > 0 || high < 0;
    expect(shareOf(sweeps, (all) => all.some(missesZero))).toBeGreaterThan(0.3);
    expect(shareOf(sweeps, (all) => all.some((one) => one.significant))).toBeLessThanOrEqual(0.05);
  });

  it('finds a true effect', async () => {
    expect(shareOf(await sweepsWith(0.45), (all) => all.at(-1).significant)).toBeGreaterThan(0.9);
  });
});
