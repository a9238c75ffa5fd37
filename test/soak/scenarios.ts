import fc from 'fast-check';
import { arbitraryOptionalRules } from '../../src/testing/index.js';

/** The options of any scenario, as it is or with other optional rules. */
export function variedScenarios(ruleset) {
  const scenarios = fc.constantFrom(...Object.values(ruleset.scenarios).map((one) => one.options));
  if (ruleset.optionalRules.length === 0) return scenarios;
  const varied = fc
    .tuple(scenarios, arbitraryOptionalRules(ruleset.optionalRules))
    .map(([options, optionalRules]) => ({ ...options, optionalRules }));
  return fc.oneof({ arbitrary: scenarios, weight: 1 }, { arbitrary: varied, weight: 4 });
}
