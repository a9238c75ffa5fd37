import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { entryPoints, manifest } from '../package/manifest.js';
import { emptyProject, LOWEST_PEERS, PEERS } from './package-app.js';
import { startRedis } from './redis-server.js';

const app = emptyProject();
const installed = join(app.folder, 'node_modules/sandtable');
const tool = (name, ...args) => app.run(resolve('node_modules/.bin', name), ...args);
const sandtable = async (line) =>
  JSON.parse(await app.run('node_modules/.bin/sandtable', ...line.split(' '), '--json'));
let tarball, files;

const LOADERS = {
  import: (name) => `await import('${name}')`,
  require: (name) => `require('${name}')`,
};

/** Runs a script in plain Node. Like early releases of Node 20, it cannot `require` an ES module. */
function script(way, source) {
  const flags = ['--no-experimental-require-module'].filter((flag) =>
    process.allowedNodeEnvironmentFlags.has(flag),
  );
  const type = way === 'import' ? 'module' : 'commonjs';
  return app.run(process.execPath, ...flags, `--input-type=${type}`, '-e', source);
}

async function exportsOf(way, names) {
  const lists = names.map((name) => `Object.keys(${LOADERS[way](name)}).sort()`);
  return JSON.parse(await script(way, `console.log(JSON.stringify([${lists}]))`));
}

async function expectToLoad(names) {
  const imported = await exportsOf('import', names);
  expect(imported.filter((list) => list.length === 0)).toEqual([]);
  expect(await exportsOf('require', names)).toEqual(imported);
}

const USE = `
  import { orThrow } from 'sandtable';
  import { battle } from 'sandtable/battle';
  const state = orThrow(battle.setup({ period: 'basic' }, 1));
  // @ts-expect-error The types are really there.
  battle.apply(state, { type: 'fly', player: 'red' });`;

const TYPED_BY_PEERS = ['sandtable/testing', 'sandtable/boardgameio'];

const RESOLUTIONS = [
  ['node16', 'node16', ['use.mts', 'use.cts']],
  ['bundler', 'esnext', ['use.ts']],
];

function compile(names, [resolution, module, sources], ...more) {
  const imports = names.map((name, index) => `export * as entry${index} from '${name}';`);
  for (const source of sources) app.write(source, imports.join('\n') + USE);
  const flags = `--strict --noEmit --target es2022 --module ${module} --moduleResolution ${resolution}`;
  return tool('tsc', ...flags.split(' '), ...more, ...sources);
}

beforeAll(async () => {
  tarball = await app.pack();
  await app.install(tarball);
  files = (await app.run('tar', '-tzf', tarball)).trim().replaceAll('package/', '').split('\n');
});

describe('the tarball', () => {
  it('holds the build, the docs, the examples and the Python package, and nothing else', () => {
    const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
    const wanted = ['README.md', 'LICENSE', 'NOTICE', 'CHANGELOG.md', 'package.json'];
    expect(files).toEqual(
      expect.arrayContaining([...wanted, ...pages.map((name) => `docs/${name}`)]),
    );
    const expected =
      /^(dist\/[\w-]+\.(c?js|(d-[\w-]+\.)?d\.c?ts)|docs\/[\w-]+\.(md|svg|png)|examples\/[\w/-]+\.(js|(tmj\.)?json|png|py|html|css)|python\/(pyproject\.toml|src\/sandtable\/(\w+\.py|py\.typed)))$/;
    expect(files.filter((file) => !wanted.includes(file) && !expected.test(file))).toEqual([]);
  });

  it('names neither the registry nor the folder that it was built with', async () => {
    const { host } = new URL(await app.run('npm', 'config', 'get', 'registry'));
    const tells = (text) =>
      text.includes(host) || text.includes(`${resolve('.')}/`) || /^\/\/ \.\.\//m.test(text);
    expect(files.filter((file) => tells(readFileSync(join(installed, file), 'utf8')))).toEqual([]);
  });

  it('satisfies publint', async () => {
    expect(await tool('publint', 'run', tarball, '--strict')).toContain('All good!');
  });

  it('satisfies arethetypeswrong', async () => {
    expect(await tool('attw', tarball, '--no-definitely-typed')).toContain('No problems found');
  });
});

