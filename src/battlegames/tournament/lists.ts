import { HEADINGS, type Heading, type SquareGrid } from '../../core/grid.js';
import { tabulate } from '../../core/json.js';

export const REVERSE: Readonly<Record<Heading, Heading>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

/** The squares on which knights ride, and the straight lines over it. */
export interface Lists {
  readonly grid: SquareGrid;
  contains(cell: number): boolean;
  /** As the grid's `areAdjacent`, but with no division for most pairs. */
  adjoin(a: number, b: number): boolean;
  /** What a step on a heading adds to a cell's number. */
  stride(heading: Heading): number;
  /** The squares from a cell to the edge of the lists. */
  toEdge(cell: number, heading: Heading): number;
  /** How far one cell lies ahead of another on a heading. It is negative for one behind. */
  ahead(from: number, to: number, heading: Heading): number;
  /** How far one cell lies to either side of another's line on a heading. */
  aside(from: number, to: number, heading: Heading): number;
}

const isAlongRow = (heading: Heading): boolean => heading === 'east' || heading === 'west';

export function createLists(grid: SquareGrid, inside: readonly boolean[]): Lists {
  const { columns, column, row } = grid;
  const stride = (heading: Heading): number =>
    (isAlongRow(heading) ? 1 : columns) * (heading === 'east' || heading === 'south' ? 1 : -1);

  const room = tabulate(HEADINGS, (heading) => {
    const squares = new Int32Array(grid.cells.length);
    // Each cell builds on the next one along the heading, so that one goes first.
    for (const cell of stride(heading) < 0 ? grid.cells : grid.cells.toReversed()) {
      const next = grid.step(cell, heading);
      if (next !== undefined && inside[next]) squares[cell] = (squares[next] ?? 0) + 1;
    }
    return squares;
  });

  return {
    grid,
    contains: (cell) => inside[cell] === true,
    adjoin(a, b) {
      const gap = Math.abs(a - b);
      return gap === columns || (gap === 1 && row(a) === row(b));
    },
    stride,
    toEdge: (cell, heading) => room[heading][cell] ?? 0,
    ahead(from, to, heading) {
      const offset = isAlongRow(heading) ? column(to) - column(from) : row(to) - row(from);
      return heading === 'east' || heading === 'south' ? offset : 0 - offset;
    },
    aside: (from, to, heading) =>
      Math.abs(isAlongRow(heading) ? row(to) - row(from) : column(to) - column(from)),
  };
}

/** The cells that a ride of so many squares enters. */
export function lineFrom(lists: Lists, cell: number, heading: Heading, squares: number): number[] {
  return Array.from({ length: squares }, (_, step) => cell + (step + 1) * lists.stride(heading));
}
