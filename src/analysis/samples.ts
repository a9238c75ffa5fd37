import { meanInterval, shareInterval, type Interval } from './intervals.js';
import type { Difference } from './summary.js';

/*
 * Running statistics in constant memory. Sums of fractions depend on their order, so values are
 * always added in the order of the games.
 */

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
export class ShareDifferences {
  private readonly moved = new Shares();
  private count = 0;
  private total = 0;

  add(difference: number): void {
    this.count++;
    this.total += difference;
    this.moved.add((1 + difference) / 2);
  }

  estimate(): Difference {
    const { low, high } = this.moved.interval();
    // Without this continuity correction, the coverage of a few pairs can fall to 84%.
    const margin = 0.5 / this.count;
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
export class Moments {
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

  /** Values that are all the same say nothing of how far another might fall from them. */
  interval(centre = this.mean()): Interval | typeof UNKNOWN {
    return this.squares > 0 ? meanInterval(centre, this.sd(), this.count) : UNKNOWN;
  }

  /**
   * The values as paired differences. These are often 0 but for a few, where Student's interval is
   * too narrow, so the spread is taken as if the farthest of them had come four times more.
   */
  difference(): Difference<number | null> {
    const difference = this.mean();
    if (this.squares <= 0) return { difference, ...UNKNOWN };
    const farthest = Math.max(difference - this.least, this.most - difference);
    const sd = Math.sqrt((this.squares + 4 * farthest * farthest) / (this.count - 1));
    return { difference, ...meanInterval(difference, sd, this.count) };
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
