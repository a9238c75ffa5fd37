import { required } from '../../core/errors.js';
import type { HexBoard } from '../../hex/board.js';
import type { Lookups } from '../model/game.js';
import { frontOf, type Front } from './engagement.js';

/** §9.1 A stretch of the front whose battles have no bearing on those of any other. */
export interface Sector {
  readonly front: Front;
  /** For each defended cell, the attackers next to it. */
  readonly facing: ReadonlyMap<number, readonly string[]>;
}

/** Every way to pick one or more of some items. */
export function groupsOf<T>(items: readonly T[]): T[][] {
  return items.reduce<T[][]>(
    (groups, item) => [...groups, [item], ...groups.map((group) => [...group, item])],
    [],
  );
}

/** Whether some cells form one unbroken group. */
export function hangTogether(board: HexBoard, cells: readonly number[]): boolean {
  const joined = new Set(cells.slice(0, 1));
  for (const cell of joined) {
    for (const other of cells) if (board.areAdjacent(cell, other)) joined.add(other);
  }
  return joined.size === cells.length;
}

function attackersByCell(front: Front): Map<number, string[]> {
  const attackers = new Map<number, string[]>();
  for (const [id, cells] of front) {
    for (const cell of cells) attackers.set(cell, [...(attackers.get(cell) ?? []), id]);
  }
  return attackers;
}

function sectorsByCell(whole: Front): Map<number, Sector> {
  const attackers = attackersByCell(whole);
  const sectors = new Map<number, Sector>();
  for (const [start, first] of attackers) {
    if (sectors.has(start)) continue;
    const sector = {
      front: new Map<string, readonly number[]>(),
      facing: new Map([[start, first]]),
    };
    for (const [cell, ids] of sector.facing) {
      sectors.set(cell, sector);
      for (const id of ids) {
        const faced = required(whole.get(id));
        sector.front.set(id, faced);
        for (const other of faced) sector.facing.set(other, required(attackers.get(other)));
      }
    }
  }
  return sectors;
}

/** The sector of a cell that has yet to be attacked. */
export function sectorAt(lookups: Lookups, cell: number): Sector {
  return required(lookups.once('sectors', () => sectorsByCell(frontOf(lookups))).get(cell));
}

export const attackersOf = ({ facing }: Sector, cell: number): readonly string[] =>
  facing.get(cell) ?? [];

export const cellsFacedBy = ({ front }: Sector, id: string): readonly number[] =>
  front.get(id) ?? [];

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
