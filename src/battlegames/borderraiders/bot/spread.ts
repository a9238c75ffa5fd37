import { cachedByIdentity } from '../../../core/cache.js';
import type { SquareGrid } from '../../../core/grid.js';

/** The steps to each cell from one, or as many as the board has cells if there is no way. */
export type Spread = (cell: number) => number;

const neighboursIn = cachedByIdentity((grid: SquareGrid) => grid.cells.map(grid.neighbours));

/** Searches breadth first over the open cells, only as far as its questions take it. The start need not be open. */
export function spreadFrom(grid: SquareGrid, isOpen: readonly boolean[], start: number): Spread {
  const neighbours = neighboursIn(grid);
  // The ring of each cell, counting the start as the first, or 0 while it is not reached.
  const rings = new Uint16Array(isOpen.length);
  let [edge, ring] = [[start], 1];
  rings[start] = ring;

  function widen(): void {
    const next: number[] = [];
    ring++;
    for (const from of edge) {
      for (const to of neighbours[from] ?? []) {
        if (rings[to] || !isOpen[to]) continue;
        rings[to] = ring;
        next.push(to);
      }
    }
    edge = next;
  }

  return (cell) => {
    while (!rings[cell] && isOpen[cell] && edge.length > 0) widen();
    return (rings[cell] || isOpen.length + 1) - 1;
  };
}
