import { changesFrom } from '../../core/json.js';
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

function mostAlikeFirst(actions: readonly BaseAction[], model: BaseAction): BaseAction[] {
  return actions
    .map((action) => ({ action, shared: likeness(action, model) }))
    .sort((a, b) => b.shared - a.shared)
    .map(({ action }) => action);
}

/** Whether two listed actions are one. Nearly all that are not differ in a plain field. */
export function isSameAction(action: object, other: object): boolean {
  for (const field in action) {
    const value: unknown = action[field as keyof object];
    if (typeof value !== 'object' && value !== other[field as keyof object]) return false;
  }
  return changesFrom(action, other) === '';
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
  const first = favourite ? [favourite] : [];
  const types = first.map(({ type }) => type);
  const rest: BaseAction[] = [];
  for (const action of random.shuffled(actions)) {
    if (action === favourite) continue;
    const isNewType = !types.includes(action.type);
    if (isNewType) types.push(action.type);
    (isNewType || shortlist.includes(action) ? first : rest).push(action);
  }
  return first.concat(favourite ? mostAlikeFirst(rest, favourite) : rest);
}
