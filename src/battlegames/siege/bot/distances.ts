import { cachedByIdentity } from '../../../core/cache.js';
import type { Castle, Way } from '../board/castle.js';

/** The steps from a cell to some goal. */
export type Distances = (cell: number) => number;

/** The distance of a cell from which the goal cannot be reached. */
export const FAR = 1_000;

const waysInto = cachedByIdentity((castle: Castle) => {
  const into = castle.grid.cells.map((): { from: number; way: Way }[] => []);
  for (const from of castle.grid.cells) {
    for (const way of castle.waysFrom(from)) into[way.to]?.push({ from, way });
  }
  return into;
});

/** Distances to the nearest of some cells, by the ways that pass a test. */
export function distancesTo(
  castle: Castle,
  goals: readonly number[],
  isOpen: (way: Way) => boolean,
  costOf: (cell: number) => number = () => 1,
): Distances {
  const into = waysInto(castle);
  const steps = new Array<number>(into.length).fill(FAR);
  const queue = [...goals];
  for (const goal of goals) steps[goal] = 0;
  for (const cell of queue) {
    const cost = (steps[cell] ?? FAR) + costOf(cell);
    for (const { from, way } of into[cell] ?? []) {
      if ((steps[from] ?? FAR) <= cost || !isOpen(way)) continue;
      steps[from] = cost;
      queue.push(from);
    }
  }
  return (cell) => steps[cell] ?? FAR;
}

/** A way that needs no siege engine. */
export const isOnFoot = ({ engine, gate }: Way): boolean => !engine && !gate;

const walks = cachedByIdentity<Castle, Map<number, Distances>>(() => new Map());

/** Distances to one cell, for a man who stays on his own side of the walls. */
export function walkTo(castle: Castle, goal: number): Distances {
  const known = walks(castle);
  const walk = known.get(goal) ?? distancesTo(castle, [goal], isOnFoot);
  known.set(goal, walk);
  return walk;
}
