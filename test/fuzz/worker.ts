import { parentPort, workerData } from 'node:worker_threads';
import { rulesets } from '../../src/tools/rulesets.js';
import { fuzzerOf, targetOf } from './cases.js';
import { TARGETS } from './targets.js';

/* Runs cases off the main thread, which can then stop one that hangs or fills the memory. */

const targets = Object.keys(TARGETS);
const { id, only = targets } = workerData;

if (id) {
  Error.stackTraceLimit = 30;
  const run = fuzzerOf(rulesets[id], (progress) => parentPort.postMessage({ progress }));
  parentPort.on('message', (seed) =>
    parentPort.postMessage({ result: only.includes(targetOf(seed)) ? run(seed) : null }),
  );
} else {
  parentPort.postMessage({ ids: Object.keys(rulesets), targets });
}
