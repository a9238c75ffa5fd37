import type { Picking } from '../../learning/index.js';

/** Typed arrays are little-endian on every platform that this runs on. */
const base64 = ({ buffer }: Uint32Array | Float32Array): string =>
  Buffer.from(buffer).toString('base64');

/** Rows of indexes, as indexes into one array that has `length` numbers for each row. */
function joined(rows: readonly (readonly number[])[], length: number): string {
  const indexes = new Uint32Array(rows.reduce((count, row) => count + row.length, 0));
  let place = 0;
  rows.forEach((row, number) => {
    for (const index of row) indexes[place++] = number * length + index;
  });
  return base64(indexes);
}

/** Some observations without their zeros, which are nearly all of them. */
export function packedObservations(pickings: readonly Picking[], size: number) {
  const rows = pickings.map((picking) => picking.sparse());
  const values = new Float32Array(rows.reduce((count, row) => count + row.values.length, 0));
  let place = 0;
  for (const row of rows) {
    values.set(row.values, place);
    place += row.values.length;
  }
  const indexes = rows.map((row) => row.indexes);
  return { indexes: joined(indexes, size), values: base64(values) };
}

/** The observations and the masks of some games. */
export function packed(
  pickings: readonly Picking[],
  spec: { size: number; picks: readonly string[] },
) {
  const legal = pickings.map((picking) => picking.legal);
  return {
    observations: packedObservations(pickings, spec.size),
    masks: joined(legal, spec.picks.length),
  };
}
