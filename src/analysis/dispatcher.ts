import { required } from '../core/errors.js';
import type { Batch, BatchResult } from './games.js';
import type { Crew } from './runner.js';

/** No batch has more games than this. */
export const LARGEST_BATCH = 1000;

/** The result of some work, or `null` as soon as the signal is given. */
export function unlessAborted<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T | null> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return resolve(null);
    const abort = (): void => resolve(null);
    signal?.addEventListener('abort', abort);
    void work()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** Cuts a crew's work into batches, whose size goes by how long the games so far have taken. */
export class Dispatcher {
  private played = 0;
  private milliseconds = 0;

  constructor(
    private readonly crew: Crew,
    private readonly signal?: AbortSignal,
  ) {}

  private *batchesOf(spans: readonly Batch[]): Generator<Batch> {
    let left = spans.reduce((sum, { count }) => sum + count, 0);
    for (const span of spans) {
      for (let done = 0; done < span.count;) {
        const { crew, played, milliseconds } = this;
        const worthwhile = played === 0 ? 1 : (crew.batchMilliseconds * played) / milliseconds;
        // Batches shrink towards the end, so that all the threads finish together.
        const fair = left / crew.window();
        const most = Math.min(worthwhile, played, fair, span.count - done, LARGEST_BATCH);
        const count = Math.max(1, Math.floor(most));
        yield { ...span, first: span.first + done * (span.stride ?? 1), count };
        done += count;
        left -= count;
      }
    }
  }

  /**
   * Plays some spans of games, and gives each batch's result in order, with the number of its first
   * game. Only the crew's window of batches is out at a time, so memory does not grow with the run.
   */
  async *results(spans: readonly Batch[]): AsyncGenerator<BatchResult & Pick<Batch, 'first'>> {
    const batches = this.batchesOf(spans);
    const sent: { first: number; collect: () => Promise<BatchResult> }[] = [];
    for (;;) {
      while (sent.length < this.crew.window()) {
        const next = batches.next();
        if (next.done) break;
        sent.push({ first: next.value.first, collect: this.crew.send(next.value) });
      }
      if (sent.length === 0) return;
      const { first, collect } = required(sent.shift());
      const result = await unlessAborted(collect, this.signal);
      if (!result) return;
      this.played += result.records.length;
      this.milliseconds += result.milliseconds;
      yield { ...result, first };
    }
  }
}
