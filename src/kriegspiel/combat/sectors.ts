import { required } from '../../core/errors.js';
import { attackersOf, cellsFacedBy, sectorsByCell, type Sector } from '../../hex/combat/sectors.js';
import type { Lookups } from '../model/game.js';
import { frontOf } from './engagement.js';

/** The sector of a cell that has yet to be attacked. */
export function sectorAt(lookups: Lookups, cell: number): Sector {
  return required(lookups.once('sectors', () => sectorsByCell(frontOf(lookups))).get(cell));
}

/** The most units around a hex, where none are stacked. */
const MOST_UNSTACKED = 6;

/** The units that are next to all of some cells. */
export interface Attackers {
  /** Where stacks make too many groups to try, those that face no other cell, and so are in each. */
  readonly bound: readonly string[];
  readonly free: readonly string[];
}

export function attackersFor(lookups: Lookups, cells: readonly number[]): Attackers {
  const sector = sectorAt(lookups, required(cells[0]));
  const able = attackersOf(sector, required(cells[0])).filter((id) =>
    cells.every((cell) => cellsFacedBy(sector, id).includes(cell)),
  );
  if (able.length <= MOST_UNSTACKED) return { bound: [], free: able };
  const isBound = (id: string) => cellsFacedBy(sector, id).length === cells.length;
  return { bound: able.filter(isBound), free: able.filter((id) => !isBound(id)) };
}

/** §26.2 Whether the free units make too many groups to list. */
export const isCrowded = ({ free }: Attackers): boolean => free.length > MOST_UNSTACKED;
