import type { Job } from 'bullmq';
import type { Either } from 'fp-ts/lib/Either.js';
import { setTimeout } from 'node:timers/promises';
import { attempt } from '../../analysis/attempt.js';
import type { BatchResult } from '../../analysis/games.js';
import { loadOwnCode, type OwnCode } from '../../analysis/own-code.js';
import { startPool, threadCount } from '../../analysis/threads.js';
import { decode } from '../../core/codec/codec.js';
import { orThrow, type RuleError } from '../../core/errors.js';
import { isObject } from '../../core/json.js';
import { admit } from './admit.js';
import { connect, type Connection, type QueueSettings } from './connection.js';
import { leaseOf, QUEUE } from './job.js';

/** How to run a worker. */
export interface WorkerSettings extends QueueSettings {
  /** Threads to play on. 1 by default. */
  readonly workers?: number;
  /** The paths of modules with your own rulesets, which runs may then ask for by id. */
  readonly rulesets?: readonly string[];
  /** The paths of modules with your own bots, which runs may then ask for by name. */
  readonly bots?: readonly string[];
}

/** A worker that is listening. */
export interface QueueWorker {
  /** Stops at once. Other workers play the batches that it had in hand. */
  close(): Promise<void>;
}

/**
 * A batch goes to another worker some ten seconds after its own falls silent. Games are played on
 * other threads, so that even a long one leaves this thread free to renew its lock.
 */
const LOCKS = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 20 };

/** A worker waits for Redis to come back for as long as it takes. */
const PATIENCE = { maxRetriesPerRequest: null, retryStrategy: () => 1000 };

const TIDYING_MILLISECONDS = 1000;

const NEVER = new Promise<never>(() => undefined);

function serve(
  { bullmq, redis, place }: Connection,
  own: OwnCode,
  threads: number,
  notify: (message: string) => void,
): QueueWorker {
  const pool = startPool(threads);
  const handedIn = new Set<Job<unknown>>();
  let isClosed = false;
  let lastNotice = '';
  const notifyOnce = (message: string): void => {
    if (message !== lastNotice && !isClosed) notify((lastNotice = message));
  };

  const hasEnded = async (run: string): Promise<boolean> => !(await redis.exists(leaseOf(run)));

  async function play(job: Job<unknown>): Promise<BatchResult | null> {
    const { run, task } = admit(job.data, own);
    const result = (await hasEnded(run)) ? null : await pool.play(task);
    // A batch that was cut short must go back to the queue, not be reported as failed.
    if (isClosed) return NEVER;
    handedIn.add(job);
    return result;
  }

  /** A run that ends cannot remove the jobs that are being played, so their workers do. */
  async function dropIfUnwanted(job: Job<unknown>): Promise<void> {
    const run = isObject(job.data) ? job.data.run : null;
    if (typeof run === 'string' && (await hasEnded(run))) await job.remove();
  }

  async function tidy(job?: Job<unknown>): Promise<void> {
    if (!job) return;
    await dropIfUnwanted(job).catch(() => undefined);
    handedIn.delete(job);
  }

  const options = { connection: redis, concurrency: threads, ...LOCKS };
  const worker = new bullmq.Worker(QUEUE, play, options);
  worker.on('failed', (_, error) => notifyOnce(`This worker refused a job: ${error.message}`));
  worker.on('completed', (job) => void tidy(job)).on('failed', (job) => void tidy(job));
  worker.on('error', () => undefined);
  redis.on('close', () => notifyOnce(`Lost Redis at ${place}. Trying again.`));
  redis.on('ready', () => notifyOnce(`Reached Redis at ${place} again.`));
  return {
    async close() {
      isClosed = true;
      const patience = setTimeout(TIDYING_MILLISECONDS, null, { ref: false });
      await Promise.race([Promise.all([...handedIn].map(tidy)), patience]);
      await Promise.all([worker.close(true), pool.close()]);
      redis.disconnect();
    },
  };
}

/**
 * Plays the games that runs send to a Redis server, until it is closed. A job holds data only: the
 * worker loads no code but that which `settings` names.
 */
export function startWorker(
  url: string,
  { workers = 1, rulesets = [], bots = [], onNotice = console.warn }: WorkerSettings = {},
): Promise<Either<RuleError, QueueWorker>> {
  return attempt(async () => {
    orThrow(decode(threadCount, workers, 'invalid-experiment', '/workers'));
    const own = await loadOwnCode(rulesets, bots);
    return serve(await connect(url, PATIENCE), own, workers, onNotice);
  });
}
