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
  readonly indexes: Uint32Array;
  readonly values: Float32Array;
}

/** Room for some numbers. The two arrays share a buffer, since making one is slow. */
export function sparseOf(length: number): Sparse {
  const buffer = new ArrayBuffer(8 * length);
  const indexes = new Uint32Array(buffer, 0, length);
  return { indexes, values: new Float32Array(buffer, 4 * length) };
}

/** The size that no number of an observation passes. */
export const BOUND = 2;

/** Leaves -1 to 1 as it is, and brings the rest within the bound without losing its order. */
export function bounded(value: number): number {
  return Math.abs(value) <= 1 ? value : Math.sign(value) * BOUND - 1 / value;
}

/** Some numbers with a few more, at other indexes. */
export function extended(sparse: Sparse, more: ReadonlyMap<number, number>): Sparse {
  let place = sparse.indexes.length;
  const { indexes, values } = sparseOf(place + more.size);
  indexes.set(sparse.indexes);
  values.set(sparse.values);
  for (const [index, value] of more) {
    indexes[place] = index;
    values[place++] = value;
  }
  return { indexes, values };
}

/** An observation in full. */
export function dense({ indexes, values }: Sparse, size: number): Float32Array {
  const observation = new Float32Array(size);
  indexes.forEach((index, place) => (observation[index] = values[place] ?? 0));
  return observation;
}
