import { cachedByIdentity } from '../core/cache.js';

interface Board {
  readonly cells: readonly number[];
  neighbours(cell: number): readonly number[];
}

/** What it costs to get between some goal and a cell. */
export type Costs = (cell: number) => number;

/** The most cells, over all goals, whose costs are remembered for one map. */
const MOST_CELLS = 20_000_000;

/**
 * The costs from the nearest of some goals, by steps that each cost something. The search goes only as
 * far as its questions take it. `otherwise` stands in where there is no way.
 */
export function costsFrom(
  board: Board,
  goals: readonly number[],
  cost: (from: number, to: number) => number,
  otherwise: Costs,
): Costs {
  const best = new Float64Array(board.cells.length).fill(Infinity);
  for (const goal of goals) best[goal] = 0;
  // The cells that are yet to be gone on from, by their costs, of which there are few at a time.
  const edge = new Map([[0, [...goals]]]);
  let least = 0;

  function widen(): void {
    for (const from of edge.get(least) ?? []) {
      if (best[from] !== least) continue;
      for (const to of board.neighbours(from)) {
        const known = best[to] ?? 0;
        const total = known > least ? least + cost(from, to) : Infinity;
        if (total >= known) continue;
        best[to] = total;
        if (!edge.get(total)?.push(to)) edge.set(total, [to]);
      }
    }
    edge.delete(least);
    least = Math.min(...edge.keys());
  }

  return (cell) => {
    while ((best[cell] ?? 0) > least) widen();
    const found = best[cell] ?? 0;
    return found < Infinity ? found : otherwise(cell);
  };
}

/**
 * Remembers the costs for each map, type of unit and goal, since a bot asks for them on every move.
 * Those to which `keyOf` gives the same text share their costs.
 */
export function remembered<Land extends Board | { readonly board: Board }, Type>(
  find: (land: Land, type: Type, goal: number) => Costs,
  keyOf = (_land: Land, type: Type): string => String(type),
): typeof find {
  const known = cachedByIdentity<Land, Map<string, Costs>>(() => new Map());
  return (land, type, goal) => {
    const [marches, key] = [known(land), `${keyOf(land, type)} ${goal}`];
    let costs = marches.get(key);
    if (!costs) {
      const { cells } = 'board' in land ? land.board : land;
      if (marches.size * cells.length > MOST_CELLS) marches.clear();
      marches.set(key, (costs = find(land, type, goal)));
    }
    return costs;
  };
}
