import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, orThrow } from '../../src/core/index.js';
import { resumeRandom } from '../../src/core/random.js';
import { after, opening, red, redToMove } from './games.js';
import { skirmish } from './skirmish.js';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const wordsOf = (random, length) => times(length, () => random.fraction() * 2 ** 32);

/** xoshiro128**, as its authors give it in C. */
function referenceWords(position, length) {
  const u32 = (value) => BigInt.asUintN(32, value);
  const rotl = (value, bits) => u32((value << bits) | (value >> (32n - bits)));
  const s = position.map((word) => u32(BigInt(word)));
  return times(length, () => {
    const result = u32(rotl(u32(s[1] * 5n), 7n) * 9n);
    const t = u32(s[1] << 9n);
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= t;
    s[3] = rotl(s[3], 11n);
    return Number(result);
  });
}

/** Pearson's test that all `kinds` are equally likely, at about one chance in a thousand. */
function expectUniform(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = samples.length / kinds;
  const chiSquare =
    [...counts.values()].reduce((sum, n) => sum + (n - expected) ** 2, 0) / expected;
  // Wilson and Hilferty's approximation of the quantile.
  const spread = 2 / (9 * (kinds - 1));
  expect(chiSquare).toBeLessThan((kinds - 1) * (1 - spread + 3.09 * Math.sqrt(spread)) ** 3);
}

// A change to any of these values changes every game that has been played from a seed.
describe('a seed gives the same game for ever', () => {
  test('the start of the generator', () => {
    const starts = [0, 42, '', 'Waterloo', 'Königgrätz 🎲'].map((seed) => opening(seed).rng.join());
    expect(starts).toEqual([
      '1812805049,688551305,-1957853361,19377973',
      '979170926,-160714131,-14259011,367466412',
      '1933455885,-710486256,934142427,161028609',
      '-1274385982,387266740,1715123999,1427645662',
      '-923323246,831469267,1171781269,1567427515',
    ]);
  });

  test('dice, picks and shuffles', () => {
    const random = createRandom(42);
    expect(times(20, () => random.below(6) + 1).join('')).toBe('31434213115426344224');
    expect(times(10, () => random.pick([...'abcde'])).join('')).toBe('abcdebcecb');
    expect(random.shuffled([...'abcdefgh']).join('')).toBe('ehfgbcda');
  });

  test('the rolls of a game', () => {
    const first = orThrow(skirmish.step(redToMove({}, 42), red('shoot')));
    const second = orThrow(skirmish.step(first.state, red('draw')));
    expect([...first.rolls, ...second.rolls].map(({ face }) => face).join()).toBe('3,1,4,2');
  });

  test('a playout and a guess', () => {
    const { state, actions } = skirmish.playout(opening(), 42);
    expect([actions, state.turn, state.strength]).toEqual([36, 6, { red: 4, blue: 0 }]);
    const guess = skirmish.determinize(skirmish.view(opening(), null), 42);
    expect(guess.rng.join()).toBe('-1742246813,-964713271,-110232380,-419991970');
  });
});

describe('the generator', () => {
  test('is xoshiro128**', () => {
    const position = fc.tuple(fc.integer(), fc.integer(), fc.integer(), fc.integer());
    const property = fc.property(position, (start) => {
      expect(wordsOf(resumeRandom(start), 50)).toEqual(referenceWords(start, 50));
    });
    fc.assert(property, { seed: 1 });
  });

  test('carries on from a position that went through JSON', () => {
    const random = createRandom('saved');
    wordsOf(random, 7);
    const resumed = resumeRandom(JSON.parse(JSON.stringify(random.position())));
    expect(wordsOf(resumed, 10)).toEqual(wordsOf(random, 10));
  });

  test('moves only when a die is thrown', () => {
    const state = redToMove({}, 5);
    expect(state.rng).toEqual(createRandom(5).position());
    expect(after(state, red('entrench')).rng).toEqual(state.rng);
    expect(after(state, red('shoot')).rng).not.toEqual(state.rng);
  });

  test.each([2, 6, 10, 52])('throws a fair d%i', (sides) => {
    const random = createRandom(sides);
    expectUniform(
      times(30_000, () => random.below(sides)),
      sides,
    );
  });

  test('is fair for a bound that does not divide 2³²', () => {
    const random = createRandom(1);
    const values = times(9000, () => random.below(3 * 2 ** 30));
    expectUniform(
      values.map((value) => `${Math.floor(value / 2 ** 30)} ${value % 3}`),
      9,
    );
  });

  test('shuffles a copy into each order equally often', () => {
    const [random, cards] = [createRandom(1), Object.freeze([1, 2, 3, 4])];
    expectUniform(
      times(12_000, () => random.shuffled(cards).join()),
      24,
    );
    expect(random.shuffled([])).toEqual([]);
  });

  test('will not choose among nothing', () => {
    expect(() => createRandom(1).pick([])).toThrow(RangeError);
    expect(() => createRandom(1).below(NaN)).toThrow(RangeError);
  });
});

describe('seeds', () => {
  test('a number and its decimal text are the same seed', () => {
    expect(opening(42)).toEqual(opening('42'));
    expect(opening(-0)).toEqual(opening(0));
  });

  test('seeds that differ slightly start in different places', () => {
    const seeds = ['', '\0', '\0\0', 'ab', 'ba', 'Ab', 0.5, -1, 2 ** 32, ...times(5000, (n) => n)];
    const starts = new Set(seeds.map((seed) => createRandom(seed).position().join()));
    expect(starts.size).toBe(seeds.length);
  });

  test.each([
    ['n and n + 1', (n) => [2 * n, 2 * n + 1]],
    ['n and 10n', (n) => [10 * n + 1, 100 * n + 10]],
    ['two names for n', (n) => [`a:${n}`, `b:${n}`]],
  ])('the first rolls of %s are independent', (_name, pairOf) => {
    const firstRoll = (seed) => createRandom(seed).below(6);
    expectUniform(
      times(7200, (n) => pairOf(n).map(firstRoll).join()),
      36,
    );
  });
});
