import { describe, expect, it } from 'vitest';
import { simulate, sweep } from '../../src/analysis/index.js';
import {
  figure,
  percent,
  pointsFor,
  signedFor,
  withInterval,
} from '../../src/analysis/report/figures.js';
import { orThrow } from '../../src/core/index.js';
import { passer, pusher, tosses } from './coin.js';

const verdictOf = async (more, settings = {}) =>
  orThrow(await simulate({ ...tosses, games: 400, ...more }, settings)).verdict;

const three = { scenario: 'three', bots: [passer, passer, passer] };

describe('the verdict of a simulation', () => {
  it.each([
    [
      { options: { bias: 0.3 } },
      /^The game favours blue, with a score of \d\d% \(\d\d% to \d\d%\) in 400 games\. .*--cross-check/,
    ],
    [{}, /^The game is even to within \d points/],
    [
      { games: 80, options: { bias: 0.43 } },
      /^The run cannot tell who is favoured, but no lead is over 1\d points/,
    ],
    [{ games: 30 }, /^The run is too short to tell who is favoured/],
    [{ games: 4, options: { bias: 1 } }, /^The run is too short.*So few games/],
    [{ games: 1 }, /in 1 game\./],
    [
      { options: { bias: 0.1, draws: 0.8 } },
      /^Most games are drawn \(\d\d%\), and that alone keeps the score near even/,
    ],
    [
      { options: { bias: 0.3, draws: 0.7 } },
      /^Most games are drawn \(\d\d%\), and the game favours red/,
    ],
    [{ options: { bias: 0, draws: 1 } }, /^Every game was drawn/],
    [{ ...three, options: { bias: 0.8 } }, /favours red.*where 33% would be even/],
    [
      { options: { players: ['red'], bias: 0.3, draws: 0.7 }, bots: [passer] },
      /^The one player wins \d\d% /,
    ],
    [
      { bots: [passer, pusher] },
      /^The bot pusher as blue comes out ahead.*does not say whether the game is fair/,
    ],
    [
      { bots: [passer, pusher], swap: true },
      /^The bot pusher is stronger than passer.*compares the bots/,
    ],
    [
      { bots: [passer, { ...pusher, name: 'passer' }], swap: true },
      /passer #2 is stronger than passer #1/,
    ],
    [{ bots: [passer, { ...passer, name: 'twin' }], swap: true }, /^The bots are equal to within/],
    [{ swap: true, options: { bias: 0.8 } }, /^The game favours red/],
    [
      { bots: [pusher, passer], sprt: { elo0: 0, elo1: 50 } },
      /finds that pusher leads passer by more than 0 Elo.*overstate/,
    ],
    [
      { bots: [passer, pusher], sprt: { elo0: 0, elo1: 50 } },
      /passer does not lead pusher by 50 Elo/,
    ],
    [{ bots: [pusher, passer], sprt: { elo0: 0, elo1: 5 }, games: 2 }, /cannot yet tell/],
  ])('reads %j', async (experiment, wanted) => {
    expect(await verdictOf(experiment)).toMatch(wanted);
  });

  it('says that a run was interrupted', async () => {
    const controller = new AbortController();
    const settings = { signal: controller.signal, onProgress: () => controller.abort() };
    expect(await verdictOf({}, settings)).toContain('The run was interrupted');
  });
});

describe('the verdict of a sweep', () => {
  it.each([
    [
      [0.9, 0.5, 0.8],
      400,
      /2 conditions clearly change.*"bias=0.5" most.*The most even is "bias=0.5"/,
    ],
    [[0.5, 0.501], 400, /no condition changes the score by more than \d points?/],
    [[0.5, 0.52], 10, /too short to tell whether the score changes/],
  ])(
    'reads biases of %j in %i games, and warns of the best-looking',
    async (biases, games, wanted) => {
      const { verdict } = orThrow(await sweep({ ...tosses, vary: { '/bias': biases }, games }));
      expect(verdict).toMatch(wanted);
      expect(verdict).toMatch(/flattered by chance.*sandtable tune/);
    },
  );
});

describe('a figure', () => {
  it('has the digits that its interval supports', () => {
    expect(withInterval(0.4537, { low: 0.4229, high: 0.4848 })).toBe('45% (42% to 48%)');
    expect(withInterval(0.4537, { low: 0.4506, high: 0.4568 })).toBe('45.4% (45.1% to 45.7%)');
    expect(withInterval(0.00683, { low: -0.0912, high: 0.1049 }, signedFor)).toBe(
      '+0.01 (-0.09 to +0.10)',
    );
    expect(withInterval(-0.001, { low: -0.05, high: 0.05 }, pointsFor)).toBe('0 (-5 to +5)');
  });

  it('is never rounded to none or all if it has no interval', () => {
    expect([0, 0.001, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '>99%', '100%']);
    expect([0.00683, 0.354, 12.46, 1234.5].map(figure)).toEqual(['0.007', '0.35', '12.5', '1,235']);
  });
});
