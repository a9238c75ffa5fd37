import { setImmediate } from 'node:timers/promises';
import { playBatch } from './batch.js';
import { restCommands } from './exec/commands.js';
import type { Batch, BatchResult } from './games.js';
import type { LoadedPlan, Plan } from './plan.js';

/** Whatever plays the batches of one run. Each member throws its refusals. */
export interface Crew {
  /** How long a batch should take, to be worth sending. */
  readonly batchMilliseconds: number;
  /** How many batches should be on their way at once. */
  window(): number;
  /** Sends a batch off, and gives the function that waits for its result. */
  send(batch: Batch): () => Promise<BatchResult>;
  /** Drops the batches that are still on their way. */
  close(): Promise<void>;
}

/** Somewhere to play games, such as `redisQueue` gives. */
export interface Runner {
  /** Private. */
  readonly start: (plan: never) => Promise<unknown>;
}

type Start = (work: { plan: Plan; seconds: number | null }) => Promise<Crew>;

/** Makes a runner. Plans and crews stay out of its public type. */
export function runnerOf(start: Start): Runner {
  return { start };
}

/** Sets a runner to work on a plan, with any limit on one decision. A refusal is thrown. */
export function startCrew(runner: Runner, plan: Plan, seconds: number | null): Promise<Crew> {
  return (runner.start as Start)({ plan, seconds });
}

/** Work that has begun, as `Crew.send` gives it. It may fail unheard if nobody waits for it. */
export function begun<T>(work: Promise<T>): () => Promise<T> {
  work.catch(() => undefined);
  return () => work;
}

/** Plays on the calling thread. If it `isStrict`, the limit also holds for bots that give no promise. */
export function onThisThread(plan: LoadedPlan, isStrict = false): Runner {
  return runnerOf(({ seconds }) => {
    const ending = new AbortController();
    const watch = { seconds, isStrict, signal: ending.signal };
    let playing: Promise<BatchResult> | undefined;
    return Promise.resolve({
      batchMilliseconds: 20,
      window: () => 1,
      // The pause lets the caller's timers and signals through.
      send: (batch) => async () => setImmediate(await (playing = playBatch(plan, batch, watch))),
      async close() {
        ending.abort();
        await playing;
        await restCommands();
      },
    });
  });
}
