import { distance, type Point } from '../../core/plane.js';
import type { Reading } from '../scene/reading.js';
import { best, total } from '../scoring.js';

export const PROBE_NAMES = [
  'stand-still',
  'rush',
  'never-attack',
  'always-attack',
  'block',
] as const;

/** The name of a probe. */
export type ProbeName = (typeof PROBE_NAMES)[number];

/** What a probe insists on. It has no opinion on what is left out. */
export interface Habit {
  /** It makes no move, or only one that brings a piece nearer to the nearest of some spots. */
  readonly moves?: 'never' | ((reading: Reading) => readonly Point[]);
  readonly attacks?: 'never' | 'always';
}

/** The marked cells. A board that has none is held from its middle. */
function objectives({ objectives: marked, scene: { cells, table } }: Reading): readonly Point[] {
  if (marked.length > 0) return marked;
  if (table) return [{ x: table.width / 2, y: table.depth / 2 }];
  const spots = cells.map(({ at }) => at);
  const mean = (axis: keyof Point) => total(spots, (spot) => spot[axis]) / spots.length;
  const middle = { x: mean('x'), y: mean('y') };
  return [best(spots, (spot) => -distance(spot, middle)) ?? middle];
}

function enemies(reading: Reading): readonly Point[] {
  return reading.enemies.length > 0 ? reading.enemies.map(({ at }) => at) : objectives(reading);
}

export const HABITS: Readonly<Record<ProbeName, Habit>> = {
  'stand-still': { moves: 'never' },
  rush: { moves: enemies, attacks: 'always' },
  'never-attack': { attacks: 'never' },
  'always-attack': { attacks: 'always' },
  block: { moves: objectives },
};
