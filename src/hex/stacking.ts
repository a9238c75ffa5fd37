import { perCell, type HexBoard } from './board.js';

/** The pieces in each cell that is not empty. */
export type Stacks<Piece> = readonly (readonly Piece[] | undefined)[];

/** Sorts pieces into the cells where they stand. */
export function stacksOf<Piece>(
  board: HexBoard,
  pieces: readonly Piece[],
  cellOf: (piece: Piece) => number,
): Stacks<Piece> {
  const stacks = perCell<Piece[] | undefined>(board, undefined);
  for (const piece of pieces) {
    const cell = cellOf(piece);
    const stack = stacks[cell];
    if (stack) stack.push(piece);
    else stacks[cell] = [piece];
  }
  return stacks;
}

/** How much may stand in one hex. */
export interface StackingRule<Piece> {
  readonly limit: number;
  /** How much of the limit a piece takes up. */
  weight(piece: Piece): number;
}

/** Whether a piece can be in a stack, which may hold it already, without passing the limit. */
export function hasRoom<Piece>(
  stack: readonly Piece[] | undefined,
  piece: Piece,
  rule: StackingRule<Piece>,
): boolean {
  let load = rule.weight(piece);
  for (const other of stack ?? []) {
    if (other !== piece) load += rule.weight(other);
  }
  return load <= rule.limit;
}
