import type { HexBoard } from './board.js';

/** What a supply line may do. */
export interface SupplyRule {
  /** Whether a line may pass through a cell. Its two ends are not asked. */
  isOpen(cell: number): boolean;
  /** In steps from the unit to the source. Any length by default. */
  readonly longest?: number;
}

/** The sources to which a cell can trace a supply line, nearest first. */
export function supplySources(
  board: HexBoard,
  start: number,
  sources: readonly number[],
  rule: SupplyRule,
): number[] {
  if (sources.length === 0) return [];
  const cost = (from: number): number => (from === start || rule.isOpen(from) ? 1 : Infinity);
  return board
    .reachable(start, { budget: rule.longest ?? Infinity, cost })
    .map(({ cell }) => cell)
    .filter((cell) => sources.includes(cell));
}
