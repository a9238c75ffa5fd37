/** What each step of a unit is worth toward a loss, in the order in which they go. */
type Steps = readonly number[];

/** A loss that its owner settles one step at a time. */
export interface Debt {
  /** What is still to be given up. */
  readonly owed: number;
  /** The least of the steps that are given up so far, or `null` before the first. */
  readonly smallest: number | null;
}

const sum = (steps: Steps): number => steps.reduce((total, step) => total + step, 0);

/** Whether some further steps can settle a debt, and make none of the steps taken needless. */
function canSettle(owed: number, smallest: number, units: readonly Steps[]): boolean {
  const ways = new Map([[`${owed} ${smallest}`, { owed, smallest }]]);
  for (const steps of units) {
    for (let way of [...ways.values()]) {
      for (const step of steps) {
        if (way.owed <= 0) break;
        way = { owed: way.owed - step, smallest: Math.min(way.smallest, step) };
        ways.set(`${way.owed} ${way.smallest}`, way);
      }
    }
  }
  return [...ways.values()].some((way) => way.owed <= 0 && -way.owed < way.smallest);
}

/**
 * The units that may give up a step next, given the `steps` of each. A 3 is no use beside a 6 when 4
 * are owed. If all must go, it gives only the first, since there is nothing to choose.
 */
export function nextLosses<Unit>(
  units: readonly Unit[],
  steps: readonly Steps[],
  debt: Debt,
): Unit[] {
  if (debt.owed <= 0) return [];
  if (sum(steps.flat()) <= debt.owed) return units.slice(0, 1);
  // Units whose steps are worth the same have the same answer.
  const answers = new Map<string, boolean>();
  return units.filter((_unit, index) => {
    const [first = 0, ...later] = steps[index] ?? [];
    const key = [first, ...later].join();
    const smallest = Math.min(debt.smallest ?? first, first);
    const isFit =
      answers.get(key) ?? canSettle(debt.owed - first, smallest, steps.with(index, later));
    answers.set(key, isFit);
    return isFit;
  });
}

/** How many of its `own` steps a unit gives up, at the least and at the most, as a loss is settled. */
export function tollOf(
  own: Steps,
  others: readonly Steps[],
  owed: number,
): [least: number, most: number] {
  const counts = [0, ...own.map((_, index) => index + 1)].filter((count) => {
    const taken = own.slice(0, count);
    return canSettle(owed - sum(taken), Math.min(...taken), others);
  });
  return [counts[0] ?? own.length, counts.at(-1) ?? own.length];
}
