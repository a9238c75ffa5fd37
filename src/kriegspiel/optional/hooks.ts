import { optionalRuleFor, parametersOf, type OptionalRule } from '../../core/optional-rules.js';
import type { Hooks, Lookups } from '../model/game.js';

export const optionalRule = optionalRuleFor<Hooks>();

export function isInForce({ rules }: Pick<Lookups, 'rules'>, rule: { id: string }): boolean {
  return rule.id in rules.optionalRules;
}

/** The parameters of a rule that is known to be in force. */
export function termsOf<Parameters>(
  { rules }: Pick<Lookups, 'rules'>,
  rule: OptionalRule<Hooks, string, Parameters>,
): Parameters {
  return parametersOf(rule, rules.optionalRules);
}
