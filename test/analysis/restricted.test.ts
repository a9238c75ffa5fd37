import { describe, expect, it } from 'vitest';
import { htmlReport, restrict } from '../../src/analysis/index.js';
import { restricted } from '../../src/analysis/restricted/variant.js';
import { extend, orThrow, refusal } from '../../src/core/index.js';
import { required } from '../../src/core/errors.js';
import { toolkits } from '../../src/tools/toolkits.js';
import { lane, scenelessLane } from './lane.js';

const measure = async (more, settings = {}) =>
  orThrow(await restrict({ ruleset: lane, games: 100, ...more }, settings));

const byName = ({ restrictions }) => Object.fromEntries(restrictions.map((one) => [one.name, one]));

describe('restricted play', () => {
  it('ranks the actions and units of a side by their true worth', async () => {
    const result = await measure({ player: 'Red', options: { horse: 6, foot: 3 } });
    const { move, horse, foot, salute } = byName(result);
    expect(result.restrictions.map(({ name }) => name)).toEqual([
      'move',
      'horse',
      'foot',
      'halt',
      'salute',
    ]);
    for (const [{ low, high, significant }, truth] of [
      [move, 0.45],
      [horse, 0.3],
      [foot, 0.15],
    ]) {
      expect([low < truth, truth < high, significant]).toEqual([true, true, true]);
    }
    expect(horse).toMatchObject({ status: 'measured', appliedGames: 100, overriddenGames: 0 });
    expect(salute).toMatchObject({ status: 'forced', appliedGames: 0, overriddenGames: 100 });
    expect(result.verdict).toMatch(
      /^The action "move" for red is worth most, at \d+ points \(\d+ to \d+\): /,
    );
    expect(htmlReport(result)).toMatch(
      /horse \(unit\).*For red, \S+salute\S+ could not be measured, because the rules left no other choice/,
    );
  });

  it('says when a restriction never came up, or was of something that the bots leave alone', async () => {
    const never = await measure({ actions: ['ambush'], games: 3 });
    expect(never.restrictions.map(({ status }) => status)).toEqual([
      'never-offered',
      'never-offered',
    ]);
    expect(never.verdict).toMatch(/^Nothing was measured/);
    const unused = await measure({ actions: ['ambush'], games: 3, options: { ambush: true } });
    expect(unused.restrictions).toMatchObject([{ player: 'blue', status: 'unused', worth: 0 }]);
  });

  it('says that a bot which gains by a restriction plays badly', async () => {
    const { verdict } = await measure({
      player: 'red',
      units: ['horse'],
      options: { horse: -8 },
      games: 40,
    });
    expect(verdict).toContain('The bots do better without the unit "horse" for red');
  });

  it('holds in the games that a search imagines, for either side', () => {
    const { ruleset } = restricted(lane, { player: 'blue', kind: 'action', name: 'ambush' });
    const view = ruleset.view(orThrow(ruleset.setup({ ambush: true }, 1)), 'red');
    for (let seed = 0; seed < 20; seed++) {
      expect(ruleset.playout(ruleset.determinize(view, seed), seed).state.result.reason).toBe(
        'toss',
      );
    }
  });

  it.each([
    [
      'asks for it',
      ({ view, actions }) =>
        view.phase === 'march' && !view.moved.includes('red-horse') && view.viewer === 'red'
          ? { type: 'move', player: 'red', unit: 'red-horse', to: 'c1' }
          : actions[0],
    ],
    [
      'fails without it',
      ({ view, actions }) =>
        view.moved.length === 0
          ? required(actions.find(({ unit }) => unit === 'red-horse'))
          : actions[0],
    ],
  ])('goes on when a heuristic %s, alone or inside a search', async (_, choose) => {
    const heuristic = { name: 'heuristic', choose };
    const ruleset = {
      ...lane,
      heuristic,
      guide: { bot: heuristic, iterations: 4, planning: {}, evaluate: () => 0.5 },
    };
    for (const bot of ['heuristic', 'search']) {
      const result = await measure({
        ruleset,
        bots: [bot, 'heuristic'],
        player: 'red',
        units: ['horse'],
        games: 2,
      });
      expect(result.restrictions[0].appliedGames).toBe(2);
    }
  });

  it("gives way where a variant's own rules leave nothing else", async () => {
    const forbid = (view, { type, player }) =>
      type === 'halt' && !view.moved.includes(`${player}-horse`)
        ? refusal('early', '1', 'Ride first.')
        : null;
    const ruleset = extend(lane, {
      id: 'eager',
      title: 'Eager',
      rules: [{ id: 'ride', title: 'Ride', forbid }],
    });
    const result = await measure({ ruleset, player: 'red', units: ['horse'], games: 2 });
    expect(result.restrictions[0]).toMatchObject({ appliedGames: 2, overriddenGames: 2 });
  });

  it('sums up the seeds so far when it is interrupted', async () => {
    const controller = new AbortController();
    const onProgress = (finished, _games, stage) => !stage && finished > 8 && controller.abort();
    const result = await measure({ units: ['horse'] }, { signal: controller.signal, onProgress });
    expect([result.stopped, result.games < 100]).toEqual(['interrupted', true]);
  });

  it.each([
    [{ actions: ['mvoe'] }, /unknown action "mvoe"\. Did you mean "move"/],
    [{ player: 'red', units: ['hors'] }, /unknown unit of red "hors"\. Did you mean "horse"/],
    [{ player: 'bleu' }, /Did you mean "blue"/],
    [{ ruleset: scenelessLane, units: ['horse'] }, /known by the scene/],
    [{ swap: true }, /swap/],
  ])('refuses a wrong name or member: %#', async (more, message) => {
    await expect(measure({ games: 1, ...more })).rejects.toThrow(message);
  });

  it.each(Object.keys(toolkits))('leaves a way on in %s, whatever is forbidden', (id) => {
    const toolkit = toolkits[id];
    const { options } = Object.values(toolkit.ruleset.scenarios)[0];
    const start = orThrow(toolkit.ruleset.setup(options, 1));
    const [player] = toolkit.ruleset.toAct(start);
    const [{ type: name }] = toolkit.ruleset.legalActions(start, player);
    const { ruleset } = restricted(toolkit, { player, kind: 'action', name });
    expect(ruleset.playout(orThrow(ruleset.setup(options, 1)), 1, 30).actions).toBe(30);
  });
});
