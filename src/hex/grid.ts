import { hex, type Hex } from './coordinates.js';

/** Flat-topped hexes stand in columns; pointy-topped ones lie in rows. */
export type Orientation = 'flat' | 'pointy';

/** How a printed map numbers its hexes. */
export interface Grid {
  readonly orientation: Orientation;
  /** Which columns lie half a hex lower (flat), or which rows half a hex to the right (pointy). */
  readonly shifted: 'odd' | 'even';
}

/** A hex by its printed column and row. */
export interface Offset {
  readonly column: number;
  readonly row: number;
}

function slant(line: number, { shifted }: Grid): number {
  return shifted === 'odd' ? Math.floor(line / 2) : Math.ceil(line / 2);
}

/** The hex in a printed column and row. */
export function fromOffset({ column, row }: Offset, grid: Grid): Hex {
  return grid.orientation === 'flat'
    ? hex(column, row - slant(column, grid))
    : hex(column - slant(row, grid), row);
}

/** The printed column and row of a hex. */
export function toOffset({ q, r }: Hex, grid: Grid): Offset {
  return grid.orientation === 'flat'
    ? { column: q, row: r + slant(q, grid) }
    : { column: q + slant(r, grid), row: r };
}
