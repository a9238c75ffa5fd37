import { DOUBLES, fixedPoint } from './arithmetic.js';
import { simplex, type Matrix, type Mixes } from './simplex.js';
import { fromOtherSide, verifiedValue } from './verify.js';

/** How to play a game in which one player's gain is the other's loss. Other mixes may be as good. */
export interface Equilibrium {
  /** What the row player gains on average, if both play their mixes. */
  readonly value: number;
  /** The probability of each row. */
  readonly rows: readonly number[];
  /** The probability of each column. */
  readonly columns: readonly number[];
}

/** Far more than it takes to tell the smallest number from 0 beside the largest. */
const MOST_BITS = 32_768;

/** The rows that no other is always as good as, and sometimes better than. */
function undominated(payoffs: Matrix): number[] {
  const covers = (row: readonly number[], other: readonly number[]): boolean =>
    row.every((payoff, column) => payoff >= (other[column] ?? 0));
  return payoffs.flatMap((row, index) =>
    payoffs.some((other) => covers(other, row) && !covers(row, other)) ? [] : index,
  );
}

/** A power of two, which changes no digit, at which payoffs neither overflow nor vanish. */
function scaleFor(payoffs: Matrix): number {
  const largest = Math.max(...payoffs.map((row) => Math.max(...row.map(Math.abs))));
  let scale = 1 / 4;
  while (largest > 0 && largest * scale < 1 / 4 && scale < 1e300) scale *= 2;
  return scale;
}

/** The round figure that another is, but for the noise in its last places. */
function tidy(figure: number): number {
  const round = Number(figure.toPrecision(9));
  return Math.abs(round - figure) <= 1e-14 * Math.abs(figure) ? round : figure;
}

/** Ever more exact tries at a game. Ordinary numbers do, unless its payoffs differ vastly in size. */
function* attempts(payoffs: Matrix): Generator<Mixes> {
  const choices = payoffs.length + (payoffs[0]?.length ?? 0);
  yield simplex(payoffs, DOUBLES, 8 * choices);
  for (let bits = 128; bits <= MOST_BITS; bits = Math.ceil(1.5 * bits)) {
    yield simplex(payoffs, fixedPoint(bits), (bits / 16) * choices);
  }
}

/**
 * Solves a matrix of finite numbers, and checks the answer against both best replies. Neither side
 * plays a choice when another is always as good and sometimes better, so mistakes cost more.
 */
export function equilibriumOf(matrix: Matrix): Equilibrium {
  const scale = scaleFor(matrix);
  const payoffs = matrix.map((row) => row.map((payoff) => payoff * scale));
  const otherSide = fromOtherSide(payoffs);
  const [keptRows, keptColumns] = [undominated(payoffs), undominated(otherSide)];
  const kept = keptRows.map((row) => keptColumns.map((column) => payoffs[row]?.[column] ?? 0));
  for (const found of attempts(kept)) {
    const rows = payoffs.map((_, row) => tidy(found.rows[keptRows.indexOf(row)] ?? 0));
    const columns = otherSide.map((_, at) => tidy(found.columns[keptColumns.indexOf(at)] ?? 0));
    const verified = verifiedValue(payoffs, { rows, columns });
    if (!verified) continue;
    const [value, least, most] = verified;
    const fits = (round: number): boolean => least <= round * scale && round * scale <= most;
    return { value: [0, tidy(value / scale)].find(fits) ?? value / scale, rows, columns };
  }
  throw new Error(`No equilibrium was found for the payoffs ${JSON.stringify(matrix)}.`);
}
