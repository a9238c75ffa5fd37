import type { RuleRecipe } from '../core/codec/recipe.js';
import type { JsonSchema } from './json-schema.js';
import { patchOf, withDefaults } from './patches.js';

function conditionsOf(rule: RuleRecipe, rules: readonly RuleRecipe[]): string[] {
  const { requires = [], requiresOneOf = [] } = rule;
  const needs = [...requires, ...requiresOneOf.map((group) => group.join(' or '))];
  const rivals = rules
    .filter((other) => rule.excludes?.includes(other.id) || other.excludes?.includes(rule.id))
    .map(({ id }) => id);
  return [
    needs.length > 0 ? `Needs ${needs.join(', and ')}.` : '',
    rivals.length > 0 ? `Not with ${rivals.join(', ')}.` : '',
  ];
}

/** The setting of one of some `rules`: on, off, or on with changes to its `parameters`. */
export function settingOf(
  rule: RuleRecipe,
  rules: readonly RuleRecipe[],
  parameters: JsonSchema,
  about = '',
): JsonSchema {
  const section = about.includes(rule.section) ? '' : rule.section;
  return {
    title: rule.title,
    description: [section, about, ...conditionsOf(rule, rules)].filter(Boolean).join(' '),
    anyOf: [
      { type: 'boolean' },
      withDefaults(patchOf(parameters), rule.parameters?.defaults),
      { type: 'null' },
    ],
  };
}
