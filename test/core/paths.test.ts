import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPathfinder, pathTo } from '../../src/core/paths.js';

/** A directed graph as a matrix of costs, in which `null` is no edge. */
const graphs = fc.integer({ min: 1, max: 9 }).chain((size) => {
  const cost = fc.constantFrom(null, null, null, null, 0, 0.5, 1, 1, 2, 5, Infinity);
  const lengths = { minLength: size, maxLength: size };
  return fc.array(fc.array(cost, lengths), lengths);
});
const budgets = fc.constantFrom(0, 1, 2.5, 6, Infinity);

const edgesOf = (matrix) =>
  matrix.map((row) => row.flatMap((cost, to) => (cost === null ? [] : to)));

function bellmanFord(edges, start, walk) {
  const best = edges.map((_, cell) => (cell === start ? 0 : Infinity));
  for (let round = 0; round < edges.length; round++) {
    for (const [from, targets] of edges.entries()) {
      for (const to of targets) {
        const total = best[from] + walk.cost(from, to, best[from]);
        if (total <= walk.budget && total < best[to]) best[to] = total;
      }
    }
  }
  return best;
}

describe.each([
  ['fixed costs', (cost) => cost],
  ['a first step that costs at most 1', (cost, spent) => (spent === 0 ? Math.min(cost, 1) : cost)],
])('with %s', (_name, costOf) => {
  /** Searches from every cell with one pathfinder, so that anything left over would show. */
  function forEachSearch(check) {
    const property = fc.property(graphs, budgets, (matrix, budget) => {
      const edges = edgesOf(matrix);
      const pathfinder = createPathfinder(edges);
      const walk = { budget, cost: (from, to, spent) => costOf(matrix[from][to], spent) };
      for (const start of edges.keys()) {
        check({ pathfinder, edges, start, walk, best: bellmanFord(edges, start, walk) });
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  }

  test('reachable gives each cell once at the cost that Bellman-Ford finds, cheapest first', () => {
    forEachSearch(({ pathfinder, start, walk, best }) => {
      const reached = pathfinder.reachable(start, walk);
      const costs = best.filter(Number.isFinite).sort((a, b) => a - b);
      expect(reached[0]).toEqual({ cell: start, cost: 0, previous: null });
      expect(reached.map(({ cost }) => cost)).toEqual(costs);
      const costOfCell = (cell) => reached.find((step) => step.cell === cell)?.cost ?? Infinity;
      expect(best.map((_, cell) => costOfCell(cell))).toEqual(best);
    });
  });

  test('cheapest gives a real path of that cost, or null', () => {
    forEachSearch(({ pathfinder, edges, start, walk, best }) => {
      const walked = edges.map((_, goal) => {
        const end = pathfinder.cheapest(start, goal, walk);
        if (!end) return Infinity;
        let [at, spent] = [start, 0];
        for (const cell of pathTo(end)) {
          spent += edges[at].includes(cell) ? walk.cost(at, cell, spent) : NaN;
          at = cell;
        }
        return at === goal && spent === end.cost ? spent : NaN;
      });
      expect(walked).toEqual(best);
    });
  });
});

describe('on a diamond', () => {
  const DIAMOND = [[2, 1], [3], [3], []];
  const walk = { budget: 2, cost: () => 1 };

  test('a tie goes to the way found first', () => {
    expect(pathTo(createPathfinder(DIAMOND).cheapest(0, 3, walk))).toEqual([2, 3]);
  });

  test('the path to the start is empty', () => {
    expect(pathTo(createPathfinder(DIAMOND).cheapest(0, 0, walk))).toEqual([]);
  });

  test('a cost function that throws does not spoil the next search', () => {
    const pathfinder = createPathfinder(DIAMOND);
    const cost = (from) => (from === 0 ? 0 : expect.unreachable('broken'));
    expect(() => pathfinder.reachable(0, { budget: 2, cost })).toThrow('broken');
    expect(pathfinder.reachable(0, walk).map(({ cell }) => cell)).toEqual([0, 2, 1, 3]);
  });
});

test('a path may be as long as the largest board', () => {
  const road = Array.from({ length: 40_000 }, (_, cell) => (cell < 39_999 ? [cell + 1] : []));
  const end = createPathfinder(road).cheapest(0, 39_999, { budget: Infinity, cost: () => 1 });
  expect(pathTo(end).length).toBe(39_999);
});

describe('searches on one pathfinder', () => {
  const steps = { budget: Infinity, cost: () => 1 };
  const row = () => createPathfinder([[1], [0, 2], [1, 3], [2]]);
  const costsOf = (reached) => reached.map(({ cost }) => cost);

  test('may be nested, in a cost or an estimate', () => {
    const property = fc.property(graphs, (matrix) => {
      const edges = edgesOf(matrix);
      const answers = (finder) => {
        const near = (cell) => finder().reachable(cell, { ...steps, budget: 1 }).length;
        const cost = (from, to) => matrix[from][to] + near(to);
        const detour = (from, to) => finder().cheapest(from, to, { budget: 9, cost }, () => 0);
        const walk = { budget: 20, cost: (from, to) => detour(from, to)?.cost ?? Infinity };
        const goal = edges.length - 1;
        return [
          finder().reachable(0, walk),
          finder().cheapest(0, goal, walk),
          finder().cheapest(0, goal, walk, (cell) => (cell === goal ? 0 : Math.min(1, near(cell)))),
        ];
      };
      const shared = createPathfinder(edges);
      expect(answers(() => shared)).toEqual(answers(() => createPathfinder(edges)));
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  test('leave earlier results alone, and go on after a cost that throws', () => {
    const pathfinder = row();
    const kept = pathfinder.reachable(0, steps);
    const failing = { budget: 9, cost: (_from, to) => (to === 2 ? JSON.parse('') : 0) };
    const outer = { budget: 9, cost: () => pathfinder.cheapest(0, 3, failing, () => 0) };
    expect(() => pathfinder.reachable(1, outer)).toThrow(SyntaxError);
    expect(costsOf(pathfinder.reachable(3, steps))).toEqual([0, 1, 2, 3]);
    expect(kept).toEqual(row().reachable(0, steps));
  });

  test.each([-1, NaN, undefined])('refuse a step that costs %s', (cost) => {
    const walk = { budget: 9, cost: () => cost };
    expect(() => row().reachable(0, walk)).toThrow('from cell 0 to 1 must be a number from 0 up');
    expect(() => row().cheapest(0, 3, walk, () => 0)).toThrow(RangeError);
  });
});
