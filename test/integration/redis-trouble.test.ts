import { Redis } from 'ioredis';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { simulate } from '../../dist/analysis.js';
import { orThrow } from '../../dist/index.js';
import { redisQueue, startWorker } from '../../dist/queue.js';
import { sandbox, until } from '../cli/sandbox.js';
import { listening, PASSWORD, startRedis, urlAt } from './redis-server.js';

const { launch, path, start, write } = sandbox();
const quick = {
  ruleset: 'battle',
  bots: ['random', 'random'],
  options: { turnLimit: 1 },
  games: 3,
};

/** A server of the test's own, and a client with all rights. */
async function ownServer() {
  const { server, url } = await startRedis(launch);
  const admin = new Redis(url);
  await admin.acl('SETUSER', 'admin', 'on', '>admin', '~*', '+@all');
  await admin.auth('admin', 'admin');
  onTestFinished(() => {
    admin.disconnect();
    server.kill('SIGKILL');
  });
  const run = (experiment, settings) =>
    simulate(experiment, { runner: redisQueue(url, { onNotice() {} }), ...settings });
  return { url, admin, run };
}

async function addWorker(url, settings) {
  const notices = [];
  const onNotice = (message) => notices.push(message);
  const worker = orThrow(await startWorker(url, { onNotice, ...settings }));
  onTestFinished(() => worker.close());
  return notices;
}

describe('a bot that never returns', () => {
  const stuck = (name) =>
    write(
      `${name}.mjs`,
      `import fs from 'node:fs';
      export default { name: '${name}', choose() { fs.writeFileSync(${JSON.stringify(path(name))}, ''); for (;;); } };`,
    );

  it('stops its run with a save, and leaves the worker free', async () => {
    const { url, run } = await ownServer();
    const bots = ['random', stuck('stuck')];
    await addWorker(url, { bots: bots.slice(1) });
    const { left } = await run({ ...quick, bots, seed: 7, games: 50 }, { decisionSeconds: 3 });
    expect(left.message).toMatch(/"stuck", playing blue with seed 7\/0, in game 0 did not finish/);
    expect(left.details.save).toEqual(expect.any(String));
    expect(await run(quick)).toEqual(await simulate(quick));
  });

  it('is dropped as soon as its run is interrupted', async () => {
    const { url, admin, run } = await ownServer();
    const bots = ['random', stuck('left')];
    await addWorker(url, { bots: bots.slice(1) });
    const controller = new AbortController();
    const running = run({ ...quick, bots }, { decisionSeconds: 1e6, signal: controller.signal });
    await until(() => existsSync(path('left')));
    controller.abort();
    expect((await running).left.code).toBe('interrupted');
    expect(await run(quick)).toEqual(await simulate(quick));
    await expect.poll(() => admin.keys('*-*-*-*-*'), { timeout: 30_000 }).toEqual([]);
  });
});

async function followSilentServer(admin) {
  const silent = createServer((socket) => socket.resume().on('error', () => undefined));
  onTestFinished(() => void silent.close());
  await admin.replicaof('127.0.0.1', await listening(silent));
}

async function failToSave(admin) {
  mkdirSync(path('dump.rdb'));
  await admin.config('SET', 'save', '3600 1');
  await admin.bgsave();
  await until(async () => (await admin.info()).includes('rdb_last_bgsave_status:err'));
  rmSync(path('dump.rdb'), { recursive: true });
}

const rights = (rule) => (admin) => admin.acl('SETUSER', 'default', rule);
const setting = (name, value) => (admin) => admin.config('SET', name, value);

const TROUBLES = [
  ['is full', /OOM/, setting('maxmemory', 1), setting('maxmemory', 0)],
  ['is a replica', /READONLY/, followSilentServer, (admin) => admin.replicaof('NO', 'ONE')],
  ['cannot save', /MISCONF/, failToSave, setting('save', '')],
  ['forbids writing', /NOPERM|can't run this command/, rights('-@write'), rights('+@all')],
  ['forbids scripts', /NOPERM/, rights('-@scripting'), rights('+@all')],
];

describe('a server that refuses writes', () => {
  it.each(TROUBLES)('stops runs and rests workers while it %s', async (_, cause, spoil, mend) => {
    const { url, admin, run } = await ownServer();
    const early = await addWorker(url);
    await spoil(admin);
    const late = start('worker', '--redis', url, '--workers', '1');
    await until(() => late.output.stderr.includes('Ctrl-C') && early.length > 0);
    expect(late.output.stderr).toMatch(cause);
    expect(late.output.stderr).not.toContain('listening');
    expect(early[0]).toMatch(cause);

    await admin.config('RESETSTAT');
    expect((await run(quick)).left.message).toMatch(cause);
    const stat = async (name) => Number(new RegExp(`${name}:(\\d+)`).exec(await admin.info())[1]);
    await until(async () => (await stat('total_connections_received')) >= 4);
    expect(await stat('total_error_replies')).toBeLessThan(100);

    await mend(admin);
    await until(() => [early.at(-1), late.output.stderr].every((text) => /serves/.test(text)));
    expect(await run(quick)).toEqual(await simulate(quick));
    late.kill('SIGINT');
    expect((await late.ended).status).toBe(130);
  });

  it('stops a run that is under way', async () => {
    const { url, admin, run } = await ownServer();
    await addWorker(url);
    const onProgress = () => void admin.config('SET', 'maxmemory', 1);
    const { left } = await run({ ...quick, games: 1e6 }, { onProgress });
    expect(left.message).toMatch(/Redis at 127\.0\.0\.1:\d+ failed: OOM/);
  });
});

describe('a URL', () => {
  it('with REDISS in capitals opens with a TLS handshake, not the password', async () => {
    const server = createServer();
    const starting = startWorker(urlAt(await listening(server)).replace('redis', 'REDISS'));
    const [socket] = await once(server, 'connection');
    const [bytes] = await once(socket, 'data');
    socket.destroy();
    server.close();
    expect([bytes[0], bytes.includes(PASSWORD)]).toEqual([0x16, false]);
    expect((await starting).left.message).toMatch(/Cannot reach Redis/);
  });

  it('with a database that the server lacks is refused', async () => {
    const { url } = await ownServer();
    expect((await startWorker(`${url}/99`)).left.message).toMatch(/DB index is out of range/);
  });
});
