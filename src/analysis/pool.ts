import { setTimeout } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { thrownText } from '../bots/play-match.js';
import { failure, type RuleError } from '../core/errors.js';
import type { Batch, BatchResult } from './games.js';
import type { Mishap } from './mishap.js';
import type { Plan } from './plan.js';
import { Pulse } from './pulse.js';

/** What a thread is sent. */
export interface Task extends Batch {
  /** A `Recipe` of names and paths, as JSON text, by which the thread keeps its plan. */
  readonly recipe: string;
  /** The users' modules that the recipe names. */
  readonly modules: readonly string[];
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
  private readonly threads: Piscina<WatchedTask, TaskResult>;
  private isClosed = false;

  constructor(threads: number) {
    // The build puts every file, and so this one and the worker, in one folder.
    const filename = new URL('./worker.js', import.meta.url).href;
    this.threads = new Piscina({ filename, minThreads: threads, maxThreads: threads });
    // A thread that dies between batches has lost nothing.
    this.threads.on('error', () => undefined);
  }

  /** Does one task on a thread of its own. */
  static async once(task: Task, signal?: AbortSignal): Promise<TaskResult | Mishap | null> {
    const pool = new Pool(1);
    return pool.attempt(task, signal).finally(() => pool.close());
  }

  private async attempt(task: Task, signal?: AbortSignal): Promise<TaskResult | Mishap | null> {
    if (signal?.aborted) return null;
    const [pulse, ending] = [new Pulse(), new AbortController()];
    let stuck: Mishap | null = null;
    const unwatch = pulse.watch(task.seconds ?? Infinity, () => {
      const fault = `did not finish within ${task.seconds} s. If it needs longer, raise --decision-seconds (\`decisionSeconds\`).`;
      stuck = { ...pulse.spot, fault };
      ending.abort();
    });
    const drop = (): void => ending.abort();
    signal?.addEventListener('abort', drop);
    try {
      return await this.threads.run({ ...task, cells: pulse.cells }, { signal: ending.signal });
    } catch (error) {
      if (this.isClosed) return null;
      return ending.signal.aborted ? stuck : { ...pulse.spot, fault: faultOf(error) };
    } finally {
      unwatch();
      signal?.removeEventListener('abort', drop);
    }
  }

  /**
   * Plays a batch, or gives `null` if the signal comes first. A lost thread takes its games with it,
   * so another plays them again, up to the fatal decision. It is a new one, since all of the pool's
   * may be stuck too.
   */
  async play(task: Task, signal: AbortSignal): Promise<BatchResult | null> {
    let outcome = await this.attempt(task, signal);
    while (outcome && 'fault' in outcome) {
      if (outcome.offset < 0) {
        return { records: [], failure: loadingFailure(task, outcome), milliseconds: 0 };
      }
      outcome = await Pool.once({ ...task, count: outcome.offset + 1, mishap: outcome }, signal);
    }
    return outcome;
  }

  /** Ends the threads and their tasks. One that is inside a system call may outlast the wait. */
  async close(): Promise<void> {
    this.isClosed = true;
    const waiting = new AbortController();
    await Promise.race([this.threads.destroy(), setTimeout(CLOSING_MILLISECONDS, null, waiting)]);
    waiting.abort();
  }
}
