import { setTimeout } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { thrownText } from '../bots/asking.js';
import { lateness } from '../bots/waiting.js';
import { failure, type RuleError } from '../core/errors.js';
import { PARTING_MILLISECONDS } from './exec/shell.js';
import type { Batch, BatchResult, GameRecord } from './games.js';
import type { Mishap } from './mishap.js';
import type { Plan } from './plan.js';
import { Pulse } from './pulse.js';
import { within } from './within.js';

/** What a thread is sent. */
export interface Task extends Batch {
  /** A `Recipe` of names and paths, as JSON text, by which the thread keeps its plan. */
  readonly recipe: string;
  /** The users' modules that the recipe names. */
  readonly modules: readonly string[];
  /** Whether it names a bot in another process. */
  readonly hasCommands?: boolean;
  /** Those that the modules may have, if they have been read already. */
  readonly digests?: readonly (string | null)[];
  /** The longest that one step may take, if there is a limit. */
  readonly seconds: number | null;
  /** Has the thread stop short of a mishap that another met, and report it. */
  readonly mishap?: Mishap;
}

/** A task, and the cells of the `Pulse` that its thread must keep up. */
export interface WatchedTask extends Task {
  readonly cells: Pulse['cells'];
}

/** What a thread sends back. A task of no games gives its plan. */
export interface TaskResult extends BatchResult {
  readonly plan?: Plan;
}

const CLOSING_MILLISECONDS = 3000;

function faultOf(error: unknown): string {
  const { code, message } = Object(error) as NodeJS.ErrnoException;
  if (code === 'ERR_WORKER_OUT_OF_MEMORY') return 'ran out of memory.';
  const status = /^worker exited with code: (\d+)$/.exec(message ?? '')?.[1];
  return `ended its thread, with ${status ? `process.exit(${status})` : thrownText(error)}.`;
}

/** A mishap that came before a task's first game. */
export function loadingFailure({ modules }: Task, { fault }: Mishap): RuleError {
  const what = modules.length > 0 ? `Loading ${modules.join(', ')} and setting up` : 'Setting up';
  return failure('invalid-experiment', `${what} ${fault}`);
}

/** Threads that play batches. One that is stuck or dead is replaced. */
export class Pool {
  private readonly threads: Piscina<WatchedTask | null, TaskResult>;
  private running = 0;
  private hasCommands = false;
  private hasLostThread = false;
  private isClosed = false;

  constructor(threads: number) {
    // The build puts every file, and so this one and the worker, in one folder.
    const filename = new URL('./worker.js', import.meta.url).href;
    const size = { minThreads: threads, maxThreads: threads };
    // With atomics an idle thread sleeps, and serves neither its bots' timers nor their pipes.
    this.threads = new Piscina({ filename, ...size, atomics: 'disabled' });
    // A thread that dies between batches has lost nothing.
    this.threads.on('error', () => undefined);
  }

  /** Does one task on a thread of its own. */
  static async once(task: Task, signal?: AbortSignal): Promise<TaskResult | Mishap | null> {
    const pool = new Pool(1);
    return pool.attempt(task, signal).finally(() => pool.close());
  }

  private async attempt(task: Task, signal?: AbortSignal): Promise<TaskResult | Mishap | null> {
    if (signal?.aborted || this.isClosed) return null;
    const [pulse, ending] = [new Pulse(), new AbortController()];
    let stuck: Mishap | null = null;
    const unwatch = pulse.watch(task.seconds ?? Infinity, (limit) => {
      stuck = { ...pulse.spot, fault: lateness(limit) };
      ending.abort();
    });
    const drop = (): void => ending.abort();
    signal?.addEventListener('abort', drop);
    this.hasCommands ||= task.hasCommands === true;
    this.running++;
    try {
      return await this.threads.run({ ...task, cells: pulse.cells }, { signal: ending.signal });
    } catch (error) {
      this.hasLostThread = true;
      if (this.isClosed) return null;
      return ending.signal.aborted ? stuck : { ...pulse.spot, fault: faultOf(error) };
    } finally {
      this.running--;
      unwatch();
      signal?.removeEventListener('abort', drop);
    }
  }

  /**
   * Plays a batch as far as the first game that loses its thread. That takes its games with it, so
   * another plays them again, up to the fatal decision. It is a new one, since all of the pool's may
   * be stuck too.
   */
  private async playToMishap(task: Task, signal: AbortSignal): Promise<BatchResult | null> {
    let outcome = await this.attempt(task, signal);
    while (outcome && 'fault' in outcome) {
      if (outcome.offset < 0) {
        return { records: [], failure: loadingFailure(task, outcome), milliseconds: 0 };
      }
      outcome = await Pool.once({ ...task, count: outcome.offset + 1, mishap: outcome }, signal);
    }
    return outcome;
  }

  /** Plays a batch, and goes on after a mishap that was only a forfeit. Gives `null` if the signal comes first. */
  async play(task: Task, signal: AbortSignal): Promise<BatchResult | null> {
    const records: GameRecord[] = [];
    let milliseconds = 0;
    for (;;) {
      const first = task.first + records.length * (task.stride ?? 1);
      const count = task.count - records.length;
      const part = await this.playToMishap({ ...task, first, count }, signal);
      if (!part) return null;
      records.push(...part.records);
      milliseconds += part.milliseconds;
      if (part.failure || records.length === task.count) return { ...part, records, milliseconds };
    }
  }

  /** Ends the threads, their tasks and their commands. One that is inside a system call may outlast the wait. */
  async close(): Promise<void> {
    const isBusy = this.running > 0;
    this.isClosed = true;
    if (this.hasCommands && !isBusy) {
      // Each thread is idle, and so is handed one of these.
      const resting = this.threads.threads.map(() => this.threads.run(null, { name: 'rest' }));
      await within(CLOSING_MILLISECONDS, Promise.allSettled(resting));
    }
    await within(CLOSING_MILLISECONDS, this.threads.destroy());
    // The commands of a thread that was cut short are killed by their guards.
    if (this.hasCommands && (isBusy || this.hasLostThread)) {
      await setTimeout(1.2 * PARTING_MILLISECONDS);
    }
  }
}
