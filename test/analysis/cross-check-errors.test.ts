import { describe, expect, it } from 'vitest';
import { ProbeTrial } from '../../src/analysis/cross-check/probe-trial.js';
import { repeatOf } from '../../src/analysis/cross-check/repeat.js';
import { scoreInterval } from '../../src/analysis/intervals.js';
import { createRandom } from '../../src/core/index.js';

const TRIALS = 400;

const shareOf = (happens) =>
  Array.from({ length: TRIALS }, happens).filter(Boolean).length / TRIALS;

describe('how often a cross-check errs', () => {
  const random = createRandom('errors');

  function runOf(truth, games) {
    const wins = Array.from({ length: games }).filter(() => random.fraction() < truth).length;
    const playerOf = (id, won) => {
      const { low, high } = scoreInterval(won, 0, games);
      return { id, score: won / games, scoreLow: low, scoreHigh: high };
    };
    return { games, drawRate: 0, players: [playerOf('red', wins), playerOf('blue', games - wins)] };
  }
  const repeats = (first, second, outcome) =>
    shareOf(() => repeatOf(runOf(first, 400), runOf(second, 100)).outcome === outcome);

  it.each([0.5, 0.55, 0.65])('seldom fails a score of %f that search shares', (truth) => {
    expect(repeats(truth, truth, 'fails')).toBeLessThan(0.05);
  });

  it.each([
    [0.65, 0.5],
    [0.5, 0.65],
  ])('seldom passes a score of %f that search makes %f', (first, second) => {
    expect(repeats(first, second, 'survives')).toBeLessThan(0.05);
  });

  it('nearly always fails a lead that changes sides', () => {
    expect(repeats(0.62, 0.38, 'fails')).toBeGreaterThan(0.9);
  });

  /** The outcomes of ten probes that each score `truth` against the bot's half, in games that share no luck. */
  function outcomesAt(truth) {
    const usual = { players: ['red', 'blue'], bots: [{ source: 'search' }, { source: 'search' }] };
    const chances = { trials: 10, looks: 3 };
    const game = (chance, history) => ({
      winners: [random.fraction() < chance ? 'red' : 'blue'],
      metrics: {},
      history,
    });
    return Array.from({ length: chances.trials }, () => {
      const trial = new ProbeTrial(usual, 'rush', 0);
      for (const games of [25, 100, 200]) {
        while (trial.games < games) trial.add(game(truth, 'probe'), game(0.5, 'bot'));
        if (trial.isSettled(chances)) break;
      }
      return trial.check(chances).outcome;
    });
  }

  it('seldom finds that any of ten probes does as well, if each is 11 points worse', () => {
    expect(
      shareOf(() => outcomesAt(0.39).some((outcome) => /as-well|better/.test(outcome))),
    ).toBeLessThan(0.05);
  });

  it('seldom finds that any of ten equal probes does better', () => {
    expect(shareOf(() => outcomesAt(0.5).includes('better'))).toBeLessThan(0.05);
  });
});
