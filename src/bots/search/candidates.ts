import type { Random } from '../../core/random.js';
import type { BaseAction } from '../../core/ruleset.js';

/** The number of plain fields in which two actions agree. */
function likeness(action: object, model: object): number {
  let shared = 0;
  for (const field in model) {
    if (action[field as keyof object] === model[field as keyof object]) shared++;
  }
  return shared;
}

/**
 * Puts actions in the order in which to try them: the favourite, then the shortlist and one of each
 * other type (such as ending the phase), and then those most like the favourite (such as other moves
 * of the same unit).
 */
export function inTrialOrder(
  actions: readonly BaseAction[],
  favourite: BaseAction | undefined,
  shortlist: readonly BaseAction[],
  random: Random,
): BaseAction[] {
  const types = new Set([favourite?.type]);
  const ranked = random.shuffled(actions).map((action) => {
    const isNewType = !types.has(action.type);
    types.add(action.type);
    const isUrgent = isNewType || shortlist.includes(action);
    return { action, rank: isUrgent ? Number.MAX_VALUE : likeness(action, favourite ?? {}) };
  });
  const order = ranked.sort((a, b) => b.rank - a.rank).map(({ action }) => action);
  return favourite ? [favourite, ...order.filter((action) => action !== favourite)] : order;
}
