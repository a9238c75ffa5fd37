import { required } from '../../core/errors.js';
import type { HexBoard } from '../board.js';
import { Division } from './division.js';
import type { Front } from './plan.js';

/** A stretch of the front whose combats have no bearing on those of any other. */
export interface Sector {
  readonly front: Front;
  /** For each defended cell, the attackers next to it. */
  readonly facing: ReadonlyMap<number, readonly string[]>;
  /** Kept once it is looked for. It is `null` if the sector has none. */
  division?: Division | null;
}

/** Every way to pick one or more of some items. */
export function groupsOf<T>(items: readonly T[]): T[][] {
  return items.reduce<T[][]>(
    (groups, item) => [...groups, [item], ...groups.map((group) => [...group, item])],
    [],
  );
}

/** Whether some cells form one unbroken group. */
function hangTogether(board: HexBoard, cells: readonly number[]): boolean {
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

/** Splits a front into its sectors, and gives the sector of each defended cell. */
export function sectorsByCell(whole: Front): Map<number, Sector> {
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

/** The attackers next to a cell. */
export const attackersOf = ({ facing }: Sector, cell: number): readonly string[] =>
  facing.get(cell) ?? [];

/** The defended cells next to an attacker. */
export const cellsFacedBy = ({ front }: Sector, id: string): readonly number[] =>
  front.get(id) ?? [];

function divisionOf(board: HexBoard, sector: Sector): Division | null {
  if (sector.division === undefined) sector.division = Division.of(board, sector.front);
  return sector.division;
}

/**
 * Whether the hexes of one combat fail to touch. They need not where a sector has no division at all,
 * as with one unit between two enemies.
 */
export function areApart(board: HexBoard, sector: Sector, targets: readonly number[]): boolean {
  return !hangTogether(board, targets) && divisionOf(board, sector) !== null;
}

/** The part of a combat that lies in one sector. */
export interface Engagement {
  readonly attackers: readonly string[];
  readonly targets: readonly number[];
  /** Those who may yet join a combat that is only begun. */
  readonly mayJoin: readonly string[];
}

/**
 * A combat must leave one for every other attacker and hex. If it does not, this gives those beside
 * it, and otherwise `null`. An `unsearched` combat need only leave each of those an enemy.
 */
export function leftUnfought(
  board: HexBoard,
  sector: Sector,
  { attackers, targets, mayJoin }: Engagement,
  depth: 'searched' | 'unsearched' = 'searched',
): { units: string[]; cells: number[] } | null {
  const isIdle = (id: string) => !attackers.includes(id);
  const isSpared = (cell: number) => !targets.includes(cell);
  const units = [...new Set(targets.flatMap((cell) => attackersOf(sector, cell)))].filter(isIdle);
  const cells = [...new Set(attackers.flatMap((id) => cellsFacedBy(sector, id)))].filter(isSpared);
  if (units.length === 0 && cells.length === 0) return null;

  const leavesNobodyOut =
    units.every((id) => cellsFacedBy(sector, id).some(isSpared) || mayJoin.includes(id)) &&
    cells.every((cell) => attackersOf(sector, cell).some(isIdle));
  const leavesDivision = () =>
    depth === 'unsearched' ||
    (divisionOf(board, sector)?.allows(attackers, targets, mayJoin) ?? true);
  return leavesNobodyOut && leavesDivision() ? null : { units, cells };
}
