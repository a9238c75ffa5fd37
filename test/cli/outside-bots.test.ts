import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { execBot, league, playRow, simulate } from '../../dist/analysis.js';
import { battle } from '../../dist/battle.js';
import { playMatchAsync, random } from '../../dist/bots.js';
import { loadMatch, orThrow } from '../../dist/index.js';
import { list } from '../../src/cli/flags.js';
import { sandbox, until } from './sandbox.js';

const { path, read, start, write } = sandbox();
const options = { turnLimit: 1 };
const quick = { ruleset: 'battle', options, seed: 'hush', games: 6 };

/** A command that runs `deed` for each request, and then answers by the seed unless it returns. */
function script(name, deed = '') {
  const file = write(
    `${name} bot.cjs`,
    `const fs = require('node:fs');
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const request = JSON.parse(line);
      const index = request.seed % request.actions.length;
      ${deed};
      console.log(index);
    });`,
  );
  return `"${process.execPath}" "${file}"`;
}

const botFile = (name, deed = '', kind = '') =>
  write(
    `${name}.mjs`,
    `export default { name: '${name}', ${kind} choose({ actions, seed }) { ${deed}; return actions[seed % actions.length]; } };`,
  );

const linesOf = (name) => read(name).trim().split('\n');
const rowsOf = (name) => linesOf(name).map((line) => JSON.parse(line));
const note = (name, what) => `fs.appendFileSync(${JSON.stringify(path(name))}, ${what} + '\\n')`;

/** One that has ended may not have been reaped yet. */
function isRunning(pid) {
  const table = execFileSync('ps', ['-eo', 'pid=,stat='], { encoding: 'utf8' });
  return new RegExp(`^ *${pid} +[^Z ]`, 'm').test(table);
}

describe('a bot that waits', () => {
  it('plays the same games as a module, a promise or a process, on any number of threads', async () => {
    const plays = [
      [botFile('prompt'), 1],
      [botFile('tardy', 'await new Promise(setImmediate)', 'async'), 2],
      [`exec:${script('same')}`, 1],
      [`exec:${script('same')}`, 2],
    ];
    const histories = [];
    for (const [index, [bot, workers]] of plays.entries()) {
      const rows = path(`same-${index}.jsonl`);
      orThrow(await simulate({ ...quick, bots: [bot, 'random'], swap: true }, { workers, rows }));
      histories.push(rowsOf(`same-${index}.jsonl`).map(({ history }) => history));
    }
    expect(histories).toEqual(Array(4).fill(histories[0]));
  });
});

