import type { Command } from 'commander';
import { simulate } from '../analysis/simulate.js';
import { conduct, experimentOf, withRunFlags, type RunFlags } from './runs.js';
import { summaryText } from './summary-text.js';

/** Adds `sandtable simulate`. */
export function addSimulate(program: Command): void {
  withRunFlags(program.command('simulate'))
    .description('play many games between bots, and report win rates with their intervals')
    .action(async (ruleset: string, flags: RunFlags) => {
      const experiment = await experimentOf(ruleset, flags);
      await conduct(flags, (settings) => simulate(experiment, settings), summaryText);
    });
}
