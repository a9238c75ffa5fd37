import { definitionOf } from '../engine/define-ruleset.js';
import type { HookLists } from '../optional-rules.js';
import type { BaseState, BaseView } from '../ruleset.js';
import type { Variant } from './variant.js';

/** What house rules hang on a game's hooks, for a bot that works the game out for itself. */
export function houseHooksIn<Hooks>(
  ruleset: object,
  view: BaseView | BaseState,
): HookLists<Hooks> | undefined {
  const game: Partial<Variant> | undefined = definitionOf(ruleset);
  return game?.variant?.hooksOf(view) as HookLists<Hooks> | undefined;
}
