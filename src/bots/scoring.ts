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

/** The actions of one type. */
export function ofType<Action extends { readonly type: string }, Type extends Action['type']>(
  actions: readonly Action[],
  type: Type,
): Extract<Action, { readonly type: Type }>[] {
  return actions.filter(
    (action): action is Extract<Action, { type: Type }> => action.type === type,
  );
}
