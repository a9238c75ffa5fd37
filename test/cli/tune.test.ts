import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { numbersIn, rangeOf } from '../../src/cli/ranges.js';
import { sandbox, until } from './sandbox.js';

const { launch, path, read, start, write } = sandbox();
const begin = (command) => start(...command.split(' '));
const sandtable = (command) => begin(command).ended;

/** Red wins on a roll of `need` or less on ten sides. Each game first runs `before`. */
const toy = (name, before = '') =>
  write(
    name,
    `import fs from 'node:fs';
    import { codec as c, defineGame } from '${pathToFileURL(resolve('dist/index.js'))}';
    export default defineGame({
      id: 'toy', title: 'Toy', players: ['red', 'blue'], turnLimit: 1,
      fields: {
        options: { need: c.optional(c.integer(0, 8)), label: c.optional(c.text) },
        state: { odds: c.integer(), won: c.nullable(c.text) },
        frames: { toss: {} }, actions: { roll: {} }, events: {},
      },
      scenarios: { plain: { description: 'One roll.', options: {} } },
      setup: ({ need = 2 }) => ({ odds: need, won: null }),
      sequence: () => [{ kind: 'toss' }],
      frames: { toss: { toAct: () => ['red'], actions: { roll: {
        candidates: () => [{}],
        effect(game, _, { dice }) {
          ${before};
          game.won = dice.roll({ sides: 10, player: 'red', purpose: 'toss' }) <= game.odds ? 'red' : 'blue';
          game.stack.pop();
        },
      } } } },
      winners: ({ won }) => [won],
      describe: {},
    });`,
  );

toy('toy.mjs');
write('mine.json', '{ "label": "mine" }');
const FLAGS = '--bots random,random --vary /need=0..9 --tolerance 5% --games 500';
const TUNE = `tune toy.mjs ${FLAGS}`;

describe('sandtable tune', () => {
  it('writes options that its printed command confirms, alike on any number of threads', async () => {
    const mine = `${TUNE} --options mine.json`;
    const { status, stdout } = await sandtable(
      `${mine} --out fix.json --report r.html --workers 1`,
    );
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Change \/need 2 → 5\./)]);
    expect(JSON.parse(read('fix.json'))).toEqual({ label: 'mine', need: 5 });
    const [, repeat] = /^ {2}sandtable (.*)$/m.exec(stdout);
    expect(read('r.html')).toContain(repeat);
    const result = JSON.parse((await sandtable(`${mine} --json --workers 2`)).stdout);
    expect(stdout).toContain(result.verdict);
    expect(stdout).toContain(`${result.gamesPlayed.toLocaleString('en-US')} games`);
    const again = JSON.parse((await sandtable(`${repeat} --json --workers 1`)).stdout);
    expect(again.players[0]).toMatchObject({ score: result.best.score, scoreLow: result.best.low });
  });

  it('takes options as JSON, and without --out prints a command that a shell can run', async () => {
    write('[old].json', '{ "need": 1 }');
    const { stdout } = await sandtable(
      `tune toy.mjs --bots random,random --options [old].json --options {"label":"it's"} --vary /need=5 --games 40 --tolerance 20% --workers 1`,
    );
    const [, score] = /^Change \/need 1 → 5.*?red scores (.*?\))/.exec(stdout);
    const [, repeat] = /^ {2}sandtable (.*)$/m.exec(stdout);
    const again = await launch('sh', [
      '-c',
      `"$0" "$1" ${repeat} --workers 1`,
      process.execPath,
      resolve('dist/cli.js'),
    ]).ended;
    expect([again.status, again.stdout]).toEqual([0, expect.stringContaining(score)]);
  });

  it('has no options to give if nothing changes', async () => {
    const { stdout } = await sandtable(
      'tune toy.mjs --bots random,random --vary /label=a,b --games 40 --workers 1',
    );
    expect(stdout).toMatch(/^The option \/label changed no game/);
    expect(stdout).not.toMatch(/\{\}|--options/);
  });

  it('keeps the result, and a file that has come in the way of its own', async () => {
    toy('late.mjs', "fs.writeFileSync('late.json', 'theirs')");
    const command = 'tune late.mjs --bots random,random --vary /need=5 --games 20 --out late.json';
    const { status, stdout, stderr } = await sandtable(`${command} --workers 1`);
    expect([status, read('late.json')]).toEqual([2, 'theirs']);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('{"need":5}'),
      expect.stringContaining('Cannot write late.json'),
    ]);
  });

  it('gives what is known on Ctrl-C, and writes no guess', async () => {
    toy('slow.mjs', "if (game.odds === 5) { fs.writeFileSync('begun', ''); for (;;); }");
    const run = begin(`tune slow.mjs ${FLAGS} --json --workers 1 --out guess.json`);
    await until(() => existsSync(path('begun')));
    run.kill('SIGINT');
    const { status, stdout, stderr } = await run.ended;
    expect([status, existsSync(path('guess.json'))]).toEqual([130, false]);
    expect(stderr).toContain('guess.json was not written');
    expect(JSON.parse(stdout)).toMatchObject({ outcome: 'unsure', confirmation: null });
  });

  it.each([
    [`${TUNE} --options mine.json --out mine.json`, 'Cannot write mine.json: it exists'],
    [`${TUNE} --target score=60`, 'score=60%'],
    [`${TUNE} --swap`, "unknown option '--swap'"],
    ['tune toy.mjs --vary /neat=1..3', 'Did you mean "need"?'],
  ])('refuses %s', async (command, cause) => {
    const { status, stderr } = await sandtable(command);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe('a range in --vary', () => {
  it.each([
    ['-1..2', [-1, 0, 1, 2]],
    ['10..1:4', [10, 6, 2]],
    ['0..0.3:0.1', [0, 0.1, 0.2, 0.3]],
  ])('%s has its numbers', (text, numbers) => {
    expect(numbersIn(rangeOf(text))).toEqual(numbers);
  });

  it.each(['0.1..0.5', '1..5:0', '1..100000000000'])('%s is refused', (text) => {
    expect(() => numbersIn(rangeOf(text))).toThrow(text);
  });

  it('works in a sweep, and stays a word for an option that takes text', async () => {
    const command = 'sweep toy.mjs --vary /need=1..2,4 --vary /label=1..3 --games 1 --workers 1';
    const { conditions } = JSON.parse((await sandtable(`${command} --json`)).stdout);
    expect(conditions.map(({ values }) => values)).toEqual(
      [1, 2, 4].map((need) => ({ '/need': need, '/label': '1..3' })),
    );
  });
});
