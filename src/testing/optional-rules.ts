import fc from 'fast-check';
import { tabulate } from '../core/json.js';
import type { OptionalRuleInfo } from '../core/optional-rules.js';

function isComplete(rule: OptionalRuleInfo, chosen: readonly OptionalRuleInfo[]): boolean {
  const isOn = (id: string) => chosen.some((other) => other.id === id);
  return rule.requires.every(isOn) && rule.requiresOneOf.every((group) => group.some(isOn));
}

function reconcile(wanted: readonly OptionalRuleInfo[]): Record<string, true> {
  let chosen: OptionalRuleInfo[] = [];
  for (const rule of wanted) {
    if (!chosen.some(({ id }) => rule.excludes.includes(id))) chosen.push(rule);
  }
  while (!chosen.every((rule) => isComplete(rule, chosen))) {
    chosen = chosen.filter((rule) => isComplete(rule, chosen));
  }
  return Object.fromEntries(chosen.map(({ id }) => [id, true]));
}

/**
 * Random values for the `optionalRules` option, in which no rule lacks or excludes another. A house
 * rule that is left out is `false`.
 */
export function arbitraryOptionalRules(
  rules: readonly OptionalRuleInfo[],
): fc.Arbitrary<Record<string, boolean>> {
  const houseIds = rules.filter((rule) => rule.isOnByDefault).map(({ id }) => id);
  const off = tabulate(houseIds, () => false);
  return fc.shuffledSubarray([...rules]).map((wanted) => ({ ...off, ...reconcile(wanted) }));
}
