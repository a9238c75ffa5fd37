import type { OwnCode } from '../analysis/own-code.js';
import type { Ruleset } from '../core/index.js';
import { rulesets } from '../tools/rulesets.js';

/** This package's rulesets and a user's, by id. A user's takes the place of one with its id. */
export function knownRulesets(own: OwnCode): Map<string, Ruleset> {
  const known = new Map(Object.entries(rulesets) as [string, Ruleset][]);
  for (const [id, { value }] of own.rulesets) known.set(id, value);
  return known;
}
