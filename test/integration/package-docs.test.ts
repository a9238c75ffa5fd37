import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { until } from '../cli/sandbox.js';
import { manifest } from '../package/manifest.js';
import { emptyProject, PEERS, run } from './package-app.js';
import { blocksIn, commandsIn, READERS_FILES, SAMPLES } from './package-samples.js';
import { startRedis } from './redis-server.js';

const app = emptyProject();
const programs = ['node_modules/.bin', 'venv/bin'].map((folder) => join(app.folder, folder));
const PATH = [...programs, process.env.PATH].join(delimiter);
let redisUrl;

/** Its samples build on each other, so they share a folder, as they do for a reader. */
const TUTORIAL = 'docs/your-own-bot.md';

/** A folder in the project for one sample, with the files that samples mention. */
function deskFor({ name, place, source }) {
  const desk = join(app.folder, place.startsWith(TUTORIAL) ? 'tutorial' : name);
  if (!existsSync(desk)) furnish(desk, source);
  const [, ownName] = /^(?:#|\/\/) ([\w-]+\.(?:py|mts))\n/.exec(source) ?? [];
  if (ownName) writeFileSync(join(desk, ownName), source);
  return desk;
}

function furnish(desk, source) {
  mkdirSync(desk);
  symlinkSync(join(app.folder, 'node_modules'), join(desk, 'node_modules'));
  cpSync(join(app.folder, 'node_modules/sandtable/examples'), join(desk, 'examples'), {
    recursive: true,
  });
  for (const [file, text] of Object.entries(READERS_FILES)) writeFileSync(join(desk, file), text);
  const game = source.includes('siege') ? 'siege' : 'battle-basic';
  cpSync(`test/fixtures/${game}.json`, join(desk, 'game.json'));
}

function runProgram(sample, program, file) {
  return run(deskFor(sample), program, [file], { PATH, REDIS_URL: redisUrl });
}

function runSource(sample, program, file) {
  const desk = deskFor(sample);
  writeFileSync(join(desk, file), sample.source);
  return run(desk, program, [file], { PATH, REDIS_URL: redisUrl });
}

/** A command as it is printed, but with few games and the test's own Redis. */
function scaledDown(command) {
  const local = command.replace(/^npx /, '').replace(/rediss?:\/\/\S+/g, redisUrl);
  // A later line may ask for a game of the rows by its number.
  const games = local.includes('--rows') ? 20 : 2;
  return local
    .replace(/ --games \d+/, '')
    .replace('learner.py train', '$& --updates 2')
    .replace(/sandtable (simulate|sweep|restrict|tune|league) \S+/, `$& --games ${games}`);
}

/** npm's commands would run these very tests, so they are only held against the manifest. */
function checkNpm(command) {
  const [, verb, ...rest] = command.split(/\s+/);
  const names = rest.filter((word) => !word.startsWith('-'));
  if (verb === 'install') {
    const known = rest.includes('--save-dev')
      ? manifest.devDependencies
      : manifest.peerDependencies;
    expect([manifest.name, ...Object.keys(known)]).toEqual(expect.arrayContaining(names));
  } else {
    expect(['ci', ...Object.keys(manifest.scripts)]).toContain(verb === 'run' ? names[0] : verb);
  }
}

/** The project has the Python package already, so these are only held against its folder and extras. */
function checkPip(command) {
  expect(command).toMatch(
    /^pip install (\.\/(node_modules\/sandtable\/)?python|"\.\/python\[(test,)?bench\]")$/,
  );
}

async function startWorker(desk, command) {
  const worker = app.launch('bash', [
    '-c',
    `cd "$0" && exec ../node_modules/.bin/${command}`,
    desk,
  ]);
  await until(() => worker.exitCode !== null || worker.output.stderr !== '');
  expect(worker.output.stderr).toContain('is listening');
  return worker;
}

/** With a socket for its input, Bash would read `~/.bashrc`, which may put another Python first. */
const BASH_FLAGS = ['--norc', '-o', 'pipefail', '-c'];

async function runCommands(sample) {
  const desk = deskFor(sample);
  const workers = [];
  for (const command of commandsIn(sample.source).map(scaledDown)) {
    if (command.startsWith('npm ')) checkNpm(command);
    else if (command.startsWith('pip ')) checkPip(command);
    else if (command.startsWith('sandtable worker')) workers.push(await startWorker(desk, command));
    else await run(desk, 'bash', [...BASH_FLAGS, command], { PATH });
  }
  for (const worker of workers) worker.kill('SIGINT');
  await Promise.all(workers.map(({ ended }) => ended));
}

/** How a block of each language is tried. Each throws if it fails. */
const TRIALS = {
  ts: (sample) => runProgram(sample, process.execPath, `../${sample.name}.mjs`),
  js: (sample) => runSource(sample, process.execPath, 'sample.mjs'),
  python: (sample) => runSource(sample, 'python3', 'sample.py'),
  sh: runCommands,
  json: ({ source }) => JSON.parse(source),
  jsonl: ({ source }) =>
    source
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
};

/** Drawings of boards, and what commands print. */
const NOT_CODE = 'text';

/** `browser.test.ts` builds this page and plays it in Chromium. */
const isWebPage = ({ place, language }) =>
  place.startsWith('docs/browser.md') && ['html', 'js'].includes(language);

const CODE = SAMPLES.filter((sample) => sample.language !== NOT_CODE && !isWebPage(sample));

describe('the code in the README and the docs', () => {
  beforeAll(async () => {
    await app.install(
      await app.pack(),
      ...PEERS,
      `@reduxjs/toolkit@${manifest.devDependencies['@reduxjs/toolkit']}`,
      `@types/node@${manifest.devDependencies['@types/node']}`,
      `typescript@${manifest.devDependencies.typescript}`,
    );
    await app.run('python3', '-m', 'venv', 'venv');
    await app.run(join(app.folder, 'venv/bin/pip'), 'install', './node_modules/sandtable/python');
    ({ url: redisUrl } = await startRedis(app.launch));
  });

  it('is found behind any fence', () => {
    const blocks = blocksIn('```\na\n```\n- item\n\n  ~~~js x\n  b\n  ~~~\n');
    expect(blocks).toEqual([
      { language: '', line: 1, source: 'a\n' },
      { language: 'js x', line: 6, source: 'b\n' },
    ]);
    expect(SAMPLES.length).toBeGreaterThan(40);
  });

  it('is all in languages that are tried', () => {
    const strays = CODE.filter(({ language }) => !TRIALS[language]);
    expect(strays.map(({ place }) => place)).toEqual([]);
  });

  it('compiles with strict types', async () => {
    const typed = SAMPLES.filter(({ language }) => language === 'ts');
    for (const { name, source } of typed) app.write(`${name}.mts`, source);
    const flags = '--strict --skipLibCheck --module nodenext --target es2022 --types node';
    const sources = typed.map(({ name }) => `${name}.mts`);
    expect(await app.run(resolve('node_modules/.bin/tsc'), ...flags.split(' '), ...sources)).toBe(
      '',
    );
  });

  for (const sample of CODE.filter(({ language }) => TRIALS[language])) {
    it(`works at ${sample.place}`, async () => {
      const trial = async () => void (await TRIALS[sample.language](sample));
      await expect(trial()).resolves.toBeUndefined();
    });
  }
});
