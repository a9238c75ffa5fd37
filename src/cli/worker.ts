import type { Command } from 'commander';
import { once } from 'node:events';
import { startWorker } from '../adapters/queue/worker.js';
import { orThrow } from '../core/errors.js';
import { VERSION } from '../core/version.js';
import { list, workersOption } from './flags.js';
import { interruption } from './interruption.js';

interface Flags {
  readonly redis: string;
  readonly workers: number;
  readonly rulesets?: string[];
  readonly bots?: string[];
  readonly metrics?: string[];
}

/** Adds `sandtable worker`. */
export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('play the games that `simulate --redis` and `sweep --redis` send')
    .requiredOption('--redis <url>', 'the Redis server, such as redis://host:6379')
    .addOption(workersOption())
    .option('--rulesets <files>', 'the modules of your own rulesets, with commas', list)
    .option('--bots <files>', 'the modules of your own bots, or exec:COMMAND, with commas', list)
    .option('--metrics <files>', 'the modules of your own metrics, with commas', list)
    .action(async ({ redis, ...settings }: Flags) => {
      let isTroubled = false;
      const onNotice = (message: string): void => {
        isTroubled = true;
        console.error(message);
      };
      const worker = orThrow(await startWorker(redis, { ...settings, onNotice }));
      const stop = once(interruption(), 'abort');
      const state = isTroubled ? 'has started' : 'is listening for games';
      console.error(`Sandtable ${VERSION} ${state}. Ctrl-C stops it.`);
      await stop;
      await worker.close();
    });
}
