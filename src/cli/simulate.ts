import { InvalidArgumentError, Option, type Command } from 'commander';
import { map } from 'fp-ts/lib/Either.js';
import type { Sprt } from '../analysis/experiment.js';
import { namingFiles } from '../analysis/explain/command.js';
import { simulate } from '../analysis/simulate.js';
import { crossCheckOf, withCrossCheckFlags, type CrossCheckFlags } from './cross-check.js';
import { metricsOption } from './flags.js';
import { conduct, experimentOf, withRunFlags, type RunFlags } from './runs.js';
import { summaryText } from './summary-text.js';

interface Flags extends RunFlags, CrossCheckFlags {
  readonly sprt?: Sprt;
  readonly explain?: boolean;
  readonly metrics?: string;
}

function sprt(text: string): Sprt {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  const [elo0, elo1, alpha, beta] = numbers;
  const isSound = [2, 4].includes(numbers.length) && numbers.every(Number.isFinite);
  if (isSound && elo0 !== undefined && elo1 !== undefined) return { elo0, elo1, alpha, beta };
  throw new InvalidArgumentError('Expected elo0,elo1 or elo0,elo1,alpha,beta, such as 0,20.');
}

function sprtOption(): Option {
  const about =
    'stop once a sequential test tells whether the first of two bots leads by elo0 or by elo1; it sets --swap (default alpha and beta: 0.05; default --games: 100000)';
  return new Option('--sprt <elo0,elo1[,alpha,beta]>', about)
    .argParser(sprt)
    .conflicts('precision');
}

/** Adds `sandtable simulate`. */
export function addSimulate(program: Command): void {
  const about =
    'test whether the answer survives search in every seat, and each probe in each seat';
  withCrossCheckFlags(withRunFlags(program.command('simulate')), about)
    .description('play many games between bots, and report win rates with their intervals')
    .addOption(sprtOption())
    .option('--explain', 'say why: heat maps, units, the lead, stalls and typical games')
    .addOption(metricsOption())
    .action(async (ruleset: string, flags: Flags) => {
      const { sprt, explain, metrics } = flags;
      const extras = { sprt, explain, metrics, crossCheck: crossCheckOf(flags) };
      const experiment = { ...(await experimentOf(ruleset, flags)), ...extras };
      const named = map(namingFiles(flags.options ?? []));
      await conduct(flags, (settings) => simulate(experiment, settings).then(named), summaryText);
    });
}
