import fc from 'fast-check';
import { expect, it } from 'vitest';
import { spreadFrom } from '../../src/battlegames/borderraiders/bot/spread.js';
import { costsFrom } from '../../src/bots/marches.js';
import { best, bestWithin } from '../../src/bots/scoring.js';
import { createGrid, createRandom } from '../../src/core/index.js';

const grid = createGrid(9, 7);
const runs = { seed: 1, numRuns: 60 };

/** Some starts, a price for entering each cell, and the cheapest way from each start by a full search. */
function country(seed, prices) {
  const random = createRandom(seed);
  const price = grid.cells.map(() => random.pick(prices));
  const cost = (_from, to) => price[to];
  const starts = random.shuffled(grid.cells).slice(0, 1 + random.below(4));
  const searches = starts.map((start) => grid.reachable(start, { budget: 1e6, cost }));
  const waysTo = (cell) =>
    searches.map((reached) => reached.find((step) => step.cell === cell)?.cost ?? Infinity);
  return { price, cost, starts, waysTo, questions: random.shuffled(grid.cells) };
}

it('a march costs what a full search finds, in whatever order its cells are asked for', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const { cost, starts, waysTo, questions } = country(seed, [1, 1.5, 4, Infinity]);
    const costs = costsFrom(grid, starts, cost, () => 999);
    for (const cell of questions) expect(costs(cell)).toBe(Math.min(999, ...waysTo(cell)));
  });
  fc.assert(property, runs);
});

it('a spread finds the steps that a full search does, in whatever order its cells are asked for', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const { price, starts, waysTo, questions } = country(seed, [1, 1, Infinity]);
    const spread = spreadFrom(grid, price.map(Number.isFinite), starts[0]);
    for (const cell of questions) {
      expect(spread(cell)).toBe(Math.min(waysTo(cell)[0], grid.cells.length));
    }
  });
  fc.assert(property, runs);
});

it('a ceiling on each score does not change which item is best', () => {
  const item = fc.record({ score: fc.constantFrom(-Infinity, 0, 1, 2), slack: fc.nat(2) });
  const scoreOf = ({ score }) => score;
  const property = fc.property(fc.array(item), (items) => {
    const ceiling = ({ score, slack }) => Math.max(score, -1) + slack;
    expect(bestWithin(items, ceiling, scoreOf)).toBe(best(items, scoreOf));
  });
  fc.assert(property, { seed: 1 });
});

it('an item whose ceiling cannot win is not scored', () => {
  const scored = [];
  const score = (item) => scored.push(item) && item;
  expect(bestWithin([1, 9, 5], (item) => item + 1, score)).toBe(9);
  expect(scored).toEqual([9]);
});
