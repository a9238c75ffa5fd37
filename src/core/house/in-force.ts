import type { RulesInForce } from '../optional-rules.js';

/** The ids of the house rules that are on in a state or a view. A printed game has none. */
export function houseRulesOn(game: unknown): string[] {
  const { houseRules } = Object(game) as { readonly houseRules?: RulesInForce };
  return Object.keys(Object(houseRules) as object).sort();
}
