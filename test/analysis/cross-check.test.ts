import { describe, expect, it } from 'vitest';
import { htmlReport, simulate, sweep } from '../../src/analysis/index.js';
import { summaryText } from '../../src/cli/summary-text.js';
import { sweepText } from '../../src/cli/sweep-text.js';
import { orThrow } from '../../src/core/index.js';
import { bareLane, lane, scenelessLane } from './lane.js';

const check = async (options, more = {}, settings = {}) =>
  orThrow(
    await simulate(
      { ruleset: lane, options, games: 100, crossCheck: { games: 60 }, ...more },
      settings,
    ),
  );

const outcomesOf = ({ crossCheck }, wanted) =>
  crossCheck.probes.filter(({ probe }) => probe === wanted).map(({ outcome }) => outcome);

describe('the cross-check of a simulation', () => {
  it('says that a lead survives, and drops a probe once it is plainly worse', async () => {
    const summary = await check({ bias: 16, horse: 16 });
    expect(summary.crossCheck).toMatchObject({ outcome: 'survives', findings: [], failures: [] });
    expect(summary.verdict).toMatch(
      /favours red.* The answer survives the cross-check: with search/,
    );
    expect(summary.crossCheck.probes[0]).toMatchObject({
      probe: 'stand-still',
      outcome: 'worse',
      games: 25,
    });
  });

  it('says that an even game survives, and leaves the run itself as it was', async () => {
    const even = [{ horse: 10 }, { games: 200, crossCheck: true }];
    const { crossCheck, verdict, ...run } = await check(...even);
    expect(crossCheck).toMatchObject({ outcome: 'survives', repeat: { games: 100 } });
    expect(await check(even[0], { ...even[1], crossCheck: false })).toMatchObject(run);
  });

  it('finds a balance that flips under search', async () => {
    const summary = await check({ bias: 16, horse: 16, ambush: true });
    expect(summary.crossCheck).toMatchObject({ outcome: 'fails', repeat: { outcome: 'fails' } });
    expect(summary.crossCheck.findings).toEqual([
      expect.stringMatching(/depends on the bots.*red scores \d%/),
    ]);
  });

  it('puts it at the top if standing still does as well as playing, or better', async () => {
    const idle = await check({ horse: 0 });
    expect(outcomesOf(idle, 'stand-still')).toEqual(['as-well', 'as-well']);
    expect(idle.verdict).toContain(
      '. Standing still scores at least as well as playing (as red and as blue).',
    );
    expect(summaryText(idle).split('\n')[1]).toMatch(
      /^! Standing still scores at least as well as playing/,
    );
    expect(htmlReport(idle)).toMatch(
      /<\/h1><p class="verdict">[^<]+<\/p><p class="warning">Standing still/,
    );
    expect(outcomesOf(await check({ horse: -8 }), 'stand-still')).toEqual(['better', 'better']);
  });

  it('makes no finding of a probe that plays as the bot does, or of two hopeless scores', async () => {
    const summary = await check({ bias: 20, horse: 10 });
    expect(outcomesOf(summary, 'always-attack')).toEqual(['borrowed', 'borrowed']);
    expect(outcomesOf(summary, 'stand-still')).toEqual(['worse', 'hopeless']);
    expect(summary.crossCheck.findings).toEqual([]);
  });

  it('keeps too few games apart from survival', async () => {
    const summary = await check({ horse: 1 }, { games: 20, crossCheck: true });
    expect(summary.crossCheck).toMatchObject({ outcome: 'unclear', repeat: { games: 20 } });
    expect(outcomesOf(summary, 'stand-still')).toEqual(['unclear', 'unclear']);
    expect(summary.verdict).toContain('too few games to tell whether the answer survives');
  });

  it('checks a game with no heuristic by a deeper search, and one with no scene without probes', async () => {
    const bare = await check({}, { ruleset: bareLane, games: 2, crossCheck: true });
    expect(bare.crossCheck.repeat.bot).toBe('search:200');
    expect(bare.crossCheck.probes).toHaveLength(10);
    const blind = await check({ bias: 16 }, { ruleset: scenelessLane });
    expect(blind.crossCheck).toMatchObject({ outcome: 'survives', probes: null });
    expect(blind.verdict).toMatch(/\)\. No probes were tried, because the game has no scene\.$/);
  });

  it('keeps the run and the other probes when one cannot be played', async () => {
    const choose = ({ view, actions }) => {
      if (view.viewer === 'blue' && view.moved.length === 0) throw new Error('puzzled');
      return actions[0];
    };
    const { crossCheck } = await check(
      { bias: 16 },
      { ruleset: { ...lane, heuristic: { name: 'heuristic', choose } } },
    );
    expect(crossCheck.failures).toEqual([expect.stringMatching(/"stand-still as red".*puzzled/)]);
    expect([crossCheck.outcome, crossCheck.probes.length]).toEqual(['unclear', 9]);
  });

  it('names its stages, and keeps the run when it is interrupted', async () => {
    const [controller, stages] = [new AbortController(), new Set()];
    const onProgress = (finished, _games, stage) => {
      stages.add(stage);
      if (stage && finished > 30) controller.abort();
    };
    const summary = await check({}, {}, { signal: controller.signal, onProgress });
    expect([...stages]).toEqual([undefined, 'cross-check: probes to 25']);
    expect(summary).toMatchObject({ games: 100, stopped: 'games' });
    expect(summary.crossCheck).toMatchObject({
      outcome: 'unclear',
      interrupted: true,
      repeat: null,
    });
    expect(summary.verdict).toContain('The cross-check was interrupted');
  });

  it.each([
    [{ swap: true }, /--swap and --sprt compare bots/],
    [{ crossCheck: { bot: 'heuristic' } }, /"heuristic" plays the run itself/],
    [{ crossCheck: { bot: 'serch' } }, /Did you mean "search"/],
    [{ crossCheck: { gamse: 5 } }, /Did you mean "games"/],
  ])('refuses %j before any game', async (more, message) => {
    const onProgress = () => expect.unreachable();
    await expect(check({}, more, { onProgress })).rejects.toThrow(message);
  });
});

describe('the cross-check of a sweep', () => {
  const swept = async (options, more = {}) =>
    orThrow(
      await sweep({
        ruleset: lane,
        options,
        vary: { '/bias': [4, 16, 5] },
        games: 60,
        crossCheck: true,
        ...more,
      }),
    );

  it('plays the starred conditions again, and says that a real effect survives', async () => {
    const result = await swept({});
    expect(result.crossCheck.stars).toMatchObject([
      { condition: '/bias=16', kind: 'score', name: 'red', outcome: 'survives' },
    ]);
    expect(result.verdict).toContain('the starred score survives');
  });

  it('finds an effect that search does away with', async () => {
    const result = await swept({ ambush: true });
    expect(result.crossCheck.outcome).toBe('fails');
    expect(sweepText(result).split('\n')[1]).toMatch(
      /^! The effect of "\/bias=16" depends on the bots/,
    );
    expect(htmlReport(result)).toContain('DOES NOT SURVIVE');
  });

  it('plays nothing if nothing has a star', async () => {
    const { crossCheck, verdict } = await swept({}, { games: 5 });
    expect(crossCheck).toMatchObject({ outcome: 'unclear', games: 0, stars: [] });
    expect(verdict).toContain('nothing to repeat');
  });

  it('refuses conditions that differ in their bots', async () => {
    const conditions = [{ name: 'usual' }, { name: 'wild', bots: ['random', 'random'] }];
    await expect(swept({}, { conditions })).rejects.toThrow(/differ in their bots/);
  });
});
