import { left, right, type Either } from 'fp-ts/lib/Either.js';
import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { decode, invalid } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { caughtRefusal, orThrow, throwRefusal, type RuleError } from '../core/errors.js';
import { planOf, type Experiment, type GameRecord } from './experiment.js';
import type { Summary } from './summary.js';
import { Tally } from './tally.js';
import playBatch, { type Batch } from './worker.js';

/** How to run a simulation. None of it changes the result. */
export interface RunSettings {
  /**
   * Threads to play on. 1, the default, is the calling thread. Only names can be sent to other
   * threads, so with more the ruleset and the bots must be given by name.
   */
  readonly workers?: number;
  /** Called from time to time with the number of games finished. */
  readonly onProgress?: (finished: number, games: number) => void;
}

type Runner = (batch: Batch) => Promise<Either<RuleError, GameRecord[]>>;

const LARGEST_BATCH = 10;

async function runHere(batch: Batch): ReturnType<Runner> {
  await setImmediate(); // Lets the caller's timers and signals through.
  return playBatch(batch);
}

function startPool({ ruleset, bots = [] }: Experiment, threads: number): Piscina {
  if (![ruleset, ...bots].every((part) => typeof part === 'string')) {
    const problem = 'more than one worker needs the ruleset and the bots given by name.';
    throwRefusal(invalid('invalid-experiment', '/workers', problem));
  }
  // The build puts every file, and so this one and the worker, in one folder.
  const filename = new URL('./worker.js', import.meta.url).href;
  return new Piscina({ filename, minThreads: threads, maxThreads: threads });
}

async function run(
  experiment: Experiment,
  { workers = 1, onProgress }: RunSettings,
): Promise<Summary> {
  const plan = planOf(experiment);
  orThrow(decode(c.integer(1, 256), workers, 'invalid-experiment', '/workers'));
  const threads = Math.min(workers, plan.games);
  const size = Math.min(LARGEST_BATCH, Math.ceil(plan.games / threads / 20));
  const pool = threads > 1 ? startPool(experiment, threads) : null;
  const runner: Runner = pool ? (batch) => pool.run(batch) : runHere;
  const tally = new Tally();
  let next = 0;

  async function keepBusy(): Promise<void> {
    while (next < plan.games) {
      const batch = { experiment, first: next, count: Math.min(size, plan.games - next) };
      next += batch.count;
      for (const game of orThrow(await runner(batch))) tally.add(game);
      onProgress?.(tally.games, plan.games);
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, keepBusy));
  } finally {
    await pool?.destroy();
  }
  return tally.summary(plan);
}

/** Plays many games between bots and sums them up. The result depends on the experiment alone. */
export async function simulate(
  experiment: Experiment,
  settings: RunSettings = {},
): Promise<Either<RuleError, Summary>> {
  try {
    return right(await run(experiment, settings));
  } catch (error) {
    return left(caughtRefusal(error));
  }
}
