import { memoized } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { createBoard, type HexBoard } from '../board.js';
import { findHexside, hexsideFeatures, type Hexside } from '../hexsides.js';
import type { Labelling } from '../labels.js';
import type { HexMap } from './map.js';
import type { GroundEffects, HexsideEffects, HexTables } from './tables.js';

/** So that three steps of a third of a point cost no more than one point. */
export const SLACK = 1e-9;

/** What follows from a map and its tables, and so is worked out once for a whole game. */
export interface Ground {
  readonly board: HexBoard;
  terrain(cell: number): GroundEffects;
  /** The features between two cells, less those that another cancels. */
  across(a: number, b: number): readonly HexsideEffects[];
  /** What a step costs a type of unit on an empty map. It is `Infinity` if prohibited. */
  costs(type: string): (from: number, to: number) => number;
  /** Whether a step is prohibited to every type of unit. */
  bars(from: number, to: number): boolean;
  /** The cells that a type of unit could reach on an empty map. */
  bounds(type: string, start: number, budget: number): readonly number[];
}

/** The board of a map, with its cells in order of column and row. */
export function boardOf({ grid, hexes }: HexMap, labelling: Labelling): HexBoard {
  const offsets = Object.keys(hexes).map((label) => required(labelling.parse(label)));
  offsets.sort((a, b) => a.column - b.column || a.row - b.row);
  return createBoard({ grid, labelling, offsets });
}

/** What some ground costs a type of unit. */
export function costIn({ cost, costFor }: GroundEffects, type: string, usual: number): number {
  const points = costFor?.[type] ?? cost ?? usual;
  return points === 'prohibited' ? Infinity : points;
}

function featuresOf(board: HexBoard, map: HexMap, tables: HexTables) {
  const names = new Map<string, string[]>();
  for (const name of Object.keys(map.hexsides).sort()) {
    for (const label of new Set(map.hexsides[name])) {
      names.set(label, [...(names.get(label) ?? []), name]);
    }
  }
  const effectsOf = (name: string) => required(tables.hexsides[name]);
  const inForce = Array.from(names, ([label, here]): [Hexside, HexsideEffects[]] => {
    const cancelled = here.flatMap((name) => effectsOf(name).cancels ?? []);
    const standing = here.filter((name) => !cancelled.includes(name));
    return [required(findHexside(board, label)), standing.map(effectsOf)];
  });
  return hexsideFeatures(board, inForce);
}

const NO_FEATURES: readonly HexsideEffects[] = [];

/** Works out the ground of a map and tables that have no flaws. */
export function groundOf(board: HexBoard, map: HexMap, tables: HexTables): Ground {
  const features = featuresOf(board, map, tables);
  const effects = board.cells.map((cell) => tables.terrain[required(map.hexes[board.label(cell)])]);
  const terrain = (cell: number) => required(effects[cell]);
  const across = (a: number, b: number) => features.between(a, b) ?? NO_FEATURES;

  const costs = memoized((type: string) => {
    const toEnter = board.cells.map((cell) => costIn(terrain(cell), type, 1));
    return (from: number, to: number): number => {
      let rate: number | undefined;
      let extra = 0;
      for (const feature of across(from, to)) {
        const own = feature.rateFor?.[type] ?? feature.rate;
        if (own !== undefined) rate = Math.min(rate ?? own, own);
        extra += costIn(feature, type, 0);
      }
      return (rate ?? toEnter[to] ?? Infinity) + extra;
    };
  });
  const bounds = memoized((type: string) =>
    memoized((budget: number) =>
      memoized((start: number) =>
        board
          .reachable(start, { budget: budget + SLACK, cost: costs(type) })
          .slice(1)
          .map(({ cell }) => cell),
      ),
    ),
  );
  const types = Object.keys(tables.unitTypes);
  return {
    board,
    terrain,
    across,
    costs,
    bars: (from, to) => types.every((type) => costs(type)(from, to) === Infinity),
    bounds: (type, start, budget) => bounds(type)(budget)(start),
  };
}
