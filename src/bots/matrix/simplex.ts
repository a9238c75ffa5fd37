import { required } from '../../core/errors.js';
import type { Arithmetic } from './arithmetic.js';

export type Matrix = readonly (readonly number[])[];

/** The probability of each row, and of each column. */
export interface Mixes {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Its multiples have fractional parts that are all far apart. */
const GOLDEN_RATIO = 1.618033988749895;

/**
 * A game as a linear programme. With every payoff moved to between 1 and 2, the column player puts
 * as much weight on the columns as can be, while no row gains more than 1.
 *
 * Each line has a cell for each variable outside the basis, then its bound, and then a nudge to that
 * bound. Games are full of ties, and the nudge breaks them so that the search cannot go in circles.
 */
class Tableau<N extends number | bigint> {
  private readonly zero: N;
  private readonly one: N;
  private readonly lines: N[][];
  /** What the total weight loses by each variable outside the basis. */
  private readonly costs: N[];
  /** The variable of each line. The game's columns are numbered first, and then its rows. */
  private readonly basis: number[];
  private readonly outside: number[];

  constructor(
    payoffs: Matrix,
    private readonly math: Arithmetic<N>,
  ) {
    const all = payoffs.flat();
    const least = math.from(all.reduce((a, b) => Math.min(a, b)));
    const spread = math.minus(math.from(all.reduce((a, b) => Math.max(a, b))), least);
    const [zero, one] = [math.from(0), math.from(1)];
    const moved = (payoff: number): N =>
      math.plus(one, math.over(math.minus(math.from(payoff), least), spread || one));
    [this.zero, this.one] = [zero, one];
    this.lines = payoffs.map((row, index) => [
      ...row.map(moved),
      one,
      math.from(1 + ((index * GOLDEN_RATIO) % 1)),
    ]);
    this.outside = [...required(payoffs[0]).keys()];
    this.basis = payoffs.map((_, row) => this.outside.length + row);
    this.costs = [...this.outside.map(() => math.from(-1)), zero, zero];
  }

  /** The column that gains most for the size of its cells, or -1 if none gains. */
  entering(): number {
    const { math, zero } = this;
    let [best, steepest] = [-1, zero];
    for (const column of this.outside.keys()) {
      const gain = math.minus(zero, this.costs[column] ?? zero);
      if (gain <= math.noise) continue;
      let [least, most]: [N, N] = [zero, this.one];
      for (const line of this.lines) {
        const cell: N = line[column] ?? zero;
        if (cell > most) most = cell;
        else if (cell < least) least = cell;
      }
      const slope = math.over(gain, math.minus(most, least));
      if (best < 0 || slope > steepest) [best, steepest] = [column, slope];
    }
    return best;
  }

  /** The line whose bound is met first as a column grows, or -1 if rounding has lost it. */
  leaving(column: number): number {
    const { math, zero } = this;
    const limits = this.lines.flatMap((line, index) => {
      const cell: N = line[column] ?? zero;
      if (cell <= math.noise) return [];
      const [bound, nudge]: [N, N] = [line.at(-2) ?? zero, line.at(-1) ?? zero];
      const [step, longest] = [
        math.over(bound, cell),
        math.over(math.plus(bound, math.noise), cell),
      ];
      return { index, step, longest, nudge: math.over(nudge, cell) };
    });
    const tied = limits.filter(({ step }) => limits.every(({ longest }) => step <= longest));
    return tied.find(({ nudge }) => tied.every((other) => nudge <= other.nudge))?.index ?? -1;
  }

  pivot(index: number, column: number): void {
    const { math, zero, lines, basis, outside } = this;
    const old = required(lines[index]);
    const pivot = required(old[column]);
    const scaled = old.map((cell, at) => math.over(at === column ? this.one : cell, pivot));
    lines[index] = scaled;
    for (const line of [...lines, this.costs]) {
      const factor = line[column];
      if (line === scaled || !factor) continue;
      line[column] = zero;
      math.reduce(line, factor, scaled);
    }
    [basis[index], outside[column]] = [required(outside[column]), required(basis[index])];
  }

  private shares(amounts: readonly (N | undefined)[]): number[] {
    const { math, zero } = this;
    const kept = amounts.map((amount = zero) => (amount > math.noise ? amount : zero));
    const total = kept.reduce((sum, amount) => math.plus(sum, amount));
    return kept.map((amount) => (amount ? math.toNumber(math.over(amount, total)) : 0));
  }

  /** The columns' weights are the bounds, and the rows' are the costs of the dual programme. */
  mixes(): Mixes {
    const { lines, costs, basis, outside } = this;
    return {
      rows: this.shares(basis.map((_, row) => costs[outside.indexOf(outside.length + row)])),
      columns: this.shares(outside.map((_, column) => lines[basis.indexOf(column)]?.at(-2))),
    };
  }
}

/** The mixes where the simplex method stops. They are wrong if the arithmetic was too coarse. */
export function simplex<N extends number | bigint>(
  payoffs: Matrix,
  math: Arithmetic<N>,
  mostPivots: number,
): Mixes {
  const tableau = new Tableau(payoffs, math);
  for (let pivots = 0; pivots < mostPivots; pivots++) {
    const column = tableau.entering();
    const line = column < 0 ? -1 : tableau.leaving(column);
    if (line < 0) break;
    tableau.pivot(line, column);
  }
  return tableau.mixes();
}
