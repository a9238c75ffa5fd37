import { cachedByIdentity } from '../core/cache.js';
import { LIMITS } from '../core/limits.js';
import { createPathfinder, type Pathfinder } from '../core/paths.js';
import { distance, neighbours, type Hex } from './coordinates.js';
import { fromOffset, type Grid, type Offset } from './grid.js';
import { labelOf, type Labelling } from './labels.js';

/** A board of any outline: the hexes that it has, and how they are numbered. */
export interface BoardPlan {
  readonly grid: Grid;
  readonly labelling: Labelling;
  readonly offsets: readonly Offset[];
}

/**
 * A board with its lookups. Each hex is a cell, numbered from 0 in the order of the plan, so that
 * rules can keep what they know about hexes in plain arrays.
 */
export interface HexBoard extends Pathfinder {
  readonly grid: Grid;
  /** Every cell, in order. */
  readonly cells: readonly number[];
  /** The cell that has a label, typed in any letter case. */
  find(label: string): number | undefined;
  /** The cell at a hex. */
  cellAt(hex: Hex): number | undefined;
  label(cell: number): string;
  hex(cell: number): Hex;
  offset(cell: number): Offset;
  /** The cells that touch a cell, clockwise. */
  neighbours(cell: number): readonly number[];
  areAdjacent(a: number, b: number): boolean;
  /** In steps as the crow flies, whatever lies between. */
  distance(a: number, b: number): number;
  /** Whether a cell has fewer than six neighbours. */
  isEdge(cell: number): boolean;
}

function missing(cell: number): never {
  throw new RangeError(`The board has no cell ${cell}.`);
}

/** Columns 1 to `columns` and rows 1 to `rows`, column by column. Filter it for other outlines. */
export function rectangle(columns: number, rows: number): Offset[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: Math.floor(index / rows) + 1,
    row: (index % rows) + 1,
  }));
}

/**
 * Builds a board. It throws if the plan has a hex twice, more than 40,000 hexes, or a hex whose label
 * would not be read back as that hex.
 */
export function createBoard(plan: BoardPlan): HexBoard {
  if (plan.offsets.length > LIMITS.cells) {
    throw new RangeError(`A board has at most ${LIMITS.cells} hexes, not ${plan.offsets.length}.`);
  }
  const { labelling } = plan;
  const grid = Object.freeze({ ...plan.grid });
  const offsets = Array.from(plan.offsets, ({ column, row }) => Object.freeze({ column, row }));
  const labels = offsets.map((offset) => labelOf(offset, labelling));
  const byLabel = new Map(labels.map((label, cell) => [label, cell]));
  const repeated = labels.find((label, cell) => byLabel.get(label) !== cell);
  if (repeated !== undefined) throw new RangeError(`The board has the hex ${repeated} twice.`);

  const hexes = offsets.map((offset) => Object.freeze(fromOffset(offset, grid)));
  const keyOf = ({ q, r }: Hex): string => `${q},${r}`;
  const byHex = new Map(hexes.map((hex, cell) => [keyOf(hex), cell]));
  const cellAt = (hex: Hex): number | undefined => byHex.get(keyOf(hex));
  const adjacent = hexes.map((hex) => neighbours(hex).flatMap((other) => cellAt(other) ?? []));
  const hexOf = (cell: number): Hex => hexes[cell] ?? missing(cell);
  const neighboursOf = (cell: number): number[] => adjacent[cell] ?? missing(cell);

  function findTyped(label: string): number | undefined {
    const offset = labelling.parse(label);
    return offset ? cellAt(fromOffset(offset, grid)) : undefined;
  }

  return {
    ...createPathfinder(adjacent),
    grid,
    cells: offsets.map((_, cell) => cell),
    find: (label) => byLabel.get(label) ?? findTyped(label),
    cellAt,
    label: (cell) => labels[cell] ?? missing(cell),
    hex: hexOf,
    offset: (cell) => offsets[cell] ?? missing(cell),
    neighbours: (cell) => neighboursOf(cell).slice(),
    areAdjacent: (a, b) => neighboursOf(a).includes(b),
    distance: (a, b) => distance(hexOf(a), hexOf(b)),
    isEdge: (cell) => neighboursOf(cell).length < 6,
  };
}

const blanks = cachedByIdentity<HexBoard, Map<unknown, readonly unknown[]>>(() => new Map());

/** A new array with the same value for each cell. Copying one is the fastest way to make one. */
export function perCell<T>(board: HexBoard, value: T & (boolean | number | undefined)): T[] {
  let blank = blanks(board).get(value);
  if (!blank) blanks(board).set(value, (blank = board.cells.map(() => value)));
  return blank.slice() as T[];
}

const discs = cachedByIdentity<HexBoard, (readonly number[] | undefined)[][]>(() => []);

function findCellsAround(board: HexBoard, centre: number, radius: number): number[] {
  return board
    .reachable(centre, { budget: radius, cost: () => 1 })
    .slice(1)
    .map(({ cell }) => cell);
}

/** The other cells within some steps of a cell. */
export function cellsAround(board: HexBoard, centre: number, radius: number): readonly number[] {
  const known = (discs(board)[radius] ??= board.cells.map(() => undefined));
  return (known[centre] ??= findCellsAround(board, centre, radius));
}
