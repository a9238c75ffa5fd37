import { describe, expect, it } from 'vitest';
import { htmlReport, simulate, tune } from '../../src/analysis/index.js';
import { todayOf } from '../../src/analysis/tune/today.js';
import { battle } from '../../src/battle/index.js';
import { tuneText } from '../../src/cli/tune-text.js';
import { orThrow } from '../../src/core/index.js';
import { coin, passer, tosses } from './coin.js';

const quick = { ...tosses, tolerance: 0.05, games: 600 };
const tuned = async (tuning, settings?) => orThrow(await tune({ ...quick, ...tuning }, settings));
const unfair = { options: { bias: 0.2 }, vary: { '/bias': [0.1, 0.2, 0.35, 0.5, 0.8] } };

/** A coin whose set-up first turns some options of its own into the coin's. */
const coinOf = (optionsOf) => ({
  ...coin,
  setup: (options, seed) => coin.setup(optionsOf(options), seed),
});

describe('tune', () => {
  it('finds the fix, and reports the figure of fresh games, which simulate repeats', async () => {
    const result = await tuned({ ...unfair, options: { bias: 0.2, draws: 0.01 } });
    const { outcome, best, options, confirmation, tried, verdict } = result;
    expect([outcome, best.changes]).toEqual(['fixed', { '/bias': 0.5 }]);
    expect(options).toEqual({ bias: 0.5, draws: 0.01 });
    expect(verdict).toMatch(/^Change \/bias 0.2 → 0.5\./);
    expect(confirmation.seed).not.toBe(result.seed);
    const again = orThrow(
      await simulate({ ...tosses, options, games: 600, seed: confirmation.seed }),
    );
    expect(again).toEqual(confirmation);
    const { score, scoreLow: low, scoreHigh: high } = again.players[0];
    expect(best).toMatchObject({ score, low, high });
    expect(tried.map(({ changes }) => changes)).not.toContainEqual(best.changes);
    expect(htmlReport(result)).toContain(verdict);
  });

  it('needs no change to a fair default that is neither stated nor listed', async () => {
    const { outcome, best, today, tried } = await tuned({ vary: { bias: [0.3, 0.51] } });
    expect([outcome, best.changes, today]).toEqual(['no-change', {}, { '/bias': 0.5 }]);
    expect(tried.length).toBeLessThan(3);
  });

  it('gives the closest when nothing in range is fair', async () => {
    const result = await tuned({ options: { bias: 0.1 }, vary: { '/bias': [0.05, 0.35, 0.2] } });
    expect([result.outcome, result.best.changes]).toEqual(['out-of-range', { '/bias': 0.35 }]);
  });

  it('changes one option rather than two, among words too', async () => {
    const ruleset = coinOf(({ men = 0, sky = 'sun' }) => ({
      bias: 0.2 + 0.15 * men + { sun: 0, fog: 0.15, snow: -0.1 }[sky],
    }));
    const vary = { '/sky': ['fog', 'snow', 'sun'], '/men': [1, 2, 3] };
    const { best, today } = await tuned({ ruleset, vary });
    expect([best.changes, today]).toEqual([{ '/men': 2 }, { '/sky': 'sun', '/men': 0 }]);
  });

  it.each([
    [{ type: 'score', player: 'BLUE', value: 0.65 }, { '/bias': 0.35 }],
    [{ type: 'draws', value: 0.3 }, { '/draws': 0.3 }],
    [{ type: 'length', metric: 'luck', value: 0.4 }, { '/bias': 0.1 }],
  ])('aims at %j', async (target, changes) => {
    const vary = { ...unfair.vary, '/draws': [0.15, 0.3] };
    const { outcome, best } = await tuned({ ...unfair, vary, target });
    expect([outcome, best.changes]).toEqual(['fixed', changes]);
    expect(Math.abs(best.figure.value - target.value)).toBeLessThan(0.05);
  });

  it('calls a game of three even only if all three scores are', async () => {
    const three = { scenario: 'three', bots: [passer, passer, passer], vary: { bias: [1 / 3] } };
    expect((await tuned(three)).outcome).toBe('out-of-range');
    const result = ({ luck, bias, picks }) =>
      picks.length < 3
        ? null
        : {
            winners: [luck < bias ? 'red' : luck < (1 + bias) / 2 ? 'blue' : 'green'],
            reason: 'toss',
          };
    const { outcome, verdict } = await tuned({ ...three, ruleset: { ...coin, result } });
    expect([outcome, verdict]).toEqual(['fixed', expect.stringContaining('green scores')]);
  });

  it('says so if a game is even because it is always drawn', async () => {
    const { notes } = await tuned({ options: { bias: 0 }, vary: { '/draws': [1] } });
    expect(notes).toEqual([expect.stringContaining('nobody wins')]);
  });

  it('skips a setting that the ruleset refuses', async () => {
    const { best, skipped, notes } = await tuned({ ...unfair, vary: { '/bias': [2, 0.5] } });
    expect(best.changes).toEqual({ '/bias': 0.5 });
    expect(skipped).toEqual([{ changes: { '/bias': 2 }, reason: 'Too biased.' }]);
    expect(notes[0]).toContain('Too biased.');
  });

  it.each(['searching', 'confirming'])('confirms nothing if interrupted while %s', async (when) => {
    const stop = new AbortController();
    const onProgress = (games, _, stage) => stage === when && games > 100 && stop.abort();
    const result = await tuned(unfair, { signal: stop.signal, onProgress });
    expect(result).toMatchObject({ outcome: 'unsure', stopped: 'interrupted' });
    expect(result.confirmation === null).toBe(when === 'searching');
    expect(htmlReport(result)).toContain('nothing is confirmed');
  });

  it('quotes the fresh figure of a setting that failed its confirmation, and labels it so', async () => {
    // Today's game is fair on the search's seeds alone.
    const setup = (options, seed) =>
      coin.setup({ bias: options.bias ?? (`${seed}`.includes('confirm') ? 1 : 0.5) }, seed);
    const result = await tuned({
      ruleset: { ...coin, setup },
      vary: { '/bias': [0.501] },
      tolerance: 0.1,
    });
    expect(result.tried).toEqual([
      { ...result.unconfirmed[0], changes: {}, score: 1, standing: 'unconfirmed' },
    ]);
    expect(result.verdict).toContain('Today red scores 100');
    expect(tuneText(result, [])).toMatch(/today's game +│ failed its confirmation +│ +100/);
  });

  it('names the bots, and calls no game even if they differ', async () => {
    const brief = { ...unfair, tolerance: 0.2, games: 50 };
    expect((await tuned(brief)).verdict).toMatch(
      /an even game.*the bot passer plays it, and --cross-check/,
    );
    const { verdict } = await tuned({ ...brief, bots: [passer, { ...passer, name: 'twin' }] });
    expect(verdict).toContain(
      '(passer as red and twin as blue), so this does not say whether the game is fair',
    );
    expect(verdict).not.toContain('even game');
  });

  it('says which options changed no game', async () => {
    const brief = { options: { bias: 0.1 }, games: 100 };
    const futile = await tuned({ ...brief, vary: { '/paint': [1, 2] } });
    expect(futile.verdict).toMatch(/^The option \/paint changed no game: in the 200 games/);
    expect(htmlReport(futile)).not.toContain('<pre>');
    const mixed = await tuned({ ...brief, vary: { '/paint': [1, 2], '/bias': [0.25] } });
    expect(mixed.idle.map(({ option }) => option)).toEqual(['/paint']);
    expect(mixed.notes[0]).toContain('/paint changed no game');
  });

  it('speaks of a metric by its name', async () => {
    const target = { type: 'length', metric: 'seats', value: 2 };
    const { verdict } = await tuned({ ...unfair, target, tolerance: 0.5, games: 30 });
    expect(verdict).toMatch(/a mean of 2 for "seats".*the mean of "seats" is 2/);
  });

  it('cross-checks the setting that it found', async () => {
    const ruleset = { ...coin, legalActions: (_, player) => [{ type: 'pass', player }] };
    const crossCheck = { bot: 'random', games: 100 };
    const { confirmation, verdict } = await tuned({ ...unfair, ruleset, crossCheck });
    expect(confirmation.crossCheck.repeat.players[0].score).toBeGreaterThan(0.35);
    expect(verdict).toContain('with random in every seat');
  });

  it.each([
    [{ vary: { '/bias': [2, 3], '/draws': [0.1] } }, 'Too biased.'],
    [{ vary: { '/bias': [0.5] } }, 'nothing to try'],
    [{ vary: { '/bias': [0.1, 0.1] } }, 'given twice'],
    [{ vary: {} }, 'an option to vary'],
    [{ ...unfair, tolerance: 5 }, 'such as 0.05'],
    [{ ...unfair, swap: true }, 'swap'],
    [{ ...unfair, target: { type: 'score', player: 'rad', value: 0.5 } }, 'Did you mean "red"?'],
    [{ ...unfair, target: { type: 'length', metric: 'turns', value: 5 } }, 'unknown metric'],
  ])('refuses %j', async (tuning, cause) => {
    expect((await tune({ ...quick, ...tuning })).left.message).toContain(cause);
  });

  it('refuses to write rows', async () => {
    const { left } = await tune({ ...quick, ...unfair }, { rows: 'rows.csv' });
    expect(left.message).toContain('rows');
  });
});

describe("today's value", () => {
  it.each([
    ['/card/units/armoured/strength/clear', [2, 3], 2, [3]],
    ['/turnLimit', [20, 30], 100, [20, 30]],
    ['/period', ['Basic', 'modern'], 'basic', ['modern']],
    ['/optionalRules/forced-advance', [true], false, [true]],
  ])('of %s is found', (pointer, listed, value, others) => {
    expect(todayOf(battle, battle.scenarios.basic.options, pointer, listed)).toEqual({
      value,
      others,
    });
  });
});