describe('the package in an empty project', () => {
  const standAlone = entryPoints.filter((name) => name !== 'sandtable/testing');

  it('brings none of its optional peers', () => {
    const peers = Object.keys(manifest.peerDependencies);
    expect(peers.filter((name) => existsSync(join(installed, '..', name)))).toEqual([]);
  });

  it('gives the same exports by import and by require', () => expectToLoad(standAlone));

  it.each(Object.keys(LOADERS))('says by %s that its tests need fast-check', async (way) => {
    const loading = script(way, LOADERS[way]('sandtable/testing'));
    await expect(loading).rejects.toThrow(/Cannot find (package|module) 'fast-check'/);
  });

  it.each(RESOLUTIONS)('has sound types under %s', async (...resolution) => {
    const names = entryPoints.filter((name) => !TYPED_BY_PEERS.includes(name));
    expect(await compile(names, resolution)).toBe('');
  });

  it('compiles a name that is a string, and none that is misspelt', async () => {
    cpSync('test/integration/typed-names.sample.ts', join(app.folder, 'names.mts'));
    const flags = '--strict --noEmit --skipLibCheck --target es2022 --module node16';
    expect(await tool('tsc', ...flags.split(' '), 'names.mts')).toBe('');
  });

  it.each(Object.keys(LOADERS))('runs on two worker threads by %s', async (way) => {
    const name = way === 'import' ? 'threads.mjs' : 'threads.cjs';
    const source = `const { simulate } = ${LOADERS[way]('sandtable/analysis')};
      simulate({ ruleset: 'battle', games: 2, options: { turnLimit: 1 } }, { workers: 2 })
        .then(({ right }) => console.log(right.draws));`;
    app.write(name, source);
    expect(await app.run(process.execPath, name)).toBe('2\n');
  });

  it('runs the command with two workers, to the same result as with one', async () => {
    const line = 'simulate battle --bots heuristic,random --games 8 --workers';
    const summary = await sandtable(`${line} 2`);
    expect(summary.games).toBe(8);
    expect(summary).toEqual(await sandtable(`${line} 1`));
  });

  it('runs a copy of the example game, which search wins', async () => {
    cpSync(join(installed, 'examples'), join(app.folder, 'mine'), { recursive: true });
    const { players } = await sandtable(
      'simulate ./mine/waterloo.js --bots search:30,random --games 12 --workers 2',
    );
    expect(players[0].score).toBeGreaterThan(0.8);
  });
});

describe('the package with its optional peers', () => {
  beforeAll(() => app.install(...PEERS));

  it('gives the same exports by import and by require', () => expectToLoad(entryPoints));

  it('tests a ruleset from CommonJS', async () => {
    const source = `const { arsouf } = require('sandtable/battlegames');
      require('sandtable/testing').checkContract(arsouf, { games: 1, maxActions: 2 });
      console.log('kept');`;
    expect(await script('require', source)).toBe('kept\n');
  });

  // The peers' own declarations are not ours to check.
  it.each(RESOLUTIONS)('has types for every entry point under %s', async (...resolution) => {
    expect(await compile(entryPoints, resolution, '--skipLibCheck')).toBe('');
  });
});

describe('the package with the lowest version of each peer', () => {
  beforeAll(() => app.install(...LOWEST_PEERS));

  it('has those versions', () => {
    const versions = Object.keys(manifest.peerDependencies).map((name) => {
      const { version } = JSON.parse(readFileSync(join(installed, '..', name, 'package.json')));
      return `${name}@${version}`;
    });
    expect(versions).toEqual(LOWEST_PEERS);
  });

  it.each(Object.keys(LOADERS))('plays through Redis by %s, after a refusal', async (way) => {
    const { url } = await startRedis(app.launch);
    const name = way === 'import' ? 'queue.mjs' : 'queue.cjs';
    const source = `const { simulate } = ${LOADERS[way]('sandtable/analysis')};
      const { redisQueue, startWorker } = ${LOADERS[way]('sandtable/queue')};
      const { Redis } = ${LOADERS[way]('ioredis')};
      (async () => {
        const admin = new Redis('${url}');
        await admin.config('SET', 'maxmemory', 1);
        const worker = await startWorker('${url}', { onNotice: console.log });
        await admin.config('SET', 'maxmemory', 0);
        const experiment = { ruleset: 'battle', games: 2, options: { turnLimit: 1 } };
        const { right } = await simulate(experiment, { runner: redisQueue('${url}') });
        console.log(right.draws, 'draws');
        await worker.right.close();
        admin.disconnect();
      })();`;
    app.write(name, source);
    expect(await app.run(process.execPath, name)).toMatch(/OOM.*^2 draws/ms);
  });

  it.each(Object.keys(LOADERS))('tests a ruleset by %s', async (way) => {
    const source = `const { battle } = ${LOADERS[way]('sandtable/battle')};
      const { checkContract } = ${LOADERS[way]('sandtable/testing')};
      checkContract(battle, { games: 1, maxActions: 2 });
      console.log('kept');`;
    expect(await script(way, source)).toBe('kept\n');
  });

  it('plays a game on a boardgame.io server', async () => {
    const example = join(installed, 'examples/boardgameio/match.js');
    expect(await app.run(process.execPath, example)).toMatch(/The game ends/);
  });
});
