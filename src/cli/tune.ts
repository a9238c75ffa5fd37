import { InvalidArgumentError, type Command } from 'commander';
import { isRight } from 'fp-ts/lib/Either.js';
import { attempt } from '../analysis/attempt.js';
import type { TuneSummary } from '../analysis/tune/summary.js';
import type { Target } from '../analysis/tune/target.js';
import { tune } from '../analysis/tune/tune.js';
import { isToday } from '../analysis/tune/words.js';
import { throwRefusal, type RuleError } from '../core/errors.js';
import { crossCheckOf, withCrossCheckFlags, type CrossCheckFlags } from './cross-check.js';
import { fileEndingIn } from './flags.js';
import { readOptions } from './json-files.js';
import { checkWritable, writeOutput, type FileKind } from './output-files.js';
import { quoted } from './report-file.js';
import { conduct, withCrewFlags, withPlayFlags, type RunFlags } from './runs.js';
import { tuneText } from './tune-text.js';
import { valuesFor, varyOption, type Varied } from './vary.js';

interface Flags extends RunFlags, CrossCheckFlags {
  readonly vary: Varied;
  readonly target?: Target;
  readonly tolerance?: string;
  readonly out?: string;
}

/** Nothing tells an earlier result from options that someone typed, so no file is ever replaced. */
const NEW_FILE: FileKind = { name: 'empty', holds: () => false };

/** `0.6` or `60%`. It is `NaN` if the text is neither. */
function amountOf(text: string): number {
  const [, digits, sign] = /^\s*(\d+\.?\d*|\.\d+)\s*(%?)\s*$/.exec(text) ?? [];
  return Number(sign ? `${digits}e-2` : digits);
}

function target(text: string): Target {
  const [, word = '', name, amount] =
    /^\s*(\w+)\s*(?::\s*(.+?)\s*)?(?:=([^=]*))?$/.exec(text) ?? [];
  const [type, value] = [word.toLowerCase(), amountOf(amount ?? '')];
  if (type === 'even' && name === undefined && amount === undefined) return { type };
  if (type === 'score' && value <= 1) return { type, value, player: name };
  if (type === 'draws' && value <= 1 && name === undefined) return { type, value };
  if (type === 'length' && value > 0 && !amount?.includes('%')) {
    return { type, value, metric: name };
  }
  throw new InvalidArgumentError(
    'Expected even, score=60%, score:PLAYER=60%, draws=10%, length=80 (actions) or length:METRIC=12.',
  );
}

function tolerance(text: string): string {
  if (amountOf(text) > 0) return text;
  throw new InvalidArgumentError('Expected a number above 0, such as 0.05 or 5%.');
}

/** A percentage of a length is a share of that length. */
function toleranceOf({ tolerance, target }: Flags): number | undefined {
  if (tolerance === undefined) return undefined;
  const whole = target?.type === 'length' && tolerance.includes('%') ? target.value : 1;
  return whole * amountOf(tolerance);
}

/** The command that plays the confirming games again. */
function confirming(ruleset: string, flags: Flags, file: string | null, result: TuneSummary) {
  if (!result.confirmation) return undefined;
  const { scenario, games, seed } = result.confirmation;
  const bots = flags.bots?.flatMap((bot) => ['--bots', bot]) ?? [];
  const source = file ?? JSON.stringify(result.options);
  const options = source === '{}' ? [] : ['--options', source];
  const words = [ruleset, '--scenario', scenario, ...options, ...bots];
  const run = ['--games', `${games}`, '--seed', `${seed}`];
  return ['sandtable', 'simulate', ...[...words, ...run].map(quoted)].join(' ');
}

function optionsLines(result: TuneSummary, file: string | null): string[] {
  if (isToday(result.best)) return file === null ? [] : [`${file} has today's options, unchanged.`];
  const doubt = result.outcome === 'fixed' ? '' : 'That change is not a confirmed fix. ';
  return file === null
    ? [`${doubt}The options with the change are:`, `  ${JSON.stringify(result.options)}`]
    : [`${doubt}The options with the change are in ${file}.`];
}

function closingLines(result: TuneSummary, file: string | null, command?: string): string[] {
  const again = command ? ['To play the fresh games again:', `  ${command}`] : [];
  return [...optionsLines(result, file), ...again];
}

async function perform(ruleset: string, flags: Flags): Promise<void> {
  const { scenario, bots, games, seed, target, out } = flags;
  if (out !== undefined) await checkWritable(out, NEW_FILE);
  const game = { ruleset, scenario, options: await readOptions(flags.options), bots, games, seed };
  const vary = {};
  // One option at a time, since a refused value of another is no reason to misread a word.
  for (const one of flags.vary) Object.assign(vary, await valuesFor(game, new Map([one])));
  const tuning = {
    ...game,
    vary,
    target,
    tolerance: toleranceOf(flags),
    crossCheck: crossCheckOf(flags),
  };
  const written: { file: string | null; failure?: RuleError } = { file: null };
  const commandOf = (result: TuneSummary) => confirming(ruleset, flags, written.file, result);

  async function save(file: string, { options, stopped }: TuneSummary): Promise<void> {
    // A guess in a file would pass for a fix, and stand in the way of the next run.
    if (stopped === 'interrupted') return;
    const text = `${JSON.stringify(options, null, 2)}\n`;
    const done = await attempt(() => writeOutput(file, NEW_FILE, text));
    if (isRight(done)) written.file = file;
    else written.failure = done.left;
  }

  await conduct(
    flags,
    async (settings) => {
      const result = await tune(tuning, settings);
      if (isRight(result) && out !== undefined) await save(out, result.right);
      return result;
    },
    (result) => tuneText(result, closingLines(result, written.file, commandOf(result))),
    commandOf,
  );
  const { file, failure } = written;
  if (out !== undefined && file === null && !failure) {
    console.error(`${out} was not written, since the run was interrupted.`);
  }
  if (failure) {
    throwRefusal({ ...failure, message: `${failure.message} The result has the options.` });
  }
}

/** Adds `sandtable tune`. */
export function addTune(program: Command): void {
  const command = program
    .command('tune')
    .description('find the smallest change that makes a game even, and confirm it on fresh seeds')
    .addOption(varyOption().makeOptionMandatory())
    .option(
      '--target <target>',
      'even, score=60%, score:PLAYER=60%, draws=10%, length=80 (actions) or length:METRIC=12 (default: even)',
      target,
    )
    .option(
      '--tolerance <amount>',
      'how far from the target is near enough (default: 3%, or 10% of a length)',
      tolerance,
    )
    .option('--out <file>', 'write the options to a new .json file', fileEndingIn('.json'));
  const games =
    'the games of the confirmation, and the most for one setting in the search (default: by the tolerance; at 3%, 4500 to confirm and up to 9000 in the search)';
  withCrewFlags(withPlayFlags(command, games), 'stop the run');
  const about = 'test whether the setting that is found survives search and the probes';
  withCrossCheckFlags(command, about).action(perform);
}
