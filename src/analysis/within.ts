import { setTimeout } from 'node:timers/promises';

/** Waits for some work, but no longer than this. */
export async function within(milliseconds: number, work: Promise<unknown>): Promise<void> {
  const waiting = new AbortController();
  await Promise.race([work, setTimeout(milliseconds, null, waiting)]).finally(() =>
    waiting.abort(),
  );
}
