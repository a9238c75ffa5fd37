/*
 * The generator is Blackman and Vigna's xoshiro128**. It is written out here, in 32-bit integer
 * arithmetic, because a seed must give the same game in every release and JavaScript engine.
 */

/** What a game's chance starts from. A number and its decimal text are the same seed. */
export type Seed = number | string;

/** A generator's position, as a state holds it. */
export type Rng = readonly [number, number, number, number];

/** A seeded stream of random choices. It is fair, but not cryptographic. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound` (at most 2³²). */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** One item of a list that is not empty. */
  pick<T>(items: readonly T[]): T;
  /** A copy of the list in random order. */
  shuffled<T>(items: readonly T[]): T[];
  /** Where the stream stands now. */
  position(): Rng;
}

const RANGE = 0x1_0000_0000;

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Hashes a seed to 128 bits, so that neighbouring seeds give unrelated streams. */
export function hashSeed(seed: Seed): Rng {
  const text = String(seed);
  let [a, b, c, d] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6 ^ text.length];
  // Two idle rounds carry the last character into every word.
  for (let i = 0; i < text.length + 2; i++) {
    a = scramble((a ^ (i < text.length ? text.charCodeAt(i) : 0)) + d);
    b = scramble(b + a);
    c = scramble(c + b);
    d = scramble(d + c);
  }
  return (a | b | c | d) === 0 ? [1, 0, 0, 0] : [a, b, c, d];
}

class Xoshiro implements Random {
  private readonly words = new Int32Array(4) as Int32Array & [number, number, number, number];

  constructor(rng: Rng) {
    for (let i = 0; i < 4; i++) this.words[i] = rng[i] ?? 0;
  }

  private next(): number {
    const { words } = this;
    const result = Math.imul(rotate(Math.imul(words[1], 5), 7), 9);
    const carry = words[1] << 9;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= carry;
    words[3] = rotate(words[3], 11);
    return result >>> 0;
  }

  below(bound: number): number {
    if (!(bound >= 1 && bound <= RANGE)) throw new RangeError(`Cannot choose among ${bound}.`);
    // Words past the last whole share would favour some results, so they are drawn again.
    const share = Math.floor(RANGE / bound);
    for (;;) {
      const value = Math.floor(this.next() / share);
      if (value < bound) return value;
    }
  }

  fraction(): number {
    return this.next() / RANGE;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result: T[] = [];
    for (const item of items) {
      const place = this.below(result.length + 1);
      result.push(result[place] as T);
      result[place] = item;
    }
    return result;
  }

  position(): Rng {
    return [this.words[0], this.words[1], this.words[2], this.words[3]];
  }
}

/** A stream of random choices that depends on the seed alone. */
export function createRandom(seed: Seed): Random {
  return new Xoshiro(hashSeed(seed));
}

/** Carries on a stream from a position. */
export function resumeRandom(rng: Rng): Random {
  return new Xoshiro(rng);
}
