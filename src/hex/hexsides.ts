import type { HexBoard } from './board.js';

/** The border between two neighbouring cells, in either order. */
export type Hexside = readonly [number, number];

/** What lies along hexsides: rivers, bridges, walls. */
export interface HexsideFeatures<Feature> {
  /** The feature between two cells, the same from either side. */
  between(a: number, b: number): Feature | undefined;
}

/** The hexside written as two labels, `'0208|0209'`, or `undefined` if the board has none such. */
export function findHexside(board: HexBoard, label: string): Hexside | undefined {
  const [a, b, ...rest] = label.split('|').map((part) => board.find(part));
  if (a === undefined || b === undefined || rest.length > 0) return undefined;
  return board.areAdjacent(a, b) ? [a, b] : undefined;
}

/** A hexside as two labels, in the one form that `hexsideCodec` gives too. */
export function hexsideLabel(board: HexBoard, [a, b]: Hexside): string {
  return [board.label(a), board.label(b)].sort().join('|');
}

/** The cells that touch a hexside: the two that share it, and those at its ends. */
export function cellsTouching(board: HexBoard, [a, b]: Hexside): number[] {
  return [a, b, ...board.neighbours(a).filter((cell) => board.areAdjacent(b, cell))];
}

/** Indexes features by hexside. Of two on one hexside, the later stands. */
export function hexsideFeatures<Feature>(
  board: HexBoard,
  features: Iterable<readonly [Hexside, Feature]>,
): HexsideFeatures<Feature> {
  const byCell = board.cells.map((): Map<number, Feature> | undefined => undefined);
  for (const [[a, b], feature] of features) {
    (byCell[a] ??= new Map()).set(b, feature);
    (byCell[b] ??= new Map()).set(a, feature);
  }
  return { between: (a, b) => byCell[a]?.get(b) };
}
