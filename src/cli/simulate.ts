import { Presets, SingleBar } from 'cli-progress';
import { InvalidArgumentError, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { simulate } from '../analysis/simulate.js';
import { orThrow } from '../core/errors.js';
import type { Seed } from '../core/random.js';
import { readOptions } from './options-file.js';
import { report } from './report.js';

interface Flags {
  readonly scenario?: string;
  readonly options?: string;
  readonly bots?: string[];
  readonly games: number;
  readonly seed: Seed;
  readonly workers?: number;
  readonly json?: boolean;
}

function count(text: string): number {
  if (/^\s*0*[1-9]\d*\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number above 0.');
}

/** A seed that is a number's own text is reported as that number. Both give the same games. */
function seed(text: string): Seed {
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

async function run(ruleset: string, flags: Flags): Promise<void> {
  const { scenario, bots, games, seed, workers = availableParallelism() } = flags;
  const options = flags.options === undefined ? undefined : await readOptions(flags.options);
  // The bar draws itself only if standard error is a terminal.
  const bar = new SingleBar(
    {
      format: '{bar} {value}/{total} games, {eta_formatted} left',
      clearOnComplete: true,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(games, 0);
  const result = await simulate(
    { ruleset, scenario, options, bots, games, seed },
    { workers, onProgress: (finished) => bar.update(finished) },
  ).finally(() => bar.stop());
  const summary = orThrow(result);
  console.log(flags.json ? JSON.stringify(summary, null, 2) : report(summary));
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('play many games between bots, and report win rates with their intervals')
    .argument('<ruleset>', 'its id, as `sandtable list` shows it')
    .option('--scenario <name>', "the scenario (default: the ruleset's first)")
    .option('--options <file>', 'a JSON file of options to lay over the scenario')
    .option(
      '--bots <names>',
      'heuristic or random for each player, with commas (default: all heuristic)',
      (text) => text.split(','),
    )
    .option('--games <count>', 'how many games', count, 1000)
    .option('--seed <seed>', 'a number or text; the results depend on it alone', seed, 1)
    .option('--workers <count>', 'how many threads (default: one for each core)', count)
    .option('--json', 'print JSON')
    .action(run);
}
