/** The share of the budget that is gone after some iterations. The search ends at 1. */
export type Budget = (iterations: number) => number;

interface TimeLimit {
  readonly milliseconds: number;
  readonly clock: { now(): number };
}

/** About how long a game's usual number of iterations takes. */
const USUAL_MILLISECONDS = 20;

/**
 * How many iterations may pass between two ticks of a clock. It is about what fits in the limit,
 * with room to spare in a short one, so that a coarse clock has time to tick.
 */
function patienceFor(milliseconds: number, usual: number): number {
  const work = Math.max(milliseconds, Math.min(10 * milliseconds, 500));
  return (usual * work) / USUAL_MILLISECONDS;
}

/**
 * Counts only the clock's steps forward. Some hosts stop the clock while code runs, so iterations
 * in which it does not advance spend the budget too.
 */
function timed({ milliseconds, clock }: TimeLimit, patience: number): Budget {
  let reading = clock.now();
  let [elapsed, lastLook, lastTick] = [0, 0, 0];
  return (done) => {
    if (done > lastLook) {
      const now = clock.now();
      if (now > reading) [elapsed, lastTick] = [elapsed + (now - reading), done];
      [reading, lastLook] = [now, done];
    }
    return Math.max(elapsed / milliseconds, (done - lastTick) / patience);
  };
}

/** The budget of one decision, which starts now. `usual` is the game's default of iterations. */
export function budgetOf(
  { iterations, timeLimit }: { readonly iterations?: number; readonly timeLimit?: TimeLimit },
  usual: number,
): Budget {
  if (!timeLimit) return (done) => done / (iterations ?? usual);
  const time = timed(timeLimit, iterations ?? patienceFor(timeLimit.milliseconds, usual));
  return (done) => Math.max(done / (iterations ?? Infinity), time(done));
}