describe('a process', () => {
  it('serves one player for many games, and is told neither the seed nor the state', async () => {
    vi.stubEnv('npm_lifecycle_script', 'sandtable simulate --seed hush');
    const told = 'JSON.stringify({ pid: process.pid, env: process.env, request })';
    const bot = `exec:${script('spy', note('told', told))}`;
    orThrow(await simulate({ ...quick, bots: [bot, bot] }).finally(vi.unstubAllEnvs));
    const all = rowsOf('told');
    const pairs = new Set(all.map(({ pid, request }) => `${pid} ${request.view.viewer}`));
    expect([pairs.size, new Set(all.map(({ pid }) => pid)).size]).toEqual([2, 2]);
    expect(Object.keys(all[0].request).join()).toBe('ruleset,player,prompt,seed,actions,view');
    expect(read('told')).not.toMatch(/hush|"rng"/);
    expect([all[0], all.at(-1)].some(({ pid }) => isRunning(pid))).toBe(false);
  });

  it('may answer with an action, and ask for the changes of the view alone', async () => {
    const answer = 'JSON.stringify({ action: request.actions[index], changesOnly: true })';
    const outside = execBot(
      script('brief', `${note('brief', 'line')}; return console.log(${answer})`),
    );
    const views = [];
    const choose = (situation) => (views.push(situation.view), outside.choose(situation));
    orThrow(await playMatchAsync(battle, { turnLimit: 2 }, 1, [{ name: 'both', choose }, random]));
    await outside.close();
    const [sent, kept] = [rowsOf('brief').map(({ view }) => view), {}];
    expect(sent.map((view) => ({ ...Object.assign(kept, view) }))).toEqual(views);
    expect(sent.filter((view) => 'viewer' in view)).toHaveLength(1);
  });

  it('is not charged for starting, and is left to finish when the run ends', async () => {
    const command = `exec:sleep 1.5; while read -r _; do echo 0; done; echo done > ${path('done')}`;
    orThrow(
      await simulate({ ...quick, games: 1, bots: [command, 'random'] }, { decisionSeconds: 1 }),
    );
    expect(read('done')).toBe('done\n');
  });

  it.each([
    ['exit 3', /ended with exit status 3/],
    ['kill -s KILL $$', /ended with SIGKILL/],
    ['echo thinking', /printed "thinking", which is not JSON/],
    [`echo "{'type': 'fly'}"`, /not JSON\. In Python, print json\.dumps/],
    ["printf '0\\n0\\n'", /more than one line/],
    ['echo -1', /answered illegally: -1 is neither/],
    [`echo '{"type":"fly","player":"red"}'`, /illegally\. .* was \{"type":"fly","player":"red"\}/],
    ['true', /did not finish within 0.3 s\./],
  ])('that does `%s` is named, with a save and its last words', async (deed, cause) => {
    const pidFile = path('grandchild');
    const before = `sleep 99 & echo $! > ${pidFile}; read -r _; echo 0; read -r _; echo oops >&2`;
    const bots = [`exec:${before}; ${deed}; wait`, 'random'];
    const { left } = await simulate({ ...quick, bots }, { decisionSeconds: 0.3 });
    expect(left.message).toMatch(cause);
    expect(left.message).toMatch(/^The bot "exec:sleep.*\n.*\n {2}oops$/);
    expect(battle.toAct(orThrow(loadMatch(battle, left.details.save)).state)).toContain('red');
    expect(isRunning(read('grandchild').trim())).toBe(false);
  });

  it.each(['bot.py', './bot.py', 'python bot.py', 'python ./bots/mine.py'])(
    'that is named as "%s" is told of exec:',
    async (bot) => {
      const { left } = await simulate({ ...quick, bots: [bot, 'random'] });
      expect(left.message).toContain('write "exec:" and its command');
    },
  );

  it('that cannot be found stops even a league', async () => {
    const { left } = await league({ ...quick, bots: ['exec:./no-such-bot', 'random'] });
    expect(left.message).toMatch(/"exec:\.\/no-such-bot".*command was not found/);
    expect((await simulate({ ...quick, bots: ['exec: ', 'random'] })).left.message).toMatch(
      /a command/,
    );
  });

  it.each(['SIGINT', 'SIGKILL'])(
    'that hangs does not outlive a run ended by %s',
    async (signal) => {
      const command = `exec:trap '' TERM INT; sleep 99 & echo $! $$ > p; mv p ${signal}; wait`;
      const run = start('simulate', 'battle', '--workers', '1', '--bots', `${command},random`);
      await until(() => existsSync(path(signal)));
      const pids = read(signal).trim().split(' ');
      expect(pids.map(isRunning)).toEqual([true, true]);
      run.kill(signal);
      await run.ended;
      await expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
    },
  );

  it('is never started by a row, and its rows are not resumed by another command', async () => {
    const [bot, rows] = [`exec:${script('rowed')}`, path('rowed.csv')];
    const experiment = { ...quick, games: 1, bots: [bot, 'random'] };
    orThrow(await simulate(experiment, { rows }));
    expect((await playRow(rows, 0)).left.message).toMatch(/needs the bot "exec:/);
    expect(orThrow(await playRow(rows, 0, { bots: [bot] })).length).toBeGreaterThan(0);
    const other = { ...experiment, bots: [`${bot} --deep`, 'random'] };
    expect((await simulate(other, { rows, resume: true })).left.code).toBe('invalid-rows');
  });

  it('answers in `serve` only if it was on the command line', async () => {
    const bot = 'exec:while read -r _; do echo 0; done';
    const server = start('serve', '--bots', bot);
    const asks = [bot, 'exec:touch ran'].map((bot) => ({
      op: 'bot',
      game: 'g1',
      player: 'red',
      bot,
    }));
    const requests = [{ op: 'new', ruleset: 'battle' }, ...asks];
    server.stdin.end(requests.map((request) => JSON.stringify(request)).join('\n'));
    const replies = (await server.ended).stdout.trim().split('\n');
    expect(replies.map((line) => JSON.parse(line).ok)).toEqual([true, true, false]);
    expect(existsSync(path('ran'))).toBe(false);
  });
});

it('a comma ends a command in a list unless it is quoted or escaped', () => {
  const items = [`exec:a '1,2' "3,\\",4" 5\\,6`, "it's.mjs", '', "bob's.mjs", 'exec:b', 'random'];
  expect(list(items.join())).toEqual(items);
});

describe('in a league', () => {
  const rarely = 'seed % 400 === 0';
  async function forfeitsOf(name, bot) {
    const settings = { rows: path(`${name}.jsonl`), decisionSeconds: 0.5 };
    orThrow(await league({ ...quick, games: 20, bots: [bot, 'random'] }, settings));
    return rowsOf(`${name}.jsonl`).map(({ reason, winner, history }) => [reason, winner, history]);
  }

  it('a bot forfeits the same games however it fails, and the others are played', async () => {
    const thrown = await forfeitsOf('throws', botFile('throws', `if (${rarely}) throw 1`));
    const lost = thrown.filter(([reason]) => reason === 'forfeit').length;
    expect([thrown.length, lost > 0, lost < 10]).toEqual([20, true, true]);
    for (const [name, bot] of Object.entries({
      loops: botFile('loops', `while (${rarely});`),
      waits: botFile('waits', `if (${rarely}) return new Promise(() => {})`),
      crashes: `exec:${script('crashes', `if (request.${rarely}) process.exit(1)`)}`,
    })) {
      expect(await forfeitsOf(name, bot)).toEqual(thrown);
    }
  });
});
