/** Numbers of some precision. Each operation gives the same result in every engine. */
export interface Arithmetic<N extends number | bigint> {
  /** What is smaller than this is taken for an error of rounding. */
  readonly noise: N;
  from(figure: number): N;
  /** Of a number from 0 to 1. */
  toNumber(share: N): number;
  plus(a: N, b: N): N;
  minus(a: N, b: N): N;
  over(a: N, b: N): N;
  /** Takes a multiple of another row from a row, in place. */
  reduce(row: N[], factor: N, other: readonly N[]): void;
}

export const DOUBLES: Arithmetic<number> = {
  noise: 1e-11,
  from: (figure) => figure,
  toNumber: (share) => share,
  plus: (a, b) => a + b,
  minus: (a, b) => a - b,
  over: (a, b) => a / b,
  reduce(row, factor, other) {
    for (let at = 0; at < row.length; at++) row[at] = (row[at] ?? 0) - factor * (other[at] ?? 0);
  },
};

/** Numbers of any size, with so many binary places. */
export function fixedPoint(bits: number): Arithmetic<bigint> {
  const places = BigInt(bits);
  return {
    noise: 1n << (places / 2n),
    from(figure) {
      let [whole, shift] = [figure, places];
      for (; !Number.isInteger(whole); shift -= 32n) whole *= 0x1_0000_0000;
      return BigInt(whole) << shift;
    },
    toNumber(share) {
      const dropped = Math.max(0, share.toString(2).length - 64);
      let figure = Number(share >> BigInt(dropped));
      for (let place = dropped; place < bits; place++) figure /= 2;
      return figure;
    },
    plus: (a, b) => a + b,
    minus: (a, b) => a - b,
    over: (a, b) => (a << places) / b,
    reduce(row, factor, other) {
      for (let at = 0; at < row.length; at++) {
        row[at] = (row[at] ?? 0n) - ((factor * (other[at] ?? 0n)) >> places);
      }
    },
  };
}
