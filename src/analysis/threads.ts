import { Piscina } from 'piscina';
import { thrownText } from '../bots/play-match.js';
import { invalid } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { failure, throwRefusal } from '../core/errors.js';
import type { Batch, BatchResult, GameRecord } from './games.js';
import type { Found } from './modules.js';
import { roundSize, type Plan } from './plan.js';
import { begun, runnerOf, type Runner } from './runner.js';

/** What decides a plan's games, as plain data. `Part` stands for a ruleset or a bot. */
export interface Recipe<Part> {
  readonly ruleset: Part;
  readonly seed: string;
  readonly swap: boolean;
  readonly conditions: readonly {
    readonly name: string;
    readonly scenario: string;
    readonly options: object;
    readonly bots: readonly Part[];
  }[];
}

/** What a thread is sent. */
export interface Task extends Batch {
  /** A `Recipe` of names and paths, as JSON text, by which the thread keeps its plan. */
  readonly recipe: string;
}

/** Threads that play batches. */
export interface Pool {
  play(task: Task): Promise<BatchResult>;
  close(): Promise<void>;
}

/** A number of threads. */
export const threadCount = c.integer(1, 256);

/** Enough for the other threads to stay busy while one plays an unusually long game. */
const BATCHES_A_THREAD = 8;

/** The recipe of a plan. `partOf` is also told the ruleset's id or the bot's name. */
export function recipeOf<Part>(
  { ruleset, seed, swap, conditions }: Plan,
  partOf: (found: Found<unknown>, name: string) => Part,
): Recipe<Part> {
  return {
    ruleset: partOf(ruleset, ruleset.value.id),
    seed: `${seed}`,
    swap,
    conditions: conditions.map(({ name, scenario, changes, bots }) => ({
      name,
      scenario,
      options: changes,
      bots: bots.map((bot) => partOf(bot, bot.value.name)),
    })),
  };
}

/** Starts some threads. */
export function startPool(threads: number): Pool {
  // The build puts every file, and so this one and the worker, in one folder.
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Piscina<Task, BatchResult>({
    filename,
    minThreads: threads,
    maxThreads: threads,
  });
  // A thread that dies between batches is replaced, and has lost nothing.
  pool.on('error', () => undefined);
  let isClosed = false;

  /** A bot can end its thread. Playing the batch game by game then finds the same one every time. */
  async function playSingly(task: Task): Promise<BatchResult> {
    const records: GameRecord[] = [];
    for (let game = task.first; game < task.first + task.count; game++) {
      const result = await play({ ...task, first: game, count: 1 });
      records.push(...result.records);
      if (result.failure) return { ...result, records };
    }
    return { records, failure: null, milliseconds: 0 };
  }

  function play(task: Task): Promise<BatchResult> {
    return pool.run(task).catch((error: unknown) => {
      if (task.count > 1 && !isClosed) return playSingly(task);
      const cause = error instanceof Error ? error.message : thrownText(error);
      const message = `The thread that played game ${task.first} stopped: ${cause}.`;
      const stopped = failure('invalid-experiment', message, { game: task.first });
      return { records: [], failure: stopped, milliseconds: 0 };
    });
  }

  return {
    play,
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}

function sourceOf({ source }: Found<unknown>, name: string): string {
  const problem = `other threads cannot be sent "${name}". Give the path of a module that exports it, or use one worker.`;
  return source ?? throwRefusal(invalid('invalid-experiment', '/workers', problem));
}

/** Plays on other threads, even if there is only one. */
export function onThreads(workers: number): Runner {
  return runnerOf((plan) => {
    const recipe = JSON.stringify(recipeOf(plan, sourceOf));
    const threads = Math.min(workers, plan.rounds * roundSize(plan));
    const pool = startPool(threads);
    return Promise.resolve({
      batchMilliseconds: 50,
      window: () => BATCHES_A_THREAD * threads,
      send: (batch) => begun(pool.play({ ...batch, recipe })),
      close: pool.close,
    });
  });
}
