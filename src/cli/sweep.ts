import type { Command } from 'commander';
import { dirname } from 'node:path';
import { conditionsCodec, type Condition } from '../analysis/experiment.js';
import { isPath, wholePath } from '../analysis/modules.js';
import { sweep } from '../analysis/simulate.js';
import { crossCheckOf, withCrossCheckFlags, type CrossCheckFlags } from './cross-check.js';
import { files, metricsOption } from './flags.js';
import { readJson } from './json-files.js';
import { conduct, experimentOf, withRunFlags, type RunFlags } from './runs.js';
import { sweepText } from './sweep-text.js';
import { valuesFor, varyOption, type Varied } from './vary.js';

interface Flags extends RunFlags, CrossCheckFlags {
  readonly vary?: Varied;
  readonly conditions?: string[];
  readonly metrics?: string;
}

/** The paths of bots in the file start from its own folder. */
async function readConditions(path: string): Promise<Condition[]> {
  const conditions = await readJson(path, conditionsCodec, 'invalid-experiment');
  return conditions.map(({ bots, ...condition }) => ({
    ...condition,
    bots: bots?.map((bot) =>
      typeof bot === 'string' && isPath(bot) ? wholePath(bot, dirname(path)) : bot,
    ),
  }));
}

/** Adds `sandtable sweep`. */
export function addSweep(program: Command): void {
  const command = program
    .command('sweep')
    .description('simulate several conditions on the same seeds, and compare each with the first')
    .addOption(varyOption())
    .option(
      '--conditions <file>',
      'a JSON list of { name, options, scenario, bots }; repeat it to add more',
      files,
    );
  withCrossCheckFlags(
    withRunFlags(command).addOption(metricsOption()),
    'test whether the starred differences survive search in every seat',
  );
  command.action(async (ruleset: string, flags: Flags) => {
    const conditions =
      flags.conditions && (await Promise.all(flags.conditions.map(readConditions))).flat();
    for (const flag of ['scenario', 'bots'] as const) {
      if (flags[flag] !== undefined && conditions?.every((own) => own[flag] !== undefined)) {
        command.error(`error: --${flag} would have no effect: every condition has its own.`);
      }
    }
    const experiment = {
      ...(await experimentOf(ruleset, flags)),
      conditions,
      metrics: flags.metrics,
    };
    const vary = flags.vary && (await valuesFor(experiment, flags.vary));
    const whole = { ...experiment, vary, crossCheck: crossCheckOf(flags) };
    await conduct(flags, (settings) => sweep(whole, settings), sweepText);
  });
}
