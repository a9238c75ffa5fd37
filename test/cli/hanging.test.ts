import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { simulate, sweep } from '../../dist/analysis.js';
import { battle } from '../../dist/battle.js';
import { loadMatch, orThrow } from '../../dist/index.js';
import { coin } from '../analysis/coin.js';
import { sandbox, until } from './sandbox.js';

const { launch, path, read, sandtable, start, write } = sandbox();
const quick = { ruleset: 'battle', options: { turnLimit: 1 }, seed: 1, games: 200 };
const watched = { decisionSeconds: 3 };

const botFile = (file, before) =>
  write(
    `${file}.mjs`,
    `export default { name: 'mine', choose({ actions, seed }) { ${before}; return actions[seed % actions.length]; } };`,
  );

const rulesetFile = (file, members) =>
  write(
    `${file}.mjs`,
    `import { battle } from '${pathToFileURL(resolve('dist/battle.js'))}';
    export default { ...battle, id: 'odd', ${members} };`,
  );

/** A run in which a bot misbehaves now and then, and first in the middle of a batch. */
const runWith = (name, misdeed, settings) => {
  const bots = ['random', botFile(name, `if (seed % 400 === 0) ${misdeed}`)];
  return simulate({ ...quick, bots }, { ...settings, rows: path(`${name}.csv`) });
};

describe('a bot on a thread', () => {
  it.each([
    ['loops', 'for (;;);', /did not finish within 3 s.*--decision-seconds/],
    ['exits', 'process.exit(0)', /ended its thread, with process\.exit\(0\)/],
  ])('that %s is reported like one that throws at the same decision', async (name, deed, cause) => {
    const thrown = (await runWith(`${name}-not`, 'throw 1', {})).left;
    const { message, details } = (await runWith(name, deed, { ...watched, workers: 2 })).left;
    expect(details).toEqual(thrown.details);
    expect(details.game).toBeGreaterThan(10);
    expect(message).toContain(
      `"mine", playing blue with seed ${details.seed}, in game ${details.game}`,
    );
    expect(message).toMatch(cause);
    expect(read(`${name}.csv`).split('\n')).toHaveLength(details.game + 2);
  });

  it('that runs out of memory is named, with a save', async () => {
    botFile('greedy', 'for (const all = []; ; ) all.push(new Array(1000).fill(seed))');
    const command = 'simulate battle --bots random,greedy.mjs --workers 1'.split(' ');
    const flags = ['--max-old-space-size=100', resolve('dist/cli.js')];
    const { status, stderr } = await launch(process.execPath, [...flags, ...command]).ended;
    expect([status, stderr]).toEqual([2, expect.stringMatching(/"mine".*ran out of memory/)]);
    const { state } = orThrow(loadMatch(battle, read(/bot-failure\S+/.exec(stderr)[0])));
    expect(battle.toAct(state)).toEqual(['blue']);
  });

  it('is not cut off in a game that takes longer than the limit on a decision', async () => {
    const nap = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400)';
    const bot = botFile('slow', `if ((globalThis.naps = (globalThis.naps ?? 0) + 1) < 10) ${nap}`);
    const experiment = { ...quick, options: { turnLimit: 5 }, games: 1 };
    const slow = orThrow(await simulate({ ...experiment, bots: [bot, bot] }, watched));
    const brisk = botFile('brisk', '');
    expect(slow.meanActions).toBeGreaterThan(10);
    expect(slow).toEqual(orThrow(await simulate({ ...experiment, bots: [brisk, brisk] })));
  });

  it('has a limit that must be a time', async () => {
    expect((await simulate(quick, { decisionSeconds: 0 })).left.message).toMatch(/decisionSeconds/);
  });
});

describe('with default settings, a module', () => {
  const few = { ...quick, games: 3 };

  it('cannot end the program that calls, even beside a built-in object', async () => {
    const bots = ['random', botFile('quits', 'process.exit(0)')];
    const { left } = await simulate({ ...few, ruleset: battle, bots });
    expect(left.message).toMatch(/"mine".*process\.exit\(0\)/);
  });

  it('plays and is reported as it stands at each call, with what it imports', async () => {
    const bots = ['random', write('outer.mjs', "export { default } from './inner.mjs';")];
    const summaries = [];
    for (const [name, index] of [
      ['first', 0],
      ['last', -1],
    ]) {
      const source = `export default { name: '${name}', choose: ({ actions }) => actions.at(${index}) };`;
      write('inner.mjs', source);
      summaries.push(orThrow(await simulate({ ...few, bots })));
      const itself = { name, choose: ({ actions }) => actions.at(index) };
      expect(summaries.at(-1)).toEqual(
        orThrow(await simulate({ ...few, bots: ['random', itself] })),
      );
    }
    expect(summaries[0]).not.toEqual(summaries[1]);
  });

  it('is refused after an edit, if an object keeps the run on the calling thread', async () => {
    const itself = { name: 'itself', choose: ({ actions }) => actions[0] };
    orThrow(await simulate({ ...few, bots: [itself, botFile('edited', '')] }));
    const { left } = await simulate({ ...few, bots: [itself, botFile('edited', 'seed++')] });
    expect(left.message).toMatch(/edited\.mjs has changed.*by its path/);
  });
});

describe('a ruleset', () => {
  it('that loops is named in place of the bot', async () => {
    const ruleset = rulesetFile('loop', 'metrics() { for (;;); }');
    const experiment = { ...quick, ruleset, bots: ['random', 'random'] };
    const { left } = await sweep(
      { ...experiment, conditions: [{ name: 'first' }, { name: 'next' }] },
      watched,
    );
    expect(left.message).toMatch(/"first": The ruleset "odd", with seed 1\/0, in game 0 did not/);
  });

  it('whose game never ends is refused', async () => {
    const ruleset = { ...coin, step: (state) => coin.step({ ...state, picks: [] }, {}) };
    const { left } = await simulate({ ruleset, bots: ['random', 'random'], seed: 1 });
    expect(left.message).toMatch(/"coin" with seed 1\/0 has not ended after 1000000 actions/);
  });
});

describe.concurrent('a module', () => {
  it.each([
    ['spins', 'for (;;);', /did not finish within 1 s/],
    ['waits', 'setInterval(() => {}, 100); await new Promise(() => {});', /did not finish/],
    ['leaves', 'process.exit(0);', /process\.exit\(0\)/],
  ])('that %s as it loads is refused', async (name, source, cause) => {
    write(`${name}.mjs`, source);
    const command = `simulate battle --bots ${name}.mjs,random --decision-seconds 1`;
    const { status, stderr } = await sandtable(...command.split(' '));
    expect([status, stderr]).toEqual([2, expect.stringContaining(`Loading ${name}.mjs`)]);
    expect(stderr).toMatch(cause);
  });

  it('that awaits what cannot happen is refused by a command with no threads', async () => {
    write('stranded.mjs', 'await new Promise(() => {});');
    const { status, stderr } = await sandtable('list', 'stranded.mjs');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/stranded\.mjs: it awaits/)]);
  });

  it('that loops in set-up leaves Ctrl-C working', async () => {
    rulesetFile('unset', "setup() { fs.writeFileSync('reached', ''); for (;;); }");
    write('unset.mjs', `import fs from 'node:fs'; ${read('unset.mjs')}`);
    const run = start('simulate', 'unset.mjs', '--workers', '1');
    await until(() => existsSync(path('reached')));
    run.kill('SIGINT');
    expect((await run.ended).status).toBe(130);
  });
});
