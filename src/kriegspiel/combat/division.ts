import type { HexBoard } from '../../hex/board.js';
import { cellsOn, type Front } from './engagement.js';

/*
 * §9.1 Whether a front can be divided into legal battles. It is enough to try battles that one unit
 * leads, against cells that touch. Each other unit must then be able to join one of them.
 */

/** Every way to pick one or more of some items. */
export function groupsOf<T>(items: readonly T[]): T[][] {
  const groups: T[][] = [];
  for (const item of items) groups.push([item], ...groups.map((group) => [...group, item]));
  return groups;
}

/** Whether some cells form one unbroken group. */
export function hangTogether(board: HexBoard, cells: readonly number[]): boolean {
  const joined = new Set(cells.slice(0, 1));
  for (const cell of joined) {
    for (const other of cells) if (board.areAdjacent(cell, other)) joined.add(other);
  }
  return joined.size === cells.length;
}

/** A unit that leads no battle so far. */
interface Spare {
  readonly id: string;
  /** The cells next to it that are in no battle so far. */
  readonly cells: readonly number[];
  readonly canJoin: boolean;
}

/** The cell that the fewest units could attack, where a wrong choice shows soonest. */
function hardestOf(cells: readonly number[], spares: readonly Spare[]): number | undefined {
  const faced = spares.flatMap((spare) => spare.cells);
  const counts = cells.map((cell) => faced.filter((other) => other === cell).length);
  return cells[counts.indexOf(Math.min(...counts))];
}

export function isDivisible(board: HexBoard, front: Front): boolean {
  // Many ways of dividing one stretch leave the same rest, so failures are worth keeping.
  const failures = new Set<string>();

  function divide(cells: readonly number[], spares: readonly Spare[]): boolean {
    if (spares.some((spare) => spare.cells.length === 0 && !spare.canJoin)) return false;
    const next = hardestOf(cells, spares);
    if (next === undefined) return true;
    const live = spares.filter((spare) => spare.cells.length > 0);
    const key = `${cells.join()} ${live.map(({ id, canJoin }) => `${id}${canJoin ? '+' : '-'}`).join()}`;
    if (failures.has(key)) return false;

    for (const leader of live.filter((spare) => spare.cells.includes(next))) {
      for (const targets of groupsOf(leader.cells)) {
        if (!targets.includes(next) || !hangTogether(board, targets)) continue;
        const isLeft = (cell: number) => !targets.includes(cell);
        const others = live
          .filter((spare) => spare !== leader)
          .map(({ id, cells: faced, canJoin }) => ({
            id,
            cells: faced.filter(isLeft),
            canJoin: canJoin || targets.every((cell) => faced.includes(cell)),
          }));
        if (divide(cells.filter(isLeft), others)) return true;
      }
    }
    failures.add(key);
    return false;
  }

  return divide(
    cellsOn(front),
    [...front].map(([id, cells]) => ({ id, cells, canJoin: false })),
  );
}
