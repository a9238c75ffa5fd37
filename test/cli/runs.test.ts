import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { loadMatch, orThrow } from '../../src/core/index.js';
import { sandbox, until } from './sandbox.js';

const { launch, path, read, start, write } = sandbox();
const begin = (command) => start(...command.split(' '));
const sandtable = (command) => begin(command).ended;

const botFile = (name, before = '') =>
  write(
    `${name}.mjs`,
    `import fs from 'node:fs';
    export default { name: '${name}', choose({ actions, seed }) { ${before}; return actions.find(({ type }) => type !== 'move'); } };`,
  );

write(
  'short.mjs',
  `import { battle } from '${pathToFileURL(resolve('dist/battle.js'))}';
  export const short = { ...battle, scenarios: { short: { description: '', options: { turnLimit: 1 } } } };`,
);

describe.concurrent('balance runs from the command line', () => {
  it('keep their games on Ctrl-C, even in an endless game, and resume', async () => {
    botFile('slow', "if (fs.existsSync('hang') && fs.statSync('rows.csv').size > 0) for (;;)");
    write('hang', '');
    const command = 'simulate short.mjs --bots slow.mjs,random --seed 2 --rows rows.csv --json';
    const run = begin(`${command} --workers 1`);
    await until(() => existsSync(path('rows.csv')) && read('rows.csv').includes('turn-limit'));
    run.kill('SIGINT');
    const { status, stdout, stderr } = await run.ended;
    const { stopped, games } = JSON.parse(stdout);
    expect([status, stopped, games]).toEqual([
      130,
      'interrupted',
      read('rows.csv').split('\n').length - 2,
    ]);
    expect(stderr).toMatch(/--resume/);

    rmSync(path('hang'));
    const resumed = await sandtable(`${command} --workers 2 --resume --games ${games + 3}`);
    expect(JSON.parse(resumed.stdout)).toMatchObject({ stopped: 'games', games: games + 3 });
    await sandtable('game rows.csv 1 --rulesets short.mjs --bots slow.mjs --save game.json');
    expect(battle.result(orThrow(loadMatch(battle, read('game.json'))).state)).not.toBeNull();
  });

  it('report the same failure of a bot on any number of workers, with its save', async () => {
    botFile('frail', "if (seed % 50 === 0) throw new Error('tired')");
    const [one, three] = await Promise.all(
      [1, 3].map((n) =>
        sandtable(`simulate short.mjs --bots random,frail.mjs --seed 1 --workers ${n}`),
      ),
    );
    expect(three).toEqual(one);
    expect(one).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/"frail".*seed 1\/\d+.*tired/),
    });
    const [name] = /bot-failure\S+/.exec(one.stderr);
    expect(battle.toAct(orThrow(loadMatch(battle, read(name))).state)).toContain('blue');
  });

  it('sweep values, flag an action that is never taken, and write a report', async () => {
    botFile('still');
    const { stdout } = await sandtable(
      'sweep short.mjs --bots still.mjs,still.mjs --games 2 --workers 1 --vary period=basic,modern --report page.html',
    );
    expect(stdout).toMatch(
      /Varied: \/period.*modern +│ still.*0 \(-\d+ to \+\d+\).*never taken: move/s,
    );
    expect(read('page.html')).toContain('sandtable sweep short.mjs');
  });

  it("load a user's ES module on threads from CommonJS, and say why one does not load", async () => {
    botFile('plain');
    write('broken.mjs', 'export default {');
    write(
      'app.cjs',
      `const { simulate } = require(${JSON.stringify(resolve('dist/analysis.cjs'))});
      const run = (bot) => simulate({ ruleset: './short.mjs', bots: [bot, 'random'], games: 2 }, { workers: 2 });
      Promise.all([run('./plain.mjs'), run('./broken.mjs')]).then(([a, b]) => console.log(a.right.games, b.left.message));`,
    );
    const { stdout } = await launch(process.execPath, ['app.cjs']).ended;
    expect(stdout).toMatch(/^2 Cannot load \.\/broken\.mjs: SyntaxError/);
  });
});
