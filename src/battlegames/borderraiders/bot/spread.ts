import type { SquareGrid } from '../../../core/grid.js';

/** The steps from the nearest of some cells. A search goes only as far as its questions take it. */
export interface Spread {
  /** As many as the board has cells, if there is no way. */
  steps(cell: number): number;
  /** Which of the starts is nearest. Of equals it is the first. */
  nearest(cell: number): number;
}

/** Searches breadth first over the open cells. The starts need not be open. */
export function spreadFrom(
  grid: SquareGrid,
  isOpen: readonly boolean[],
  starts: readonly number[],
): Spread {
  // The ring of each cell, counting the starts as the first, or 0 while it is not reached.
  const rings = new Uint16Array(isOpen.length);
  const origins = new Uint16Array(starts.length > 1 ? isOpen.length : 0);
  let [edge, ring] = [[...new Set(starts)], 1];
  for (const [index, cell] of starts.entries()) {
    if (!rings[cell]) origins[cell] = index;
    rings[cell] = ring;
  }

  function widen(): void {
    const next: number[] = [];
    const hasOrigins = origins.length > 0;
    ring++;
    for (const from of edge) {
      for (const to of grid.neighbours(from)) {
        if (rings[to] || !isOpen[to]) continue;
        rings[to] = ring;
        if (hasOrigins) origins[to] = origins[from] ?? 0;
        next.push(to);
      }
    }
    edge = next;
  }

  function steps(cell: number): number {
    while (!rings[cell] && isOpen[cell] && edge.length > 0) widen();
    return (rings[cell] || isOpen.length + 1) - 1;
  }

  return { steps, nearest: (cell) => (steps(cell) < isOpen.length ? (origins[cell] ?? 0) : 0) };
}
