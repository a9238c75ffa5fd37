import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Ratings, SeedPoints } from '../../src/analysis/league/ratings.js';
import { pairsAmong } from '../../src/analysis/pairs.js';
import { SequentialTest } from '../../src/analysis/sprt.js';
import { createRandom } from '../../src/core/index.js';

/** `pointsOf` gives the first bot's points, out of 2, against the second with one seed. */
function rated(bots, seeds, pointsOf) {
  const all = new SeedPoints(bots);
  for (let seed = 0; seed < seeds; seed++) {
    const points = Array(bots).fill(0);
    for (const [first, second] of pairsAmong(bots)) {
      const won = pointsOf(first, second, seed);
      points[first] += won;
      points[second] += 2 - won;
    }
    all.add(points);
  }
  return new Ratings(all);
}

function expectSound({ rating, low, high }) {
  expect([low, high].map(Number.isFinite)).toEqual([true, true]);
  expect(low).toBeLessThan(rating);
  expect(high).toBeGreaterThan(rating);
}

describe('ratings', () => {
  it('put a score of 75% at 191 Elo, about a mean of 0', () => {
    const ratings = rated(2, 5000, (_, __, seed) => 1 + (seed % 2));
    expect(ratings.lead(0, 1).rating).toBeCloseTo(400 * Math.log10(3), 0);
    expect(ratings.of(0).rating).toBeCloseTo(-ratings.of(1).rating, 6);
  });

  it('are no surer for a second game that only repeats the first', () => {
    const width = ({ low, high }) => high - low;
    const repeated = rated(2, 400, (_, __, seed) => [0, 2][seed % 2]).lead(0, 1);
    const independent = rated(2, 800, (_, __, seed) => [0, 1, 1, 2][seed % 4]).lead(0, 1);
    expect(width(repeated) / width(independent)).toBeCloseTo(2, 1);
  });

  it.each([
    [2, 1],
    [2, 100_000],
    [7, 2],
    [12, 5000],
    [40, 1],
  ])('are finite when each of %i bots wins all of %i seeds from those below', (bots, seeds) => {
    const ratings = rated(bots, seeds, () => 2);
    for (const bot of [0, bots - 2]) [ratings.of(bot), ratings.lead(bot, bot + 1)].map(expectSound);
  });

  it('lie inside finite intervals, whatever the results', () => {
    const sizes = [fc.integer({ min: 2, max: 9 }), fc.integer({ min: 1, max: 30 })];
    const upsets = fc.constantFrom(0, 0.02, 0.2, 1);
    const property = fc.property(...sizes, upsets, fc.nat(), (bots, seeds, upset, seed) => {
      const random = createRandom(seed);
      const ratings = rated(bots, seeds, () =>
        random.fraction() < upset ? random.below(5) / 2 : 2,
      );
      const bot = random.below(bots - 1);
      [ratings.of(bot), ratings.of(bots - 1), ratings.lead(bot, bot + 1)].map(expectSound);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('the log likelihood ratio', () => {
  it('is near the normal approximation, for many pairs and close hypotheses', () => {
    const pairs = [300, 2000, 5000, 2300, 400];
    const test = new SequentialTest({ elo0: 0, elo1: 5 });
    pairs.forEach((count, halves) => Array.from({ length: count }, () => test.add(halves / 2)));
    const meanOf = (term) => pairs.reduce((sum, n, halves) => sum + n * term(halves / 4), 0) / 1e4;
    const squaresAbout = (score) => meanOf((value) => (value - score) ** 2);
    const normal = 5000 * Math.log(squaresAbout(0.5) / squaresAbout(1 / (1 + 10 ** (-5 / 400))));
    expect(test.summary().pairs).toEqual(pairs);
    expect(test.summary().llr / normal).toBeCloseTo(1, 1);
  });
});
