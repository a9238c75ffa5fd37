import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { historyOf } from '../../src/analysis/games.js';
import { battle } from '../../src/battle/index.js';
import { loadMatch, orThrow } from '../../src/core/index.js';
import { simulate } from '../../dist/analysis.js';
import { sandbox } from './sandbox.js';

const { launch, path, read, sandtable, write } = sandbox();

const options = { turnLimit: 2 };
const quick = ['battle', '--bots', 'rush,random', '--seed', '1', '--games', '6'];
write('short game.json', JSON.stringify(options));
const short = ['--options', 'short game.json'];
const counting = 'export default ({ events }) => ({ events: events.length });';

/** Runs a printed command in a shell, and checks that it saves that very game. */
async function replays({ command, game, history }) {
  const script = `sandtable() { "${process.execPath}" "${resolve('dist/cli.js')}" "$@"; }; ${command}`;
  expect(await launch('sh', ['-c', script]).ended).toMatchObject({
    status: 0,
    stderr: `Saved. To read the game: sandtable replay game-${game}.json\n`,
  });
  expect(historyOf(orThrow(loadMatch(battle, read(`game-${game}.json`))))).toBe(history);
}

describe('simulate --explain', () => {
  it('gives the same on one thread and on several, with commands that replay its games', async () => {
    write("it's mine.mjs", `export default { name: 'mine', choose: ({ actions }) => actions[0] };`);
    const flags = ['battle', '--bots', "./it's mine.mjs,random", '--swap', '--seed', 'a b'];
    const run = (workers) =>
      sandtable('simulate', ...flags, ...short, '--games', '6', '--explain', '--json', workers);
    const [one, two] = [await run('--workers=1'), await run('--workers=2')];
    expect(two).toEqual({ ...one, status: 0 });
    const [example] = JSON.parse(one.stdout).explanation.typical;
    expect(example.command).toMatch(/--options 'short game.json'$/);
    await replays(example);
  });

  it('spells out the options of a run that had no file', async () => {
    const experiment = { ruleset: 'battle', options, bots: ['rush', 'random'], swap: true };
    const { explanation } = orThrow(await simulate({ ...experiment, games: 4, explain: true }));
    await replays(explanation.stalls.worst);
  });

  it('sums it up on the terminal, and writes a report that a second run may replace', async () => {
    const run = () => sandtable('simulate', ...quick, ...short, '--explain', '--report', 'r.html');
    const { stdout } = await run();
    expect(stdout).toMatch(/red +│ infantry +│ +8 │/);
    expect(stdout).toMatch(/The worst: game 0, drawn on turn 2.*\n {2}sandtable game battle /);
    expect(read('r.html')).toContain('Where each side stands, fights and dies');
    expect((await run()).status).toBe(0);
  });
});

describe('game', () => {
  it.each([
    [['battle'], /a rows file and the number of a game, or a ruleset and --seed/],
    [['rows.csv', '3', '--scenario', 'modern'], /They go with --seed/],
    [['battle', '--seed', '1/0', '--options', '[1]'], /object/],
  ])('refuses %j', async (words, cause) => {
    const stderr = expect.stringMatching(cause);
    expect(await sandtable('game', ...words)).toMatchObject({ status: 2, stderr });
  });
});

describe('--metrics', () => {
  it('joins a sweep on threads, whose rows cannot be resumed after an edit', async () => {
    write('mine.mjs', counting);
    const flags = ['--vary', '/turnLimit=1,2', '--metrics', 'mine.mjs', '--rows', 'own.csv'];
    const run = () => sandtable('sweep', ...quick, ...flags, '--resume', '--json');
    const { conditions } = JSON.parse((await run()).stdout);
    expect(conditions[1].versusBaseline.metrics.events.difference).toBeGreaterThan(0);
    write('mine.mjs', counting.replace('.length', '.length + 1'));
    expect((await run()).stderr).toMatch(/cannot be resumed: line 2 is from an experiment that/);
  });

  it.each([
    ['export default { a: 1 };', /exports no metrics function, which is a function from/],
    ['export default () => { for (;;); };', /The metrics function of .*bad\.mjs, with seed 1\/0, /],
  ])('names the module at fault: %s', async (source, cause) => {
    const experiment = { ruleset: 'battle', options, games: 1, metrics: write('bad.mjs', source) };
    const { left } = await simulate(experiment, { decisionSeconds: 3 });
    expect(left.message).toMatch(cause);
    expect(left.message).toContain(path('bad.mjs'));
  });
});
