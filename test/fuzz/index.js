// npm run fuzz -- [ruleset id...] [--runs N] [--seed S] [--only options,state,view,action,faces,save]
import { Command, InvalidArgumentError } from 'commander';
import { build } from 'esbuild';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { reportOf } from './report.js';

const SECONDS_EACH = 20;
const HANG_SECONDS = 6;
const HEAP_MB = 1024;

/** Seconds of CPU, which a busy machine does not stretch. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function wholeNumber(text) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

/** Bundles the worker from the source, since a test runner's loader would slow it several times. */
async function bundleWorker() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-fuzz-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'worker.cjs');
  const entryPoints = [fileURLToPath(new URL('worker.ts', import.meta.url))];
  const target = { platform: 'node', mainFields: ['module', 'main'] };
  await build({ entryPoints, outfile, bundle: true, sourcemap: true, ...target });
  return outfile;
}

const startWorker = (file, workerData) =>
  new Worker(file, {
    workerData,
    execArgv: ['--enable-source-maps'],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });

/** The result of one case. If `isLost`, the worker can run no more. */
function runCase(worker, seed) {
  const current = { seed, note: 'no input yet' };
  const deadline = cpuSeconds() + HANG_SECONDS;
  return new Promise((resolve) => {
    const finish = (result) => {
      clearInterval(watchdog);
      worker.off('message', listen).off('error', crash);
      resolve(result);
    };
    const lose = (problem) => finish({ ...current, kind: problem, problem, isLost: true });
    const listen = ({ progress, result }) =>
      progress ? Object.assign(current, progress) : finish(result);
    const crash = (error) => lose(`${current.call} crashes: ${error.message}`);
    const watchdog = setInterval(() => {
      if (cpuSeconds() > deadline) lose(`hang: ${HANG_SECONDS} s of CPU, last in ${current.call}`);
    }, 250);
    worker.on('message', listen).on('error', crash).postMessage(seed);
  });
}

async function fuzz(file, id, { runs, seed, only }) {
  const results = [];
  const end = cpuSeconds() + SECONDS_EACH;
  let worker = startWorker(file, { id, only });
  for (let next = seed; runs ? results.length < runs : cpuSeconds() < end; next++) {
    const result = await runCase(worker, next);
    if (result) results.push(result);
    if (!result?.isLost) continue;
    await worker.terminate();
    worker = startWorker(file, { id, only });
  }
  await worker.terminate();
  return results;
}

const command = new Command('npm run fuzz --')
  .argument('[ruleset...]', 'by default all')
  .option('--runs <n>', `cases for each ruleset (default: ${SECONDS_EACH} s of CPU)`, wholeNumber)
  .option('--seed <n>', 'the seed of the first case; the others count up', wholeNumber, 0)
  .option('--only <inputs>', 'such as options,state', (text) => text.split(','))
  .parse();

const file = await bundleWorker();
const [known] = await once(startWorker(file, {}), 'message');
const asked = { ids: command.args, targets: command.opts().only ?? [] };
for (const [sort, names] of Object.entries(asked)) {
  const unknown = names.find((name) => !known[sort].includes(name));
  if (unknown) command.error(`Unknown name "${unknown}". Expected: ${known[sort].join(', ')}.`);
}
for (const id of asked.ids.length > 0 ? asked.ids : known.ids) {
  const results = await fuzz(file, id, command.opts());
  console.log(reportOf(id, results));
  if (results.some(({ kind }) => kind)) process.exitCode = 1;
}
