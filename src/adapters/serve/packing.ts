import type { EncodingSpec, Picking } from '../../learning/index.js';

/** Typed arrays are little-endian on every platform that this runs on. */
const base64 = ({ buffer }: Uint32Array | Float32Array): string =>
  Buffer.from(buffer).toString('base64');

const lengthOf = (rows: readonly ArrayLike<number>[]): number =>
  rows.reduce((count, row) => count + row.length, 0);

/** Rows of indexes, as indexes into one array that has `length` numbers for each row. */
function joined(rows: readonly ArrayLike<number>[], length: number): string {
  const indexes = new Uint32Array(lengthOf(rows));
  let place = 0;
  rows.forEach((row, number) => {
    indexes.set(row, place);
    for (const end = place + row.length; place < end; place++) {
      indexes[place] = (indexes[place] ?? 0) + number * length;
    }
  });
  return base64(indexes);
}

/** Some observations without their zeros, which are nearly all of them. */
export function packedObservations(pickings: readonly Picking[], size: number) {
  const rows = pickings.map((picking) => picking.sparse());
  const indexes = rows.map((row) => row.indexes);
  const values = new Float32Array(lengthOf(indexes));
  let place = 0;
  for (const row of rows) {
    values.set(row.values, place);
    place += row.values.length;
  }
  return { indexes: joined(indexes, size), values: base64(values) };
}

/** The observations and the masks of some games. */
export function packed(pickings: readonly Picking[], { size, picks }: EncodingSpec) {
  const legal = pickings.map((picking) => picking.legal);
  return { observations: packedObservations(pickings, size), masks: joined(legal, picks.length) };
}
