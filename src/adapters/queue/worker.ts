import type { Either } from 'fp-ts/lib/Either.js';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { attempt } from '../../analysis/attempt.js';
import { loadOwnCode } from '../../analysis/own-code.js';
import { Pool } from '../../analysis/pool.js';
import { threadCount } from '../../analysis/threads.js';
import { decode } from '../../core/codec/codec.js';
import { orThrow, type RuleError } from '../../core/errors.js';
import { connect, type QueueSettings } from './connection.js';
import { Shift, type Workshop } from './shift.js';

/** How to run a worker. */
export interface WorkerSettings extends QueueSettings {
  /** Threads to play on. 1 by default. */
  readonly workers?: number;
  /** The paths of modules with your own rulesets, which runs may then ask for by id. */
  readonly rulesets?: readonly string[];
  /** The paths of modules with your own bots, or `exec:COMMAND`, which runs may then ask for by name. */
  readonly bots?: readonly string[];
  /** The paths of modules with your own metrics, which runs may then ask for. */
  readonly metrics?: readonly string[];
}

/** A worker that has started. */
export interface QueueWorker {
  /** Stops at once. Other workers play the batches that it had in hand. */
  close(): Promise<void>;
}

/** A worker waits for Redis to come back for as long as it takes. */
const PATIENCE = { maxRetriesPerRequest: null, retryStrategy: () => 1000 };

/** How long a worker rests after Redis has refused it. The rest doubles each time, up to the longest. */
const [SHORTEST_REST, LONGEST_REST] = [500, 4000];

/**
 * Works shift after shift. Each has a new connection, since after a failover the server's name may
 * lead to another machine.
 */
async function keepWorking(url: string, first: Shift, workshop: Workshop): Promise<void> {
  const { notify, closing } = workshop;
  let shift: Shift | null = first;
  let rest = SHORTEST_REST;
  for (;;) {
    await shift?.ended;
    rest = (await shift?.isSound) ? SHORTEST_REST : Math.min(2 * rest, LONGEST_REST);
    await setTimeout(rest, null, { signal: closing }).catch(() => undefined);
    if (closing.aborted) return;
    try {
      const connection = await connect(url, PATIENCE);
      shift = new Shift(connection, workshop);
      if (await shift.isSound) notify(`Redis at ${connection.place} serves this worker again.`);
    } catch (error) {
      shift = null;
      notify(`${(error as Error).message} Trying again.`);
    }
  }
}

/**
 * Plays the games that runs send to a Redis server, until it is closed. A job holds data only: the
 * worker loads no code and runs no command but what `settings` names. While Redis is away or refuses it, it says so
 * and keeps trying.
 */
export function startWorker(
  url: string,
  {
    workers = 1,
    rulesets = [],
    bots = [],
    metrics = [],
    onNotice = console.warn,
  }: WorkerSettings = {},
): Promise<Either<RuleError, QueueWorker>> {
  return attempt(async () => {
    orThrow(decode(threadCount, workers, 'invalid-experiment', '/workers'));
    const own = await loadOwnCode(rulesets, bots, metrics);
    const connection = await connect(url, PATIENCE);
    const [pool, closer] = [new Pool(workers), new AbortController()];
    let lastNotice = '';
    const notify = (message: string): void => {
      if (message !== lastNotice && !closer.signal.aborted) onNotice((lastNotice = message));
    };
    const workshop = {
      id: randomUUID(),
      own,
      pool,
      threads: workers,
      notify,
      closing: closer.signal,
    };
    const shift = new Shift(connection, workshop);
    const working = keepWorking(url, shift, workshop);
    await shift.hasBegun;
    return {
      async close() {
        closer.abort();
        await working;
        await pool.close();
      },
    };
  });
}
