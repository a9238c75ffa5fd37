/** A run of an observation, which can be given the `shape` of an array, with its last index fastest. */
export interface ObservationPart {
  readonly name: 'board' | 'pieces' | 'options' | 'game';
  readonly offset: number;
  /** `board` has its features first, as images do. The others have them last. */
  readonly shape: readonly number[];
  readonly features: readonly string[];
  /** What each feature was divided by. */
  readonly scales: readonly number[];
  /** What each row, or each place of a grid, stands for. `null` is a gap in a grid. */
  readonly rows: readonly (string | null)[];
}

/** All that fixes the meaning of an encoding's numbers. It is plain JSON. */
export interface EncodingSpec {
  /** A digest of the rest, to keep with a trained network. */
  readonly version: string;
  /** In the order of their seats. */
  readonly players: readonly string[];
  /** The length of an observation. */
  readonly size: number;
  /** Every number of an observation lies between these. */
  readonly low: number;
  readonly high: number;
  readonly parts: readonly ObservationPart[];
  /** The name of each number of the action space. */
  readonly picks: readonly string[];
}

/** The numbers of an observation that are not 0. */
export interface Sparse {
  readonly indexes: readonly number[];
  readonly values: readonly number[];
}

/** The size that no number of an observation passes. */
export const BOUND = 2;

/** Leaves -1 to 1 as it is, and brings the rest within the bound without losing its order. */
export function bounded(value: number): number {
  return Math.abs(value) <= 1 ? value : Math.sign(value) * BOUND - 1 / value;
}

/** An observation in full. */
export function dense({ indexes, values }: Sparse, size: number): Float32Array {
  const observation = new Float32Array(size);
  indexes.forEach((index, place) => (observation[index] = values[place] ?? 0));
  return observation;
}
