import type { Job, Worker } from 'bullmq';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { BatchResult } from '../../analysis/games.js';
import type { OwnCode } from '../../analysis/own-code.js';
import type { Pool } from '../../analysis/pool.js';
import { isObject } from '../../core/json.js';
import { admit } from './admit.js';
import type { Connection } from './connection.js';
import { leaseOf, QUEUE } from './job.js';
import { causeOf } from './refusal.js';

/** What a worker keeps from one connection to the next. */
export interface Workshop {
  readonly id: string;
  readonly own: OwnCode;
  readonly pool: Pool;
  readonly threads: number;
  readonly notify: (message: string) => void;
  readonly closing: AbortSignal;
}

/**
 * A batch goes to another worker some ten seconds after its own falls silent. Games are played on
 * other threads, so that even a long one leaves this thread free to renew its lock.
 */
const LOCKS = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 20 };

/** How often a worker asks whether the batch in hand is still wanted. */
const LEASE_MILLISECONDS = 1000;

/** Long enough for each kind of command that a worker sends to have been answered. */
const TRIAL_MILLISECONDS = 2500;

const TIDYING_MILLISECONDS = 1000;

const NEVER = new Promise<never>(() => undefined);

const pause = (milliseconds: number) => setTimeout(milliseconds, true, { ref: false });

/**
 * Takes jobs over one connection, until the worker closes or Redis refuses a command. BullMQ would
 * send a refused command again at once, for ever.
 */
export class Shift {
  /** Settles when Redis has answered the first request for a job. */
  readonly hasBegun: Promise<unknown>;
  /** Whether Redis served it for a while. */
  readonly isSound: Promise<boolean>;
  /** Settles when the connection is closed. */
  readonly ended: Promise<void>;
  private readonly worker: Worker<unknown, BatchResult | null>;
  private readonly ending = new AbortController();
  private readonly playing = new Set<AbortController>();
  private readonly handedIn = new Set<Job<unknown>>();

  constructor(
    private readonly connection: Connection,
    private readonly workshop: Workshop,
  ) {
    const { bullmq, redis, place } = connection;
    const { threads, closing } = workshop;
    const options = { connection: redis, concurrency: threads, ...LOCKS };
    const worker = (this.worker = new bullmq.Worker(QUEUE, (job) => this.play(job), options));
    const onError = (error: Error): void => {
      if (error.name !== 'ReplyError') return;
      this.notify(`Redis at ${place} refuses this worker: ${causeOf(error)}. Trying again.`);
      this.ending.abort();
    };
    worker.on('error', onError);
    worker.on('failed', (_, error) => this.notify(`This worker refused a job: ${error.message}`));
    worker.on('completed', (job) => void this.tidy(job)).on('failed', (job) => void this.tidy(job));
    redis.on('error', onError);
    redis.on('close', () => this.notify(`Lost Redis at ${place}. Trying again.`));
    redis.on('ready', () => this.notify(`Reached Redis at ${place} again.`));

    const isOver = once(this.ending.signal, 'abort');
    const isAnswered = new Promise((resolve) => {
      worker.once('active', resolve).once('drained', () => resolve(null));
    });
    this.hasBegun = Promise.race([isAnswered, isOver, pause(TRIAL_MILLISECONDS)]);
    this.isSound = Promise.race([pause(TRIAL_MILLISECONDS), isOver.then(() => false)]);
    const end = (): void => this.ending.abort();
    closing.addEventListener('abort', end);
    this.ended = isOver.then(() => {
      closing.removeEventListener('abort', end);
      return this.close();
    });
    if (closing.aborted) end();
  }

  private notify(message: string): void {
    if (!this.ending.signal.aborted) this.workshop.notify(message);
  }

  private async hasEnded(run: string): Promise<boolean> {
    return !(await this.connection.redis.exists(leaseOf(run)));
  }

  /** Gives `null` for a batch that its run no longer wants, and drops it even in mid-game. */
  private async play(job: Job<unknown>): Promise<BatchResult | null> {
    const { run, task } = admit(job.data, this.workshop.own);
    const dropping = new AbortController();
    const checkLease = () =>
      this.hasEnded(run).then(
        (hasEnded) => hasEnded && dropping.abort(),
        (error: Error) => this.worker.emit('error', error),
      );
    await checkLease();
    if (this.ending.signal.aborted) return NEVER;
    const timer = setInterval(() => void checkLease(), LEASE_MILLISECONDS);
    this.playing.add(dropping);
    const result = await this.workshop.pool.play(task, dropping.signal);
    this.playing.delete(dropping);
    clearInterval(timer);
    // A batch that was cut short must go back to the queue, not be reported as failed.
    if (this.ending.signal.aborted) return NEVER;
    this.handedIn.add(job);
    return result && { ...result, worker: this.workshop.id };
  }

  /** A run that ends cannot remove the jobs that are being played, so their workers do. */
  private async dropIfUnwanted(job: Job<unknown>): Promise<void> {
    const run = isObject(job.data) ? job.data.run : null;
    if (typeof run === 'string' && (await this.hasEnded(run))) await job.remove();
  }

  private async tidy(job?: Job<unknown>): Promise<void> {
    if (!job) return;
    await this.dropIfUnwanted(job).catch(() => undefined);
    this.handedIn.delete(job);
  }

  private async close(): Promise<void> {
    for (const dropping of this.playing) dropping.abort();
    const tidying = Promise.all([...this.handedIn].map((job) => this.tidy(job)));
    await Promise.race([tidying, pause(TIDYING_MILLISECONDS)]);
    await this.worker.close(true);
    this.connection.redis.disconnect();
  }
}
