import type * as BullMq from 'bullmq';
import type { Redis, RedisOptions } from 'ioredis';
import { setTimeout } from 'node:timers/promises';
import { throwRefusal } from '../../core/errors.js';

/** What both ends of the queue take. */
export interface QueueSettings {
  /** Told of what a person should know, such as that no worker listens. `console.warn` by default. */
  readonly onNotice?: (message: string) => void;
}

/** An open connection to Redis. */
export interface Connection {
  readonly bullmq: typeof BullMq;
  readonly redis: Redis;
  /** The host and port. Messages give this, and never the URL, which may hold a password. */
  readonly place: string;
}

const CONNECT_MILLISECONDS = 5000;

/** Throws a refusal that is about the queue, not the experiment. */
export function refuseQueue(message: string): never {
  return throwRefusal({ code: 'queue-failed', message });
}

/** Why a call to Redis failed, in a few words. */
export function causeOf(error: unknown): string {
  const { code, message } = Object(error) as NodeJS.ErrnoException;
  // A server that does not know a command quotes its arguments, which may be the password.
  return (code ?? message ?? 'no answer').replace(/,? with args .*|\.$/s, '');
}

/** A stray `/`, `?` or `#` in a password would make a part of it pass for the host. */
function placeOf(url: string): string {
  const parts = URL.canParse(url) ? new URL(url) : null;
  const isSound =
    parts?.hostname &&
    /^rediss?:$/.test(parts.protocol) &&
    /^\/?\d*$/.test(parts.pathname) &&
    !(parts.search + parts.hash).includes('@');
  if (isSound) return parts.host;
  return refuseQueue(
    'Expected a Redis URL such as redis://host:6379, with any password percent-encoded.',
  );
}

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
  const place = placeOf(url);
  const [bullmq, Client] = await loadPackages();
  let redis: Redis | undefined;
  try {
    const client = (redis = new Client(url.trim(), { ...options, lazyConnect: true }));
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
