import { describe, expect, it } from 'vitest';
import { createRandom, orThrow } from '../../src/core/index.js';
import { encodingOf, policyBot, startEpisode } from '../../src/learning/index.js';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { nim } from '../bots/small-games.js';
import { banning, variant } from '../house/bans.js';
import { encodingFor, firstOptions, playOut } from './games.js';

const zones = encodingFor('objective-zones');
const { ruleset } = zones.toolkit;
const stones = orThrow(encodingOf(nim, { stones: 4 }));
const take = (count) => stones.spec.picks.indexOf(`count=${count}`);

describe('an episode', () => {
  it('has the learner play every seat, and rewards the result', () => {
    const episode = orThrow(startEpisode(stones, 1));
    expect([episode.player, orThrow(episode.step(take(1)))]).toEqual(['red', [0, 0]]);
    expect([episode.player, orThrow(episode.step(take(3)))]).toEqual(['blue', [-1, 1]]);
    expect([episode.result.winners, episode.picking.legal]).toEqual([['blue'], []]);
    expect(episode.step(take(1)).left.code).toBe('game-over');
  });

  it('is not changed by an illegal pick, and is lost by a forfeit', () => {
    const episode = orThrow(startEpisode(stones, 1));
    const { picking } = episode;
    expect(episode.step(0).left.code).toBe('illegal-pick');
    expect(episode.picking).toBe(picking);
    expect(episode.forfeit('slow')).toEqual([-1, 1]);
    expect(episode.result).toEqual({ winners: ['blue'], reason: 'slow' });
  });

  it('is repeated by its seed', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => {
      const episode = orThrow(startEpisode(zones, seed, { opponent: random }));
      playOut(episode, createRandom(1));
      return episode.view(null);
    });
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('keeps the learner in its seat, which the seed draws unless it is given', () => {
    const seats = (settings) =>
      new Set([1, 2, 3, 4, 5, 6].map((seed) => startEpisode(zones, seed, settings).right.player));
    expect(seats({ opponent: random })).toEqual(new Set(zones.spec.players));
    expect(seats({ opponent: heuristic, seat: 'defender' })).toEqual(new Set(['defender']));
  });

  it("adds a metric's change to the rewards", () => {
    const totals = (settings) => {
      const episode = orThrow(startEpisode(zones, 1, settings));
      const rewards = playOut(episode, createRandom(1));
      const sums = [0, 1].map((seat) => rewards.reduce((sum, each) => sum + each[seat], 0));
      return { sums, turns: episode.view(null).turn - 1 };
    };
    const { sums, turns } = totals({});
    expect(turns).toBeGreaterThan(0);
    expect(totals({ metric: 'turns', weight: 0.5, favours: 'defender' }).sums).toEqual([
      sums[0] - turns / 2,
      sums[1] + turns / 2,
    ]);
  });

  it.each([
    [{ seat: 'attacker' }, 'without an opponent'],
    [{ weight: 2 }, 'without a metric'],
    [{ metric: 'turnz' }, 'Did you mean "turns"?'],
    [{ oponent: random }, 'oponent'],
    [{ opponent: 'random' }, 'expected a bot'],
    [{ opponent: random, seat: 'red' }, 'unknown player'],
  ])('refuses the settings %j', (settings, cause) => {
    expect(startEpisode(zones, 1, settings).left.message).toContain(cause);
  });

  it.each([
    ['threw SyntaxError', () => JSON.parse('{')],
    ['answered with a promise', async ({ actions }) => actions[0]],
    ['answered illegally', ({ actions }) => ({ ...actions[0], count: 9 })],
    ['did not answer with an action of blue', ({ actions }) => ({ ...actions[0], player: 'red' })],
  ])('ends with the name of an opponent that %s', (fault, choose) => {
    const settings = { opponent: { name: 'poor', choose }, seat: 'red' };
    const episode = orThrow(startEpisode(stones, 1, settings));
    const { left } = episode.step(take(1));
    expect(left.message).toContain(`The bot "poor", playing blue with seed 1, ${fault}`);
    expect(episode.step(take(1)).left).toBe(left);
  });
});

it('house rules that leave nothing to do are refused', () => {
  const stuck = variant(
    ruleset,
    banning('all', () => true),
  );
  expect(encodingOf(stuck, firstOptions(stuck)).left.code).toBe('nothing-to-do');
});

describe('a policy bot', () => {
  const anyPick = policyBot('any', zones, ({ legal }, dice) => dice.pick(legal));

  it('plays what its policy picks', () => {
    const greedy = policyBot('greedy', stones, ({ legal }) => legal.at(-1));
    const match = orThrow(playMatch(nim, { stones: 4 }, 1, [greedy, greedy]));
    expect([match.length, nim.result(match.state).winners]).toEqual([2, ['blue']]);
  });

  it('plays the same game for the same seed', () => {
    const play = () => orThrow(playMatch(ruleset, firstOptions(ruleset), 1, [anyPick, anyPick]));
    expect(play().state).toEqual(play().state);
  });

  it('refuses a game of another set-up', () => {
    const { left } = playMatch(ruleset, ruleset.scenarios.town.options, 1, [anyPick, anyPick]);
    expect(left.message).toContain('than the set-up of "objective-zones"');
  });
});
