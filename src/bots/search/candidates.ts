import type { Random } from '../../core/random.js';
import type { BaseAction } from '../../core/ruleset.js';

type Fields = Readonly<Record<string, unknown>>;

/** The number of plain fields in which two actions agree. */
function likeness(action: BaseAction, model: BaseAction): number {
  let shared = 0;
  for (const field in model) {
    if ((action as unknown as Fields)[field] === (model as unknown as Fields)[field]) shared++;
  }
  return shared;
}

/**
 * Puts actions in the order in which to try them: the favourite, one of each other type (such as
 * ending the phase), and then those most like the favourite (such as other moves of the same unit).
 */
export function inTrialOrder(
  actions: readonly BaseAction[],
  favourite: BaseAction | undefined,
  random: Random,
): BaseAction[] {
  const others = random.shuffled(actions).filter((action) => action !== favourite);
  if (!favourite) return others;

  const types = new Set([favourite.type]);
  const ranked = others.map((action) => {
    const isNewType = !types.has(action.type);
    types.add(action.type);
    return { action, rank: isNewType ? Number.MAX_VALUE : likeness(action, favourite) };
  });
  return [favourite, ...ranked.sort((a, b) => b.rank - a.rank).map(({ action }) => action)];
}
