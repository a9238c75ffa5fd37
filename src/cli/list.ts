import type { Command } from 'commander';
import { findToolkit } from '../analysis/find-toolkit.js';
import { PROBE_NAMES } from '../bots/probes/habits.js';
import type { OptionalRuleInfo } from '../core/optional-rules.js';
import type { Ruleset } from '../core/ruleset.js';
import { rulesets } from '../tools/rulesets.js';
import { print } from './output.js';
import { table } from './tables.js';

const BOTS = `Bots: random, heuristic, search, and the probes ${PROBE_NAMES.join(', ')}`;

function conditionsOf(rule: OptionalRuleInfo): string {
  const { isOnByDefault, requires, requiresOneOf, excludes, parameters } = rule;
  return [
    ...(isOnByDefault ? ['on by default'] : []),
    ...Object.entries(parameters).map(([name, value]) => `${name} = ${JSON.stringify(value)}`),
    ...requires.map((id) => `needs ${id}`),
    ...requiresOneOf.map((group) => `needs ${group.join(' or ')}`),
    ...excludes.map((id) => `not with ${id}`),
  ].join('\n');
}

function overview({ id, title, variantOf, scenarios }: Ruleset): string {
  const rows = Object.entries(scenarios).map(([name, { description }]) => [name, description]);
  const origin = variantOf === undefined ? '' : ` (${variantOf} with house rules)`;
  return `${id}: ${title}${origin}\n${table(['Scenario', 'Description'], rows)}`;
}

function details(ruleset: Ruleset): string {
  const rows = ruleset.optionalRules.map((rule) => [rule.id, rule.section, conditionsOf(rule)]);
  return `${overview(ruleset)}\n${table(['Optional rule', 'Section', 'Parameters and conditions'], rows)}`;
}

/** Adds `sandtable list`. */
export function addList(program: Command): void {
  program
    .command('list')
    .description('list the rulesets with their scenarios, and the bots')
    .argument(
      '[ruleset]',
      'list this one, by its id or the path of its module, with its optional rules',
    )
    .option('--json', 'print JSON')
    .action(async (id: string | undefined, flags: { json?: boolean }) => {
      const found = await Promise.all(
        (id === undefined ? Object.keys(rulesets) : [id]).map(findToolkit),
      );
      const chosen = found.map(({ value }) => value.ruleset);
      if (flags.json) {
        const facts = chosen.map(({ id, title, variantOf, scenarios, optionalRules }) => ({
          id,
          title,
          variantOf,
          scenarios,
          optionalRules,
        }));
        await print(`${JSON.stringify(facts, null, 2)}\n`);
      } else {
        const parts = id === undefined ? [...chosen.map(overview), BOTS] : chosen.map(details);
        await print(`${parts.join('\n\n')}\n`);
      }
    });
}
