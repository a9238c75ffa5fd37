import type { Queue } from 'bullmq';
import { isLeft } from 'fp-ts/lib/Either.js';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { isStoryOf } from '../../analysis/explain/story.js';
import type { Batch, BatchResult } from '../../analysis/games.js';
import { shelve } from '../../analysis/own-code.js';
import type { Plan } from '../../analysis/plan.js';
import { begun, runnerOf, startCrew, type Crew, type Runner } from '../../analysis/runner.js';
import { oneAtATime, ownParts, recipeOf, type Recipe } from '../../analysis/threads.js';
import { decode } from '../../core/codec/codec.js';
import { isRuleError } from '../../core/errors.js';
import { VERSION } from '../../core/version.js';
import { connect, type Connection, type QueueSettings } from './connection.js';
import { leaseOf, QUEUE, resultCodec, type Part } from './job.js';
import { causeOf, refuseQueue } from './refusal.js';
import { spotChecked } from './spot-check.js';

const POLL_MILLISECONDS = 25;
const SURVEY_MILLISECONDS = 1000;
const LEASE_SECONDS = 60;
const SMALLEST_WINDOW = 8;
const BATCHES_A_THREAD = 8;

/** A run rides out a break in its connection of about ten seconds. */
const PATIENCE = {
  commandTimeout: 10_000,
  maxRetriesPerRequest: null,
  retryStrategy: () => 500,
};

/** Sends one run's batches to the queue, and collects their results in order. */
class Sender implements Crew {
  readonly batchMilliseconds = 500;
  private readonly run = randomUUID();
  private readonly queue: Queue;
  private readonly outstanding = new Set<string>();
  private mostAtWork = 0;
  private lastSurvey = performance.now();
  private idleSurveys = 0;
  private isClosed = false;

  constructor(
    private readonly connection: Connection,
    private readonly recipe: Recipe<Part>,
    private readonly seconds: number | null,
    private readonly notify: (message: string) => void,
  ) {
    this.queue = new connection.bullmq.Queue(QUEUE, {
      connection: connection.redis,
      // Nobody reads the stream of events, which would keep a copy of every result.
      streams: { events: { maxLen: 1 } },
    });
    this.queue.on('error', () => undefined);
  }

  window(): number {
    return SMALLEST_WINDOW + BATCHES_A_THREAD * this.mostAtWork;
  }

  send(batch: Batch): () => Promise<BatchResult> {
    const id = `${this.run}-${batch.first}`;
    this.outstanding.add(id);
    const added = begun(this.add(id, batch));
    return () =>
      added()
        .then(() => this.collect(id, batch))
        .catch((error: unknown) => {
          if (isRuleError(error)) throw error;
          return refuseQueue(`Redis at ${this.connection.place} failed: ${causeOf(error)}.`);
        });
  }

  private async renewLease(): Promise<void> {
    if (!this.isClosed) await this.connection.redis.set(leaseOf(this.run), 1, 'EX', LEASE_SECONDS);
  }

  private async add(jobId: string, batch: Batch): Promise<void> {
    await this.renewLease();
    if (this.isClosed) return;
    // The ages matter only if this process is killed before it collects the job.
    const keep = { removeOnComplete: { age: 3600 }, removeOnFail: { age: 3600 } };
    const { run, recipe, seconds } = this;
    const job = { version: VERSION, run, recipe, seconds, ...batch };
    await this.queue.add('batch', job, { jobId, ...keep });
  }

  private async collect(id: string, batch: Batch): Promise<BatchResult> {
    while (!this.isClosed) {
      await this.survey();
      const state = await this.queue.getJobState(id);
      const job = state === 'completed' || state === 'failed' ? await this.queue.getJob(id) : null;
      if (job) {
        await this.queue.remove(id);
        this.idleSurveys = 0;
        if (state === 'failed') refuseQueue(`A worker refused the run: ${job.failedReason}`);
      }
      if (job?.returnvalue) {
        this.outstanding.delete(id);
        return checked(job.returnvalue, batch, this.recipe);
      }
      // Redis was restarted, or this process slept for longer than its lease.
      if (job || state === 'unknown') await this.add(id, batch);
      await setTimeout(POLL_MILLISECONDS);
    }
    return refuseQueue('The run has ended.');
  }

  /** From time to time, finds how many threads are at work, and says so if there is no worker. */
  private async survey(): Promise<void> {
    if (performance.now() - this.lastSurvey < SURVEY_MILLISECONDS) return;
    this.lastSurvey = performance.now();
    await this.renewLease();
    const atWork = await this.queue.getActiveCount();
    this.mostAtWork = Math.max(this.mostAtWork, atWork);
    // A killed worker leaves its jobs active. Some servers do not let their clients be listed.
    const isIdle = atWork === 0 || (await this.queue.getWorkersCount().catch(() => 1)) === 0;
    this.idleSurveys = isIdle ? this.idleSurveys + 1 : 0;
    if (this.idleSurveys !== 2) return;
    this.notify(
      `No worker is listening at ${this.connection.place}. Waiting for \`sandtable worker --redis URL\`.`,
    );
  }

  /** A job that is being played cannot be removed. Its worker drops it, for want of the lease. */
  async close(): Promise<void> {
    this.isClosed = true;
    const { redis } = this.connection;
    if (redis.status === 'ready') {
      await Promise.allSettled([
        redis.del(leaseOf(this.run), this.queue.toKey('events')),
        ...[...this.outstanding].map((id) => this.queue.remove(id)),
      ]);
    }
    redis.disconnect();
  }
}

function checked(answer: unknown, { count }: Batch, recipe: Recipe<Part>): BatchResult {
  const result = decode(resultCodec, answer, 'invalid-experiment');
  if (isLeft(result)) return refuseQueue(`A worker sent a bad result. ${result.left.message}`);
  const { records, failure } = result.right;
  const players = recipe.conditions[0]?.bots.length ?? 0;
  if (recipe.explain && !records.every(({ story }) => story && isStoryOf(players, story))) {
    refuseQueue('A worker sent a bad result. A game lacks what is needed to explain it.');
  }
  if (failure ? records.length < count : records.length === count) return result.right;
  return refuseQueue(`A worker sent ${records.length} games for a batch of ${count}.`);
}

function recipeByName(plan: Plan): Recipe<Part> {
  if (plan.metrics?.source === null) {
    refuseQueue(
      'Workers cannot be sent a metrics function. Give the path of a module that exports it.',
    );
  }
  shelve(
    plan.conditions.flatMap(({ bots }) => bots),
    ({ name }) => name,
  );
  return recipeOf(plan, ({ isOwn, digest }, name) => ({ name, isOwn, digest }));
}

/**
 * A `runner` for `simulate`, `sweep` and `league` that sends the games to the workers on a Redis server. The
 * result equals that of a local run. Each run connects when it starts, and leaves no job behind.
 */
export function redisQueue(url: string, { onNotice = console.warn }: QueueSettings = {}): Runner {
  return runnerOf(async ({ plan, seconds }) => {
    const recipe = recipeByName(plan);
    const sender = new Sender(await connect(url, PATIENCE), recipe, seconds, onNotice);
    if (ownParts(plan).length === 0) return sender;
    return spotChecked(sender, await startCrew(oneAtATime(plan), plan, seconds));
  });
}
