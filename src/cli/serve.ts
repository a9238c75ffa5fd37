import { InvalidArgumentError, type Command } from 'commander';
import { serve } from '../adapters/serve/serve.js';
import type { Library } from '../adapters/serve/session.js';
import { restCommands } from '../analysis/exec/commands.js';
import { builtInBot } from '../analysis/find-bot.js';
import { knownToolkits, loadOwnCode, type OwnCode } from '../analysis/own-code.js';
import { VERSION } from '../core/version.js';
import { count, list } from './flags.js';
import { print } from './output.js';

const MEGABYTE = 1024 * 1024;
/** Node cannot hold a string of 512 MB. */
const MOST_MEGABYTES = 500;

interface Flags {
  readonly rulesets?: string[];
  readonly bots?: string[];
  readonly maxLine: number;
}

function megabytes(text: string): number {
  if (count(text) <= MOST_MEGABYTES) return count(text);
  throw new InvalidArgumentError(`Expected ${MOST_MEGABYTES} at most.`);
}

function libraryOf(own: OwnCode): Library {
  return {
    version: VERSION,
    toolkits: knownToolkits(own),
    own: { rulesets: [...own.rulesets.keys()], bots: [...own.bots.keys()] },
    bot: (name) => (own.bots.get(name) ?? builtInBot(name)).value,
  };
}

/** Adds `sandtable serve`. */
export function addServe(program: Command): void {
  program
    .command('serve')
    .description('referee games for another program, in JSON lines on standard input and output')
    .option('--rulesets <files>', 'the modules of your own rulesets, with commas', list)
    .option('--bots <files>', 'the modules of your own bots, or exec:COMMAND, with commas', list)
    .option('--max-line <megabytes>', 'the longest request', megabytes, 32)
    .action(async ({ rulesets, bots, maxLine }: Flags) => {
      const library = libraryOf(await loadOwnCode(rulesets, bots));
      // A user's code may fail later, in a timer or a promise, where no request is there to refuse.
      process.on('uncaughtException', (error) => console.error(error));

      for await (const reply of serve(process.stdin, library, maxLine * MEGABYTE)) {
        if (!(await print(reply))) break;
      }
      await restCommands();
    });
}
