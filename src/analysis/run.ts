import * as t from 'io-ts';
import { secondsCodec } from '../bots/waiting.js';
import { decode, invalid, mismatch } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { orThrow, throwRefusal } from '../core/errors.js';
import { Dispatcher, unlessAborted } from './dispatcher.js';
import { roundSize, type Plan } from './plan.js';
import type { Rounds } from './rounds.js';
import { RowsFile } from './rows/file.js';
import { Recheck } from './rows/recheck.js';
import { Retelling } from './rows/retelling.js';
import { startCrew, type Crew, type Runner } from './runner.js';
import { oneAtATime, onThreads, threadCount, underLimit, usualSeconds } from './threads.js';

/** How to run an experiment. Short of `signal`, none of it changes the result. */
export interface RunSettings {
  /**
   * Threads to play on, 1 by default. With more, a ruleset or a bot of your own must be given by
   * the path of its module. One that is given as itself plays on the calling thread.
   */
  readonly workers?: number;
  /** Plays the games elsewhere, in place of `workers`: `redisQueue(url)` of `sandtable/queue`. */
  readonly runner?: Runner;
  /**
   * A bot fails if one decision takes longer. By default that is 60 with a bot or a ruleset of your
   * own. One that is given as itself cannot be stopped in a loop, and by default only its promises are timed.
   */
  readonly decisionSeconds?: number;
  /** A `.csv` or `.jsonl` file for one row a game. It must not exist yet, unless `resume` is set. */
  readonly rows?: string;
  /** Counts the games that `rows` holds already, and goes on after them. */
  readonly resume?: boolean;
  /** Ends the run early, with a summary of the games so far. */
  readonly signal?: AbortSignal;
  /**
   * Called from time to time with the games finished and the most to play, over all conditions. Each
   * further `stage`, such as a part of a cross-check, has a name and counts from 0.
   */
  readonly onProgress?: (finished: number, games: number, stage?: string) => void;
}

const such = (name: string, fits: (input: unknown) => boolean) =>
  c.optional(
    c.custom(name, (input, context) =>
      fits(input) ? t.success(input) : mismatch(name, input, context),
    ),
  );

/** A setting that is a function. */
export const callback = such('a function', (input) => typeof input === 'function');

/** The fields of `RunSettings`. */
export const settingsFields = {
  decisionSeconds: c.optional(secondsCodec),
  workers: c.optional(threadCount),
  runner: such('a runner', (input) => typeof (input as Runner).start === 'function'),
  rows: such('a path', (input) => typeof input === 'string'),
  resume: c.optional(c.boolean),
  signal: such('an AbortSignal', (input) => input instanceof AbortSignal),
  onProgress: callback,
};

/** `RunSettings`. */
export const settingsCodec = c.object(settingsFields);

/** Where some settings have the games played. */
function runnerFor(plan: Plan, { runner, workers = 1, decisionSeconds }: RunSettings): Runner {
  if (runner || workers > 1) return runner ?? onThreads(workers);
  return decisionSeconds ? underLimit(plan) : oneAtATime(plan);
}

/** Sets to work on a plan whatever the settings name. A refusal is thrown. */
export function crewFor(plan: Plan, settings: RunSettings): Promise<Crew> {
  const { decisionSeconds = usualSeconds(plan) } = settings;
  return startCrew(runnerFor(plan, settings), plan, decisionSeconds);
}

async function playOn(
  plan: Plan,
  ledger: Rounds<unknown>,
  settings: RunSettings,
  file?: Pick<RowsFile, 'append'>,
  recheck?: Recheck,
): Promise<void> {
  const total = plan.rounds * roundSize(plan);
  const { signal, onProgress } = settings;
  const crew = await crewFor(plan, settings);
  try {
    if (recheck && (await unlessAborted(() => recheck.play(crew, signal), signal)) === null) {
      const message = 'The run was interrupted before the games in its rows were checked.';
      throwRefusal({ code: 'interrupted', message });
    }
    if (ledger.stopped) return;
    const rest = { first: ledger.games, count: total - ledger.games };
    for await (const { records, failure } of new Dispatcher(crew, signal).results([rest])) {
      const wanted = records.filter((record) => ledger.take(record));
      await file?.append(wanted);
      onProgress?.(ledger.games, total);
      if (ledger.stopped) return;
      if (failure) throwRefusal(failure);
    }
  } finally {
    await crew.close();
  }
}

/** Plays the games that a file holds once more, for their stories, and adds only the later ones to it. */
async function retell(
  path: string,
  file: RowsFile,
  ledger: Rounds<unknown>,
  settings: RunSettings,
): Promise<void> {
  const retelling = await Retelling.of(path, file);
  const append: RowsFile['append'] = async (games) => file.append(await retelling.fresh(games));
  await playOn(file.plan, ledger, settings, { append }).finally(() => retelling.close());
}

async function runWithRows(
  path: string,
  file: RowsFile,
  ledger: Rounds<unknown>,
  settings: RunSettings,
): Promise<void> {
  const { plan } = file;
  if (plan.explain) return retell(path, file, ledger, settings);
  const recheck = new Recheck(path, plan);
  for await (const record of file.recorded()) {
    ledger.take(record);
    recheck.add(record);
  }
  if (recheck.isNeeded()) await playOn(plan, ledger, settings, file, recheck);
  else if (!ledger.stopped) await playOn(plan, ledger, settings, file);
}

/**
 * Plays a plan's games, and sums them up. `ledgerFor` is given the plan with the seed of any rows that
 * are resumed. A refusal is thrown.
 */
export async function run<Result>(
  plan: Plan,
  settings: RunSettings,
  ledgerFor: (plan: Plan) => Rounds<Result>,
): Promise<Result> {
  orThrow(decode(settingsCodec, settings, 'invalid-experiment'));
  const { rows, resume = false } = settings;
  if (resume && rows === undefined) {
    throwRefusal(invalid('invalid-experiment', '', 'only a run with a rows file can be resumed.'));
  }
  if (rows === undefined) {
    const ledger = ledgerFor(plan);
    await playOn(plan, ledger, settings);
    return ledger.summary();
  }
  const file = await RowsFile.open(rows, plan, resume);
  const ledger = ledgerFor(file.plan);
  await runWithRows(rows, file, ledger, settings).finally(() => file.close());
  return ledger.summary();
}
