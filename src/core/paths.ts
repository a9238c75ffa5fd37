/** A cell that a search reached, and how. Cells are numbered from 0. */
export interface Reached {
  readonly cell: number;
  /** The total cost from the start. */
  readonly cost: number;
  /** The step before; `null` at the start. */
  readonly previous: Reached | null;
}

/** How something moves. */
export interface Walk {
  /** What it may spend in all. */
  readonly budget: number;
  /** The least that any step costs. It only makes a search faster, by sparing it hopeless steps. */
  readonly cheapestStep?: number;
  /** The cost of a step, given what was spent before it. Never negative; `Infinity` forbids it. */
  cost(from: number, to: number, spent: number): number;
}

/** Cheapest-path searches over one board. A `cost` function may start searches of its own. */
export interface Pathfinder {
  /** Each cell within the budget by its cheapest way, cheapest first. The start is first of all. */
  reachable(start: number, walk: Walk): Reached[];
  /**
   * The cheapest way to one cell, or `null` if there is none within the budget. `estimate` speeds the
   * search up. It gives the least that the rest of the way could cost from a cell, and must not fall
   * by more than a step costs.
   */
  cheapest(
    start: number,
    goal: number,
    walk: Walk,
    estimate?: (cell: number) => number,
  ): Reached | null;
}

/** The cells that a way enters, in order. The start is not among them. */
export function pathTo(end: Reached): number[] {
  if (!end.previous?.previous) return end.previous ? [end.cell] : [];
  const path: number[] = [];
  for (let step = end; step.previous; step = step.previous) path.push(step.cell);
  return path.reverse();
}

/** A cost that is negative or no number would give wrong ways, or none, without a sign. */
function badCost(from: Reached, to: number): never {
  throw new RangeError(`The cost from cell ${from.cell} to ${to} must be a number from 0 up.`);
}

/** Keeps the unsettled tail of the queue in order. Most steps belong at the very end. */
function enqueue(queue: Reached[], step: Reached): void {
  let place = queue.length;
  for (
    let before = queue[place - 1];
    before && before.cost > step.cost;
    before = queue[place - 1]
  ) {
    queue[place--] = before;
  }
  queue[place] = step;
}

/** A step, with the least that a way to the goal through it could cost. */
interface Prospect extends Reached {
  readonly outlook: number;
}

/** Keeps a stack in order, with the best outlook on top. */
function pushBySinking(stack: Prospect[], entry: Prospect): void {
  let place = stack.length;
  for (; place > 0; place--) {
    const below = stack[place - 1];
    if (!below || below.outlook >= entry.outlook) break;
    stack[place] = below;
  }
  stack[place] = entry;
}

/** Dijkstra's search over cells whose neighbours are given. Ties go to the way found first. */
export function createPathfinder(neighbours: readonly (readonly number[])[]): Pathfinder {
  // Kept between searches and wiped after each, so that a search costs only what it visits.
  // A search that starts inside another finds none spare, and makes its own.
  const spare: Float64Array[] = [];
  const borrow = (): Float64Array =>
    spare.pop() ?? new Float64Array(neighbours.length).fill(Infinity);

  function search(start: number, goal: number, walk: Walk): Reached[] {
    const queue: Reached[] = [{ cell: start, cost: 0, previous: null }];
    const settled: Reached[] = [];
    const { budget, cheapestStep = 0 } = walk;
    const best = borrow();
    best[start] = 0;
    try {
      for (const step of queue) {
        if (step.cost !== best[step.cell]) continue;
        settled.push(step);
        if (step.cell === goal) break;
        const least = step.cost + cheapestStep;
        if (least > budget) continue;
        for (const cell of neighbours[step.cell] ?? []) {
          const known = best[cell] ?? 0;
          if (known <= least) continue;
          const cost = step.cost + walk.cost(step.cell, cell, step.cost);
          if (!(cost >= step.cost)) badCost(step, cell);
          if (cost > budget || cost >= known) continue;
          best[cell] = cost;
          enqueue(queue, { cell, cost, previous: step });
        }
      }
      return settled;
    } finally {
      for (const { cell } of queue) best[cell] = Infinity;
      spare.push(best);
    }
  }

  /** The A* search. Of equally promising cells it takes the latest, which heads straight for the goal. */
  function aim(
    start: number,
    goal: number,
    walk: Walk,
    budget: number,
    estimate: (cell: number) => number,
  ): Reached | null {
    const open: Prospect[] = [{ cell: start, cost: 0, previous: null, outlook: estimate(start) }];
    const touched = [start];
    const best = borrow();
    best[start] = 0;
    try {
      for (let step = open.pop(); step; step = open.pop()) {
        if (step.cost !== best[step.cell]) continue;
        if (step.cell === goal) return step;
        for (const cell of neighbours[step.cell] ?? []) {
          const known = best[cell] ?? 0;
          if (known <= step.cost) continue;
          const ahead = estimate(cell);
          if (step.cost + ahead > budget) continue;
          const cost = step.cost + walk.cost(step.cell, cell, step.cost);
          if (!(cost >= step.cost)) badCost(step, cell);
          if (cost + ahead > budget || cost >= known) continue;
          if (cell === goal && cost <= step.outlook) return { cell, cost, previous: step };
          best[cell] = cost;
          touched.push(cell);
          pushBySinking(open, { cell, cost, previous: step, outlook: cost + ahead });
        }
      }
      return null;
    } finally {
      for (const cell of touched) best[cell] = Infinity;
      spare.push(best);
    }
  }

  return {
    reachable: (start, walk) => search(start, -1, walk),
    cheapest(start, goal, walk, estimate) {
      if (estimate) {
        // Most ways are as short as the estimate, and a search with no slack looks at little else.
        const least = Math.min(walk.budget, estimate(start));
        const direct = aim(start, goal, walk, least, estimate);
        return (
          direct ?? (least < walk.budget ? aim(start, goal, walk, walk.budget, estimate) : null)
        );
      }
      const last = search(start, goal, walk).at(-1);
      return last?.cell === goal ? last : null;
    },
  };
}
