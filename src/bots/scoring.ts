/** The item with the highest score above `floor`, if there is one. Ties go to the first. */
export function best<T>(
  items: Iterable<T>,
  score: (item: T) => number,
  floor = -Infinity,
): T | undefined {
  let winner: T | undefined;
  let highest = floor;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [winner, highest] = [item, value];
  }
  return winner;
}

/** What `best` gives, for a score that is costly. Items whose `ceiling` cannot win are never scored. */
export function bestWithin<T>(
  items: readonly T[],
  ceiling: (item: T) => number,
  score: (item: T) => number,
): T | undefined {
  const hopes = items.map((item, index) => ({ item, index, most: ceiling(item) }));
  let winner: (typeof hopes)[number] | undefined;
  let highest = -Infinity;
  for (const hope of hopes.sort((a, b) => b.most - a.most)) {
    if (hope.most < highest) break;
    const winsTies = winner !== undefined && hope.index < winner.index;
    if (hope.most === highest && !winsTies) continue;
    const value = score(hope.item);
    if (value > highest || (value === highest && winsTies)) [winner, highest] = [hope, value];
  }
  return winner?.item;
}

/** The actions of one type. */
export function ofType<Action extends { readonly type: string }, Type extends Action['type']>(
  actions: readonly Action[],
  type: Type,
): Extract<Action, { readonly type: Type }>[] {
  return actions.filter(
    (action): action is Extract<Action, { type: Type }> => action.type === type,
  );
}

/** The sum of a score over some items. */
export function total<T>(items: Iterable<T>, score: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += score(item);
  return sum;
}

/** A lead as a figure between 0 and 1. None is a half, and a lead of `clear` is three quarters. */
export function standing(lead: number, clear: number): number {
  return 0.5 + lead / (2 * (clear + Math.abs(lead)));
}

/** The lowest score of some items, or `ceiling` if none is below it. */
export function least<T>(items: Iterable<T>, score: (item: T) => number, ceiling: number): number {
  let lowest = ceiling;
  for (const item of items) lowest = Math.min(lowest, score(item));
  return lowest;
}

/** The sum of some features, each times its weight. */
export function weighed<Name extends string>(
  features: Readonly<Record<Name, number>>,
  weights: Readonly<Record<NoInfer<Name>, number>>,
): number {
  let sum = 0;
  for (const name in features) sum += features[name] * weights[name];
  return sum;
}

/** The chance that has some log-odds. It is the logistic function, by arithmetic that is the same in every engine. */
export function chanceAt(logOdds: number): number {
  let odds = 1 + Math.max(-30, Math.min(30, logOdds)) / 4096;
  for (let squarings = 0; squarings < 12; squarings++) odds *= odds;
  return odds / (1 + odds);
}
