import { describe, expect, it } from 'vitest';
import { scoreInterval, wilsonInterval } from '../../src/analysis/intervals.js';

const logFactorial = (n) =>
  Array.from({ length: n }, (_, i) => Math.log(i + 1)).reduce((a, b) => a + b, 0);

/** The exact chance that the interval holds the true score, summed over every result of a run. */
function coverage(win, draw, games) {
  let covered = 0;
  for (let wins = 0; wins <= games; wins++) {
    for (let draws = 0; wins + draws <= games; draws++) {
      const losses = games - wins - draws;
      const ways =
        logFactorial(games) - logFactorial(wins) - logFactorial(draws) - logFactorial(losses);
      const { low, high } = scoreInterval(wins, draws, games);
      if (low > win + draw / 2 || high < win + draw / 2) continue;
      covered += Math.exp(ways) * win ** wins * draw ** draws * (1 - win - draw) ** losses;
    }
  }
  return covered;
}

describe('wilsonInterval', () => {
  it("matches Newcombe's (1998) worked examples", () => {
    for (const [successes, trials, low, high] of [
      [81, 263, 0.2553, 0.3662],
      [15, 148, 0.0624, 0.1605],
      [0, 20, 0, 0.1611],
      [1, 29, 0.0061, 0.1718],
    ]) {
      expect(wilsonInterval(successes, trials)).toEqual({
        low: expect.closeTo(low, 4),
        high: expect.closeTo(high, 4),
      });
    }
  });
});

describe('scoreInterval', () => {
  it('is the Wilson interval when nothing is drawn', () => {
    const { low, high } = wilsonInterval(30, 80);
    expect(scoreInterval(30, 0, 80)).toEqual({
      low: expect.closeTo(low, 12),
      high: expect.closeTo(high, 12),
    });
  });

  it('narrows with draws, but never to a point', () => {
    const width = ({ low, high }) => high - low;
    expect(width(scoreInterval(10, 80, 100))).toBeLessThan(0.6 * width(scoreInterval(50, 0, 100)));
    expect(width(scoreInterval(0, 20, 20))).toBeGreaterThan(0.1);
  });

  it('holds the true score about 95% of the time or more', () => {
    for (const [win, draw] of [
      [0.5, 0],
      [0.4, 0.2],
      [0.1, 0.8],
      [0.85, 0.1],
      [0.03, 0.95],
      [0.3, 0.69],
    ]) {
      expect(coverage(win, draw, 60)).toBeGreaterThan(0.935);
    }
  });
});
