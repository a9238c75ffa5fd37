import { InvalidArgumentError, type Command } from 'commander';
import { isRight } from 'fp-ts/lib/Either.js';
import { dirname } from 'node:path';
import { conditionsCodec, type Condition, type Sweep } from '../analysis/experiment.js';
import { isPath, wholePath } from '../analysis/modules.js';
import { sweep } from '../analysis/simulate.js';
import { parseJson } from '../core/json-text.js';
import type { Json } from '../core/json.js';
import { readJson } from './json-files.js';
import { conduct, experimentOf, withRunFlags, type RunFlags } from './runs.js';
import { sweepText } from './sweep-text.js';

interface Flags extends RunFlags {
  readonly vary?: Sweep['vary'];
  readonly conditions?: string;
}

/** Values with commas between them: each is JSON, or else a word that needs no quotes. */
function valuesOf(text: string): Json[] {
  const whole = parseJson(`[${text}]`);
  if (isRight(whole) && text.trim() !== '') return whole.right as Json[];
  return text.split(',').map((piece) => {
    const json = parseJson(piece);
    if (isRight(json)) return json.right as Json;
    if (/^\s*[^\s"[{]/.test(piece)) return piece.trim();
    throw new InvalidArgumentError('Expected words or JSON values, with commas between them.');
  });
}

function variation(text: string, earlier: Sweep['vary'] = {}): Sweep['vary'] {
  const [, typed, values] = /^\s*\/?([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (values === undefined) {
    throw new InvalidArgumentError('Expected an option and its values, such as /turnLimit=20,40.');
  }
  const pointer = `/${typed}`;
  if (pointer in earlier) throw new InvalidArgumentError(`${pointer} is varied already.`);
  return { ...earlier, [pointer]: valuesOf(values) };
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
    .option(
      '--vary <pointer=values>',
      'values for an option or a table cell, such as /turnLimit=20,40; repeat it for every combination',
      variation,
    )
    .option('--conditions <file>', 'a JSON list of { name, options, scenario, bots }');
  withRunFlags(command).action(async (ruleset: string, flags: Flags) => {
    const experiment = {
      ...(await experimentOf(ruleset, flags)),
      vary: flags.vary,
      conditions:
        flags.conditions === undefined ? undefined : await readConditions(flags.conditions),
    };
    await conduct(flags, (settings) => sweep(experiment, settings), sweepText);
  });
}
