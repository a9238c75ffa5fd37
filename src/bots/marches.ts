import { cachedByIdentity } from '../core/cache.js';
import type { Pathfinder, Walk } from '../core/paths.js';

type Board = Pathfinder & { readonly cells: readonly number[] };

/** What it costs to get between a goal and each cell. `otherwise` stands in where there is no way. */
export function costsFrom(
  board: Board,
  goal: number,
  cost: Walk['cost'],
  otherwise: (cell: number) => number,
): number[] {
  const costs = board.cells.map((cell) => otherwise(cell));
  for (const step of board.reachable(goal, { budget: Infinity, cost })) {
    costs[step.cell] = step.cost;
  }
  return costs;
}

/** Remembers the costs for each map, type of unit and goal, since a bot asks for them on every move. */
export function remembered<Land extends object, Type extends string>(
  find: (land: Land, type: Type, goal: number) => readonly number[],
): typeof find {
  const known = cachedByIdentity<Land, Map<string, readonly number[]>>(() => new Map());
  return (land, type, goal) => {
    const key = `${type} ${goal}`;
    let costs = known(land).get(key);
    if (!costs) known(land).set(key, (costs = find(land, type, goal)));
    return costs;
  };
}
