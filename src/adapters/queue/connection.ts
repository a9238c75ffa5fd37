import type * as BullMq from 'bullmq';
import type { Redis, RedisOptions } from 'ioredis';
import { setTimeout } from 'node:timers/promises';
import { addressOf } from './address.js';
import { causeOf, refuseQueue } from './refusal.js';

/** What both ends of the queue take. */
export interface QueueSettings {
  /** Told of what a person should know, such as that no worker listens. `console.warn` by default. */
  readonly onNotice?: (message: string) => void;
}

/** An open connection to Redis. */
export interface Connection {
  readonly bullmq: typeof BullMq;
  readonly redis: Redis;
  /** The host and port, for messages. */
  readonly place: string;
}

const CONNECT_MILLISECONDS = 5000;

async function loadPackages(): Promise<[typeof BullMq, typeof Redis]> {
  try {
    return [await import('bullmq'), (await import('ioredis')).Redis];
  } catch (error) {
    if (!causeOf(error).endsWith('MODULE_NOT_FOUND')) throw error;
    return refuseQueue('Redis needs two optional packages: run `npm install bullmq ioredis`.');
  }
}

/** Connects, or throws a refusal within a few seconds. The options say what to do if it is lost. */
export async function connect(url: string, options: RedisOptions): Promise<Connection> {
  const { place, options: address } = addressOf(url);
  const [bullmq, Client] = await loadPackages();
  let redis: Redis | undefined;
  try {
    const client = (redis = new Client({ ...address, ...options, lazyConnect: true }));
    await new Promise((resolve, reject) => {
      // The listener stays, since a later error is reported by the call that it fails.
      client.on('error', reject);
      client.connect().then(resolve, reject);
      void setTimeout(CONNECT_MILLISECONDS, null, { ref: false }).then(reject);
    });
    return { bullmq, redis, place };
  } catch (error) {
    redis?.disconnect();
    return refuseQueue(`Cannot reach Redis at ${place}: ${causeOf(error)}.`);
  }
}
