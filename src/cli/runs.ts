import { Presets, SingleBar } from 'cli-progress';
import { InvalidArgumentError, type Command } from 'commander';
import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import { redisQueue } from '../adapters/queue/sender.js';
import type { Experiment } from '../analysis/experiment.js';
import type { RunSettings } from '../analysis/run.js';
import { onThreads } from '../analysis/threads.js';
import { throwRefusal, type RuleError } from '../core/errors.js';
import type { Seed } from '../core/random.js';
import { withSaveWritten } from './failure-save.js';
import { count, fileEndingIn, list, optionsOption, seed, workersOption } from './flags.js';
import { interruption } from './interruption.js';
import { readOptions } from './json-files.js';
import { checkWritable, REPORT } from './output-files.js';
import { print } from './output.js';
import { writeReport, type RunResult } from './report-file.js';

/** The flags of a run. A league has no `swap` or `precision`. */
export interface RunFlags {
  readonly scenario?: string;
  readonly options?: string[];
  readonly bots?: string[];
  readonly games?: number;
  readonly seed?: Seed;
  readonly swap?: boolean;
  readonly precision?: number;
  readonly rows?: string;
  readonly resume?: boolean;
  readonly report?: string;
  readonly workers: number;
  readonly decisionSeconds?: number;
  readonly redis?: string;
  readonly json?: boolean;
}

function precision(text: string): number {
  if (Number(text) >= 0.0001 && Number(text) <= 0.5) return Number(text);
  throw new InvalidArgumentError(
    'Expected a number from 0.0001 to 0.5, such as 0.02 for 2 points.',
  );
}

function seconds(text: string): number {
  if (Number(text) >= 0.01 && Number(text) <= 1e9) return Number(text);
  throw new InvalidArgumentError('Expected a number of seconds from 0.01 to 1000000000.');
}

/** Adds the argument and the flags that say which game a run plays. */
export function withGameFlags(command: Command): Command {
  return command
    .argument('<ruleset>', 'its id, as `sandtable list` shows it, or the path of your own module')
    .option('--scenario <name>', "the scenario (default: the ruleset's first)")
    .addOption(optionsOption());
}

/** Adds the argument and the flags that say who plays which games. `games` is the help of `--games`. */
export function withPlayFlags(command: Command, games: string): Command {
  return withGameFlags(command)
    .option(
      '--bots <names>',
      'one for each player, with commas: random, heuristic, search, search:500, stand-still, rush, never-attack, always-attack, block, the path of a module or exec:COMMAND (default: heuristic, or search in a game that has none)',
      list,
    )
    .option('--games <count>', games, count)
    .option(
      '--seed <seed>',
      'a number or text (default: 1, or a secret one with a bot of your own)',
      seed,
    );
}

/** Adds the argument and the flags that `simulate` and `sweep` share. */
export function withRunFlags(command: Command): Command {
  withPlayFlags(command, 'how many games (default: 1000, or 100000 with --precision)')
    .option('--swap', 'play each seed with the bots in each seat, and score the bots')
    .option(
      '--precision <reach>',
      'stop once the scores are known to this, such as 0.02',
      precision,
    );
  return withSettingFlags(command, 'stop the run');
}

/** Adds the flags for rows, and those that say how to run. */
export function withSettingFlags(command: Command, ifSlow: string): Command {
  command
    .option('--rows <file>', 'write one row a game to a new .csv or .jsonl file')
    .option('--resume', 'go on from the games in the rows file');
  return withCrewFlags(command, ifSlow);
}

/** Adds the flags that say how to run. `ifSlow` is what follows a decision that takes too long. */
export function withCrewFlags(command: Command, ifSlow: string): Command {
  return command
    .option('--report <file>', 'write an .html page with charts', fileEndingIn('.html', '.htm'))
    .addOption(workersOption().conflicts('redis'))
    .option(
      '--decision-seconds <limit>',
      `${ifSlow} if one decision takes longer (default: 60 with a module of your own)`,
      seconds,
    )
    .option('--redis <url>', 'have the games played by `sandtable worker` processes')
    .option('--json', 'print JSON');
}

/** The experiment that the flags describe. A refusal is thrown. */
export async function experimentOf(ruleset: string, flags: RunFlags): Promise<Experiment> {
  const { scenario, bots, games, seed, swap, precision } = flags;
  const options = await readOptions(flags.options);
  return { ruleset, scenario, options, bots, games, seed, swap, precision };
}

/** Runs an experiment as the flags say, and prints its result. A refusal is thrown. */
export async function conduct<Result extends RunResult>(
  flags: RunFlags,
  start: (settings: RunSettings) => Promise<Either<RuleError, Result>>,
  textOf: (result: Result) => string,
  confirmingOf?: (result: Result) => string | undefined,
): Promise<void> {
  const { rows, resume, report, redis, workers } = flags;
  if (report !== undefined) await checkWritable(report, REPORT);
  // The bar draws itself only if standard error is a terminal.
  // The line is cut off at the terminal's width, so a short bar leaves room for the note.
  const format = '{bar} {value}/{total} games, {eta_formatted} left{note}';
  const bar = new SingleBar(
    { format, barsize: 20, clearOnComplete: true, linewrap: true, etaBuffer: 200 },
    Presets.shades_classic,
  );
  const onNotice = (message: string): void => {
    bar.stop();
    console.error(message);
  };
  let shown: string | undefined;
  const onProgress = (done: number, total: number, stage?: string): void => {
    if (stage !== shown) bar.stop();
    shown = stage;
    if (!bar.isActive) return bar.start(total, done, { note: stage ? ` (${stage})` : '' });
    bar.setTotal(total);
    bar.update(done);
  };
  const result = await start({
    ...((rows !== undefined || resume) && { rows, resume }),
    decisionSeconds: flags.decisionSeconds,
    // Even one worker has a thread of its own, so that Ctrl-C is heard in the middle of a game.
    runner: redis === undefined ? onThreads(workers) : redisQueue(redis, { onNotice }),
    signal: interruption(),
    onProgress,
  }).finally(() => bar.stop());
  if (isLeft(result)) throwRefusal(await withSaveWritten(result.left));

  const text = flags.json ? JSON.stringify(result.right, null, 2) : textOf(result.right);
  if (result.right.stopped === 'interrupted' && rows !== undefined) {
    console.error(`The games so far are in ${rows}. Add --resume to the same command to go on.`);
  }
  // The run may have taken hours, so no failure to write may cost its result.
  try {
    await print(`${text}\n`);
  } catch (error) {
    console.error(text);
    throw error;
  } finally {
    if (report !== undefined) await writeReport(report, result.right, confirmingOf?.(result.right));
  }
}
