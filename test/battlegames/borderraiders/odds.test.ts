import { describe, expect, it } from 'vitest';
import { borderRaiders } from '../../../src/battlegames/index.js';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { band, by, move, optionsFor, raid, seen } from './positions.js';

// Fighting values of 14 against 15.
const MEN = ['kk C5', ...band('km', 2, 'C5'), 'ka C5', 'ck C5', ...band('cm', 3, 'C5')];
const state = raid(MEN, { phase: 'combat' });
const fight = { type: 'attack', player: 'karl', target: 'C5' };
const keyOf = ({ loser, points }) => `${points.karl} ${points.conrad} ${loser}`;

/** Each total of four dice, once for each of the 1,296 ways to throw them. */
const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = [0, 1, 2, 3].reduce(
  (sums) => sums.flatMap((sum) => FACES.map((face) => sum + face)),
  [0],
);

const outcomes = orThrow(borderRaiders.outcomes(state, fight));
const odds = new Map(outcomes.map((one) => [keyOf(seen(one.state).aftermath), one.probability]));

describe('the odds of a fight of eight pieces', () => {
  it('§8 outcomes agree with a count of all 1,679,616 throws', () => {
    const counts = new Map();
    const times = (sum) => THROWS.filter((other) => other === sum).length;
    for (const karl of new Set(THROWS)) {
      for (const conrad of new Set(THROWS)) {
        const points = { karl: (karl + 14) >> 2, conrad: (conrad + 15) >> 2 };
        const key = keyOf({ points, loser: karl + 14 > conrad + 15 ? 'conrad' : 'karl' });
        counts.set(key, (counts.get(key) ?? 0) + times(karl) * times(conrad));
      }
    }
    expect(outcomes).toHaveLength(counts.size);
    for (const [key, count] of counts) expect(odds.get(key)).toBeCloseTo(count / 6 ** 8, 12);
  });

  it('§8 sampled frequencies agree with outcomes', () => {
    const SAMPLES = 4000;
    const counts = new Map();
    for (let seed = 0; seed < SAMPLES; seed++) {
      const next = orThrow(
        borderRaiders.apply({ ...state, rng: createRandom(seed).position() }, fight),
      );
      const key = keyOf(seen(next).aftermath);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect([...odds.keys()]).toEqual(expect.arrayContaining([...counts.keys()]));
    for (const [key, chance] of odds) {
      const deviation = Math.sqrt(SAMPLES * chance * (1 - chance));
      expect(Math.abs((counts.get(key) ?? 0) - SAMPLES * chance)).toBeLessThan(4 * deviation + 1);
    }
  });

  it('§8 the preview gives the same odds, also before the last man moves in', () => {
    const chanceOf = (test) =>
      [...odds].reduce((sum, [key, chance]) => sum + (test(key) ? chance : 0), 0);
    const prospects = orThrow(borderRaiders.preview(seen(state), fight)).fight;
    expect(prospects.karl.wins).toBeCloseTo(
      chanceOf((key) => key.endsWith('conrad')),
      12,
    );
    for (const { score, probability } of prospects.karl.scores) {
      expect(probability).toBeCloseTo(
        chanceOf((key) => key.startsWith(`${score} `)),
        12,
      );
    }
    const before = raid(MEN.with(3, 'ka E5'));
    const preview = orThrow(borderRaiders.preview(seen(before), by(before, move('ka', 'C5'))));
    expect(preview.fight).toEqual(prospects);
  });

  it('the first rolls of games with neighbouring seeds are independent in pairs', () => {
    const options = optionsFor([...band('km', 4, 'C5'), 'cl C5'], { phase: 'combat' });
    const faces = Array.from({ length: 721 }, (_, seed) => {
      const start = orThrow(borderRaiders.setup(options, seed));
      return orThrow(borderRaiders.step(start, fight)).rolls[0].face - 1;
    });
    const pairs = Array(36).fill(0);
    for (let seed = 1; seed < faces.length; seed++) pairs[6 * faces[seed - 1] + faces[seed]]++;
    // The 99.9th percentile of chi-squared with 35 degrees of freedom.
    expect(pairs.reduce((sum, count) => sum + (count - 20) ** 2 / 20, 0)).toBeLessThan(66.6);
  });
});
