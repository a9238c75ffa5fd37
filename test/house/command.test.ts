import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { admit } from '../../src/adapters/queue/admit.js';
import { loadOwnCode } from '../../src/analysis/own-code.js';
import { VERSION } from '../../src/core/version.js';
import { sandbox } from '../cli/sandbox.js';

const { path, read, sandtable, start, write } = sandbox();

const HOUSE = `{
  id: 'short-arsouf',
  title: 'A short Arsouf',
  rules: [{
    id: 'nightfall',
    title: 'Nightfall',
    parameters: { turn: 2 },
    result: (view, { turn }) => (view.turn >= turn ? { winners: [], reason: 'nightfall' } : null),
  }],
}`;

const url = (name) => JSON.stringify(pathToFileURL(resolve(`dist/${name}.js`)));
const file = (name) => JSON.stringify(resolve(`dist/${name}.cjs`));

write(
  'toolkit.mjs',
  `import { extend } from ${url('index')};
  import { arsoufToolkit } from ${url('battlegames')};
  export default extend(arsoufToolkit, ${HOUSE});`,
);
write(
  'ruleset.cjs',
  `module.exports = require(${file('index')}).extend(require(${file('battlegames')}).arsouf, ${HOUSE});`,
);

async function run(line) {
  const { status, stdout, stderr } = await sandtable(...line.split(' '));
  expect(status, stderr).toBe(0);
  return stdout;
}

describe.each(['toolkit.mjs', 'ruleset.cjs'])('the command, given a variant in %s', (name) => {
  const module = `./${name}`;
  const [rows, save] = [`${name}.csv`, `${name}.json`];

  it("sweeps it on threads with the game's heuristic, resumes, and reports", async () => {
    const flags = `--vary /optionalRules/nightfall=false,true --options limit.json --rows ${rows}`;
    write('limit.json', '{ "turnLimit": 3 }');
    await run(`sweep ${module} ${flags} --games 1 --workers 2`);
    const text = await run(`sweep ${module} ${flags} --games 2 --resume --report ${name}.html`);
    expect(text).toMatch(/false\W+none[^]*true\W+nightfall[^]*heuristic/);
    expect(read(rows).trim().split('\n')).toHaveLength(5);
    expect(read(`${name}.html`)).toContain('House rules: nightfall.');
  });

  it('plays a row again, and opens the save only with the module', async () => {
    await run(`game ${rows} 1 --rulesets ${module} --save ${save}`);
    expect(await run(`replay ${save} --rulesets ${module}`)).toContain('(nightfall)');
    expect(await run(`render ${save} --rulesets ${module}`)).toMatch(/^<svg/);
    expect((await sandtable('replay', save)).stderr).toMatch(/"short-arsouf".*--rulesets/);
  });
});

it('`list` shows that a house rule is on by default', async () => {
  const text = await run('list ./ruleset.cjs');
  expect(text).toMatch(/arsouf with house rules[^]*nightfall.*on by default[^]*turn = 2/);
});

it('`serve` opens a variant, and its bot plays', async () => {
  const server = start('serve', '--rulesets', './ruleset.cjs');
  const requests = [
    { op: 'new', ruleset: 'short-arsouf', seed: 1 },
    { op: 'bot', game: 'g1', player: 'crusaders', bot: 'heuristic' },
    { op: 'playout', game: 'g1', seed: 1 },
  ];
  server.stdin.end(requests.map((request) => `${JSON.stringify(request)}\n`).join(''));
  const replies = (await server.ended).stdout.trim().split('\n');
  expect(replies.map((line) => JSON.parse(line))).toMatchObject([
    { ok: true },
    { action: { type: 'deploy' } },
    { result: { reason: 'nightfall' } },
  ]);
});

it("a queue's worker finds a variant by its id, and never takes the printed game for it", async () => {
  const bot = { name: 'heuristic', isOwn: false, digest: null };
  const conditions = [{ name: '', scenario: 'basic', options: {}, bots: [bot, bot] }];
  const ruleset = { name: 'short-arsouf', isOwn: true, digest: null };
  const recipe = { ruleset, seed: '1', swap: false, isLeague: false, conditions };
  const job = { version: VERSION, run: 'run', recipe, first: 0, count: 1, seconds: 60 };
  const { task } = admit(job, await loadOwnCode([path('ruleset.cjs')]));
  expect(task.recipe).toContain('ruleset.cjs');
  const nothing = await loadOwnCode();
  expect(() => admit(job, nothing)).toThrow('--rulesets');
});
