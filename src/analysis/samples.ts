import { meanInterval, shareError, shareInterval, type Interval } from './intervals.js';
import { tailChance, type Tested } from './significance.js';
import type { Difference } from './summary.js';

/*
 * Running statistics in constant memory. Sums of fractions depend on their order, so values are
 * always added in the order of the games.
 */

type Estimate<End = number> = Omit<Difference<End>, 'significant'>;

const UNKNOWN = { low: null, high: null };

/** Values from 0 to 1, such as scores. */
export class Shares {
  private count = 0;
  private total = 0;
  private evenness = 0;

  add(share: number): void {
    this.count++;
    this.total += share;
    this.evenness += 4 * share * (1 - share);
  }

  mean(): number {
    return this.total / this.count;
  }

  interval(): Interval {
    return shareInterval(this.total, this.evenness, this.count);
  }

  /** The standard error of the mean, if the true one is `share`. */
  errorAt(share: number): number {
    return shareError(share, this.evenness, this.count);
  }

  /** How far the interval goes from the mean, on its longer side. */
  reach(): number {
    const { low, high } = this.interval();
    return Math.max(this.mean() - low, high - this.mean());
  }
}

/**
 * Differences between paired shares. Moved from −1 to 1 onto 0 to 1, a pair that agrees is a draw,
 * so a few pairs that all agree do not pass for proof of no effect.
 */
export class ShareDifferences implements Tested {
  private readonly moved = new Shares();
  private count = 0;
  private total = 0;

  add(difference: number): void {
    this.count++;
    this.total += difference;
    this.moved.add((1 + difference) / 2);
  }

  /** Without this continuity correction, the coverage of a few pairs can fall to 84%. */
  private margin(): number {
    return 0.5 / this.count;
  }

  /** It is under 0.05 where the interval leaves out 0. */
  pValue(): number {
    const excess = Math.abs(this.total / this.count) - this.margin();
    return excess > 0 ? tailChance(excess / 2 / this.moved.errorAt((1 + this.margin()) / 2)) : 1;
  }

  estimate(): Estimate {
    const { low, high } = this.moved.interval();
    const margin = this.margin();
    return {
      difference: this.total / this.count,
      low: Math.max(-1, 2 * low - 1 - margin),
      high: Math.min(1, 2 * high - 1 + margin),
    };
  }

  /** How far the interval goes from the mean, on its longer side. */
  reach(): number {
    const { difference, low, high } = this.estimate();
    return Math.max(difference - low, high - difference);
  }
}

/** Values without known bounds, by Welford's method. */
export class Moments implements Tested {
  count = 0;
  private total = 0;
  private centre = 0;
  private squares = 0;
  private least = Infinity;
  private most = -Infinity;

  add(value: number): void {
    const step = value - this.centre;
    this.total += value;
    this.centre += step / ++this.count;
    this.squares += step * (value - this.centre);
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
  }

  mean(): number {
    return this.total / this.count;
  }

  sd(): number {
    return this.count > 1 ? Math.sqrt(this.squares / (this.count - 1)) : 0;
  }

  /**
   * Student's interval. That falls short on the side of a long tail, as of a figure that is mostly 0,
   * so it is widened on each side where a value lies more than two deviations out.
   * Values that are all the same say nothing of how far another might fall from them.
   */
  interval(centre = this.mean()): Interval | typeof UNKNOWN {
    if (this.squares <= 0) return UNKNOWN;
    const towards = (farthest: number): Interval => {
      const excess = Math.max(0, (farthest - this.mean()) ** 2 - (2 * this.sd()) ** 2);
      return meanInterval(centre, this.widenedBy(excess), this.count);
    };
    return { low: towards(this.least).low, high: towards(this.most).high };
  }

  /** The deviation as if a value with this squared distance from the mean had come four times more. */
  private widenedBy(square: number): number {
    return Math.sqrt((this.squares + 4 * square) / (this.count - 1));
  }

  /** Paired differences are often 0 but for a few, so the farthest of them counts in full. */
  private pairedSd(): number {
    return this.widenedBy(Math.max(this.mean() - this.least, this.most - this.mean()) ** 2);
  }

  /** The values as paired differences. */
  difference(): Estimate<number | null> {
    const difference = this.mean();
    if (this.squares <= 0) return { difference, ...UNKNOWN };
    return { difference, ...meanInterval(difference, this.pairedSd(), this.count) };
  }

  /** Of the values as paired differences. It is under 0.05 where their interval leaves out 0. */
  pValue(): number | null {
    if (this.squares <= 0) return null;
    return tailChance((this.mean() * Math.sqrt(this.count)) / this.pairedSd(), this.count - 1);
  }
}

/** The moments kept under a name, which start empty. */
export function momentsOf(all: Map<string, Moments>, name: string): Moments {
  const moments = all.get(name) ?? new Moments();
  all.set(name, moments);
  return moments;
}

/** A table in the order of its names, so that it does not depend on which came first. */
export function byName<A, B>(
  entries: Iterable<readonly [string, A]>,
  convert: (value: A, name: string) => B,
): Record<string, B> {
  const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(sorted.map(([name, value]) => [name, convert(value, name)]));
}
