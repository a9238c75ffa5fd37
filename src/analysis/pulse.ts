/** How far a thread has come in its batch. */
export interface Spot {
  /** Counted from the batch's first, or −1 while the modules load. */
  readonly offset: number;
  /** The latest decision of the game, counting from 0, or −1 before the first. */
  readonly decision: number;
  /** The seat of the bot that is deciding, or −1 while the ruleset is at work, or `MEASURING`. */
  readonly seat: number;
}

/** In place of a seat, while a user's metrics function is at work. */
export const MEASURING = -2;

const [BEATS, OFFSET, DECISION, SEAT] = [0, 1, 2, 3];

const LONGEST_TICK_MILLISECONDS = 250;

const tickOf = (seconds: number): number =>
  Math.min(LONGEST_TICK_MILLISECONDS, (seconds * 1000) / 4);

/** Loading and refereeing get this long, however short the bots' limit is. */
const LEAST_SECONDS = 1;

/** A thread's spot, in memory that another can read even when that thread is stuck or dead. */
export class Pulse {
  constructor(readonly cells = new Int32Array(new SharedArrayBuffer(16)).fill(-1, OFFSET)) {}

  get spot(): Spot {
    const at = (cell: number): number => Atomics.load(this.cells, cell);
    return { offset: at(OFFSET), decision: at(DECISION), seat: at(SEAT) };
  }

  /** Records a step. */
  beat(offset: number, decision: number, seat: number): void {
    Atomics.store(this.cells, OFFSET, offset);
    Atomics.store(this.cells, DECISION, decision);
    Atomics.store(this.cells, SEAT, seat);
    Atomics.add(this.cells, BEATS, 1);
  }

  /** Beats on while some work only waits. The thread is not stuck then, and times the wait itself. */
  during<T>(seconds: number | null, work: () => Promise<T>): Promise<T> {
    const timer = setInterval(() => Atomics.add(this.cells, BEATS, 1), tickOf(seconds ?? Infinity));
    return work().finally(() => clearInterval(timer));
  }

  /**
   * Tells `onStill` the limit if one step outlasts it, and gives the function that ends the watch. It
   * counts ticks and reads no clock, so a machine that sleeps or a process that is suspended loses no time.
   */
  watch(seconds: number, onStill: (limit: number) => void): () => void {
    const tick = tickOf(seconds);
    let [beats, stillFor] = [0, 0];
    const timer = setInterval(() => {
      const latest = Atomics.load(this.cells, BEATS);
      // With no beat yet, the batch is still waiting for a thread.
      stillFor = latest === beats && latest !== 0 ? stillFor + tick : 0;
      beats = latest;
      const limit = this.spot.seat < 0 ? Math.max(seconds, LEAST_SECONDS) : seconds;
      if (stillFor >= limit * 1000) onStill(limit);
    }, tick);
    return () => clearInterval(timer);
  }
}
