import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { league, restrict, simulate, sweep, tune } from '../../dist/analysis.js';
import { orThrow } from '../../dist/index.js';
import { redisQueue, startWorker } from '../../dist/queue.js';
import { sandbox, until } from '../cli/sandbox.js';
import { listening, PASSWORD, startRedis, urlAt } from './redis-server.js';

const { launch, path, read, sandtable, start, write } = sandbox();
const quick = { ruleset: 'battle', bots: ['random', 'random'], options: { turnLimit: 2 }, seed: 1 };
const workers = [];
let url, redis;

async function addWorker(settings = {}) {
  workers.push(orThrow(await startWorker(url, { onNotice() {}, ...settings })));
}

const queued = () => ({ runner: redisQueue(url, { onNotice() {} }) });

/** Keys of jobs and leases, which both hold the id of a run. */
const leftovers = () => redis.keys('*-*-*-*-*');

const botSource = (name, before = '') => `import fs from 'node:fs';
  export default { name: '${name}', choose({ actions, seed }) { ${before}; return actions[seed % actions.length]; } };`;

beforeAll(async () => {
  ({ url } = await startRedis(launch));
  redis = new Redis(url);
});
afterEach(() => Promise.all(workers.splice(0).map((worker) => worker.close())));
afterAll(() => redis.disconnect());

