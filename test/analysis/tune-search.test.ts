import { describe, expect, it } from 'vitest';
import { compareSizes, sizeOf } from '../../src/analysis/tune/size.js';
import { aimOf } from '../../src/analysis/tune/target.js';
import { ON_THE_EDGE, SHAPES, study, tuneOnce } from './known-odds.js';

const RUNS = 60;

/** A third of the games with which a sweep is right nine times in ten, by `bench/tuning.js`. */
const MOST_GAMES = {
  'One option, gentle slope': 100_000,
  'One option, steep slope': 29_000,
  '10 by 10': 100_000,
  'Not monotone': 70_000,
  'One fair value, no order': 26_000,
  'Nothing fair': 56_000,
  'Already fair': 32_000,
};

const inRow = (...odds) =>
  odds.map((one, steps) => ({ odds: one, size: { options: Math.min(1, steps), steps } }));

describe('the search of a tuning, on known odds', () => {
  it.each(Object.keys(SHAPES))('is right nine times in ten, and thrifty: %s', async (name) => {
    const { right, games } = await study(SHAPES[name], RUNS);
    expect(right).toBeGreaterThanOrEqual(0.9);
    expect(games).toBeLessThan(MOST_GAMES[name]);
  });

  it('keeps its interval honest where confirmations often fail', async () => {
    const { covered } = await study(ON_THE_EDGE, 200);
    expect(covered).toBeGreaterThan(0.92);
  });

  it('says that it is unsure when the games are too few, and keeps to their number', async () => {
    const aim = aimOf({ type: 'even' }, { games: 100 });
    const { outcome, best, games } = await tuneOnce(inRow(0.1, 0.5, 0.9), 1, aim);
    expect([outcome, best]).toEqual(['unsure', 1]);
    expect(games).toBeLessThanOrEqual(400);
  });
});

describe('the size of a change', () => {
  const lists = { a: [0, 0.1, 0.2, 0.3, 0.4], b: [10, 20, 30], c: ['x', 'y'] };
  const size = (changes) => sizeOf(changes, { a: 0.2, b: 5, c: 'z' }, lists);

  it('counts steps from today, which need not be listed', () => {
    expect([{ a: 0.1 }, { a: 0.3 }, { b: 30 }, { c: 'y' }].map((one) => size(one).steps)).toEqual([
      1, 1, 2.5, 1,
    ]);
  });

  it('is less for fewer options, however many steps', () => {
    expect(compareSizes(size({ b: 30 }), size({ a: 0.1, c: 'x' }))).toBeLessThan(0);
  });
});
