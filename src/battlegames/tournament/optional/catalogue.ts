import { ruleCatalogue, type HookLists } from '../../../core/optional-rules.js';
import type { TournamentState as State } from '../model/state.js';
import { courtesyJoust } from './courtesy-joust.js';
import type { Hooks } from './hooks.js';

export const catalogue = ruleCatalogue<Hooks, typeof courtesyJoust>({ afterMelee: true }, [
  courtesyJoust,
]);

/** The hooks of the optional rules in force in a plain state. */
export function hooksOf({ rules }: State): HookLists<Hooks> {
  return catalogue.hooks(rules.optionalRules);
}