describe('a run through Redis', () => {
  it('equals the local one, beside another run, and leaves no job behind', async () => {
    await addWorker({ workers: 2 });
    const first = { ...quick, games: 1000, precision: 0.03 };
    const second = { ...quick, games: 12, swap: true, vary: { '/turnLimit': [1, 3] } };
    const results = await Promise.all([
      simulate(first, queued()),
      sweep(second, { ...queued(), rows: path('far.csv') }),
    ]);
    expect(results.map(orThrow)).toEqual(
      [await simulate(first), await sweep(second, { rows: path('near.csv') })].map(orThrow),
    );
    expect(results[0].right.stopped).toBe('precision');
    expect(read('far.csv')).toBe(read('near.csv'));
    await expect.poll(leftovers, { timeout: 30_000 }).toEqual([]);
  });

  it('gives the local tuning', async () => {
    await addWorker({ workers: 2 });
    const tuning = {
      ...quick,
      games: 30,
      options: { turnLimit: 1 },
      vary: { '/turnLimit': [2, 3] },
    };
    const wanted = { ...tuning, target: { type: 'length', value: 20 } };
    expect(orThrow(await tune(wanted, queued()))).toEqual(orThrow(await tune(wanted)));
    await expect.poll(leftovers, { timeout: 30_000 }).toEqual([]);
  });

  it('gives the local cross-check and the local restricted play', async () => {
    await addWorker();
    const game = { ruleset: 'objective-zones', games: 3 };
    const checked = { ...game, crossCheck: { bot: 'search:2' } };
    expect(orThrow(await simulate(checked, queued()))).toEqual(orThrow(await simulate(checked)));
    const restricted = { ...game, actions: ['fire'], units: ['infantry'] };
    expect(orThrow(await restrict(restricted, queued()))).toEqual(
      orThrow(await restrict(restricted)),
    );
  });

  it('is explained as the local one is, with metrics only from a worker that was given them', async () => {
    const metrics = write(
      'metrics.mjs',
      'export default ({ events }) => ({ all: events.length });',
    );
    const experiment = { ruleset: 'battle', games: 6, explain: true, metrics };
    await addWorker({ metrics: [write('other.mjs', 'export default () => ({ all: 0 });')] });
    const { left } = await simulate(experiment, queued());
    expect(left.message).toMatch(/no module of metrics with the text of the run's "metrics.mjs"/);
    await workers.pop().close();
    await addWorker({ metrics: [metrics] });
    const [far, near] = [await simulate(experiment, queued()), await simulate(experiment)];
    expect(JSON.stringify(orThrow(far))).toBe(JSON.stringify(orThrow(near)));
    expect(far.right.explanation.typical[0].frames).toHaveLength(4);
    const inline = await simulate({ ...experiment, metrics: () => ({}) }, queued());
    expect(inline.left.message).toMatch(/Workers cannot be sent a metrics function/);
  });

  it.each([
    ['no story', {}],
    ['a story of no players', { story: { sides: [], looks: [] } }],
  ])('refuses to explain a game that comes back with %s', async (_, story) => {
    const figures = { metrics: {}, offered: {}, taken: {} };
    const record = { winners: [], reason: 'x', actions: 1, history: 'h', ...figures, ...story };
    const connection = new Redis(url, { maxRetriesPerRequest: null });
    const answer = async () => ({ records: [record], failure: null, milliseconds: 1 });
    const faulty = new Worker('sandtable', answer, { connection });
    const { left } = await simulate({ ...quick, games: 1, explain: true }, queued());
    await faulty.close();
    connection.disconnect();
    expect(left.message).toMatch(/A worker sent a bad result/);
  });

  it('is played by a command only on a worker that was given it', async () => {
    const command = `exec:echo >> ${path('ran')}; while read -r _; do echo 0; done`;
    const experiment = { ...quick, games: 4, bots: [command, 'random'] };
    await addWorker();
    expect((await simulate(experiment, queued())).left.message).toMatch(/has no bot "exec:/);
    expect(existsSync(path('ran'))).toBe(false);
    await workers.pop().close();
    await addWorker({ bots: [command] });
    expect(orThrow(await simulate(experiment, queued()))).toEqual(
      orThrow(await simulate(experiment)),
    );
  });

  it('gives the local league, forfeits and all, and the local sequential test', async () => {
    const flaky = write('flaky.mjs', botSource('flaky', 'if (seed % 20 === 0) throw 1'));
    await addWorker({ bots: [flaky] });
    const entrants = { ...quick, bots: [flaky, 'random', 'random'], games: 6 };
    const summary = orThrow(await league(entrants, queued()));
    expect(summary).toEqual(orThrow(await league(entrants)));
    expect(summary.bots.find(({ name }) => name === 'flaky').forfeits).toBeGreaterThan(0);

    const duel = { ...quick, sprt: { elo0: 0, elo1: 100 } };
    const tested = orThrow(await simulate(duel, queued()));
    expect(tested).toEqual({ ...orThrow(await simulate(duel)), stopped: 'sprt' });
  });

  it('says that no worker listens, and survives one that is killed in mid-batch', async () => {
    const stall = `if (fs.existsSync('stall')) { fs.writeFileSync('stalled', ''); for (;;); }`;
    write('bot.mjs', botSource('mine', stall));
    write('short.json', '{ "turnLimit": 2 }');
    const command =
      'simulate battle --options short.json --bots ./bot.mjs,random --games 30 --seed 1 --json';
    const local = await sandtable(...command.split(' '));

    write('stall', '');
    const run = start(...command.split(' '), '--redis', url, '--report', 'page.html');
    await until(() => run.output.stderr.includes('No worker is listening'));
    const doomed = start('worker', '--redis', url, '--workers', '1', '--bots', 'bot.mjs');
    await until(() => existsSync(path('stalled')));
    doomed.kill('SIGKILL');
    rmSync(path('stall'));
    await addWorker({ bots: [path('bot.mjs')] });

    const { status, stdout, stderr } = await run.ended;
    expect([status, stdout]).toEqual([0, local.stdout]);
    expect(stderr + doomed.output.stderr + read('page.html')).not.toContain(PASSWORD);
  });

  it('hands back the batch of a worker that is stopped politely', async () => {
    const before = `if (fs.existsSync('hold')) { fs.writeFileSync('held', ''); for (;;); }`;
    const bot = write('polite.mjs', botSource('polite', before));
    write('hold', '');
    const experiment = { ...quick, bots: [bot, 'random'], games: 4 };
    const leaving = start('worker', '--redis', url, '--workers', '1', '--bots', bot);
    const run = simulate(experiment, queued());
    await until(() => existsSync(path('held')));
    leaving.kill('SIGINT');
    expect((await leaving.ended).status).toBe(130);
    await addWorker({ bots: [bot] });
    expect(orThrow(await run)).toEqual(orThrow(await simulate(experiment)));
  });

  it("reports a bot's failure as a local run does", async () => {
    const bot = write('frail.mjs', botSource('frail', "if (seed % 200 === 0) throw 'tired'"));
    await addWorker({ workers: 2, bots: [bot] });
    const experiment = { ...quick, bots: [bot, 'random'], games: 200 };
    const { left } = await simulate(experiment, queued());
    expect(left.message).toMatch(/"frail".*tired/);
    expect(left).toEqual((await simulate(experiment)).left);
    await expect.poll(leftovers, { timeout: 30_000 }).toEqual([]);
  });

  it("resumes with its secret seed, unless a module that the workers' bot imports has changed", async () => {
    const bot = write('outer.mjs', "export { default } from './inner.mjs';");
    write('inner.mjs', botSource('inner'));
    const experiment = { ...quick, seed: undefined, bots: [bot, 'random'] };
    const resume = (games) =>
      simulate({ ...experiment, games }, { ...queued(), rows: path('own.csv'), resume: true });
    await addWorker({ bots: [bot] });
    const { seed } = orThrow(await resume(3));
    expect(await resume(5)).toEqual(await simulate({ ...experiment, games: 5, seed }));
    await workers.pop().close();
    write('inner.mjs', botSource('inner', 'seed++'));
    await addWorker({ bots: [bot] });
    expect((await resume(7)).left.message).toMatch(/from an experiment that differs/);
  });

  it('takes its jobs away when it is interrupted', async () => {
    await addWorker();
    const controller = new AbortController();
    const settings = { signal: controller.signal, onProgress: () => controller.abort() };
    const summary = orThrow(await simulate(quick, { ...queued(), ...settings }));
    expect(summary.stopped).toBe('interrupted');
    await expect.poll(leftovers, { timeout: 30_000 }).toEqual([]);
  });
});

describe('a worker', () => {
  it("plays a user's bot only from its own copy, if that is the same", async () => {
    const experiment = { ...quick, bots: [write('a.mjs', botSource('mine')), 'random'], games: 2 };
    await addWorker();
    expect((await simulate(experiment, queued())).left.message).toMatch(/no bot "mine".*--bots/);
    await workers.pop().close();
    await addWorker({ bots: [write('b.mjs', botSource('mine', 'seed++'))] });
    expect((await simulate(experiment, queued())).left.message).toMatch(/"mine" differs/);
  });

  it('does not play a module that was edited after it started', async () => {
    const experiment = { ...quick, bots: [write('c.mjs', botSource('mine')), 'random'], games: 2 };
    await addWorker({ bots: [write('d.mjs', botSource('mine'))] });
    write('d.mjs', botSource('mine', 'seed++'));
    expect((await simulate(experiment, queued())).left.message).toMatch(/d\.mjs has changed/);
  });

  it('does not play the old text of a module that the bot imports', async () => {
    const bot = write('front.mjs', "export { default } from './back.mjs';");
    write('back.mjs', botSource('mine'));
    const experiment = { ...quick, bots: [bot, 'random'], games: 2 };
    await addWorker({ bots: [bot] });
    orThrow(await simulate(experiment, queued()));
    write('back.mjs', botSource('mine', 'if (seed === 1) seed++'));
    expect((await simulate(experiment, queued())).left.message).toMatch(/"mine" differs.*imports/);
  });

  it('is found out if it holds old data, though not for a bot that never repeats', async () => {
    const data = JSON.stringify(write('weight.txt', '0'));
    const source = `${botSource('mine', 'seed += weight')} const weight = +fs.readFileSync(${data});`;
    const wild = botSource('wild', 'seed = Math.floor(Math.random() * 1e9)');
    const bots = [write('tuned.mjs', source), write('wild.mjs', wild)];
    const runOf = (bot) => simulate({ ...quick, bots: [bot, 'random'], games: 3 }, queued());
    await addWorker({ bots });
    orThrow(await runOf(bots[0]));
    write('weight.txt', '1');
    expect((await runOf(bots[0])).left.message).toMatch(/Game 0 plays differently/);
    expect(orThrow(await runOf(bots[1])).games).toBe(3);
  });

  it('refuses a job of another version', async () => {
    await addWorker();
    const queue = new Queue('sandtable', { connection: redis });
    const { id } = await queue.add('batch', { version: '0.0.1' });
    await until(async () => (await queue.getJobState(id)) === 'failed');
    expect((await queue.getJob(id)).failedReason).toMatch(/the job is from version "0\.0\.1"/);
    await queue.remove(id);
  });
});

describe('a server that fails', () => {
  it('is named without its password, if it refuses that, is silent, or goes away', async () => {
    const sockets = [];
    const silent = createServer((socket) => sockets.push(socket));
    const passing = await startRedis(launch);
    const runAt = (at, onNotice) => simulate(quick, { runner: redisQueue(at, { onNotice }) });
    const [wrong, unanswered, lost] = await Promise.all([
      startWorker(urlAt(new URL(url).port, `not-${PASSWORD}`)),
      runAt(urlAt(await listening(silent))),
      runAt(passing.url, () => passing.server.kill('SIGKILL')),
    ]);
    for (const socket of sockets) socket.destroy();
    silent.close();
    expect(wrong.left.message).toMatch(/Cannot reach Redis at 127\.0\.0\.1:\d+: WRONGPASS/);
    expect(unanswered.left.message).toMatch(/Cannot reach Redis.*no answer/);
    expect(lost.left.message).toMatch(/Redis at 127\.0\.0\.1:\d+ failed/);
    expect(JSON.stringify([wrong, unanswered, lost])).not.toContain(PASSWORD);
  });
});
