import { checkedHooks } from '../answers.js';
import { tidyName } from '../codec/names.js';
import type { Rules } from '../engine/moment.js';
import { fail, requireExactly, requireKnown, type Members } from '../kit/members.js';
import type { AnyHouseRule } from './rule.js';
import type { Active, AnyHooks } from './selection.js';

/* What a compiler would catch in house rules, and what it would not. */

const RULE: Members = {
  id: 'string',
  title: 'string',
  section: 'string?',
  requires: 'object?',
  excludes: 'object?',
  parameters: 'object?',
  forbid: 'function?',
  result: 'function?',
  goal: 'function?',
};

/** A rule's hooks for some parameters. It throws at one that the game does not have. */
export function hooksIn({ title, houseHooks }: Rules, { rule, parameters }: Active): AnyHooks {
  const hooks: unknown = typeof rule.hooks === 'function' ? rule.hooks(parameters) : rule.hooks;
  if (hooks === undefined) return {};
  const path = `/rules/${rule.id}/hooks`;
  if (!houseHooks) fail(path, `${title} has no hooks. A rule may have "forbid" and "result".`);
  const names = Object.keys(houseHooks.answers);
  requireExactly(path, hooks, Object.fromEntries(names.map((name) => [name, 'function?'])));
  const subjectOf = (name: string) => `In the house rule "${rule.id}", the hook "${name}"`;
  return checkedHooks(hooks as AnyHooks, houseHooks.answers, subjectOf);
}

function checkRule(game: Rules, rule: AnyHouseRule, index: number, ids: readonly string[]): void {
  const { hooks, ...rest } = rule ?? {};
  requireExactly(`/rules/${index}`, rest, { ...RULE, hooks: 'object?' });
  const path = `/rules/${rule.id}`;
  if (!rule.forbid && !rule.result && !hooks) {
    fail(path, 'a rule does nothing without "forbid", "result" or "hooks".');
  }
  if (rule.goal && !rule.result) fail(path, '"goal" is for a rule that has a "result".');
  if (ids.filter((id) => tidyName(id) === tidyName(rule.id)).length > 1) {
    fail(path, 'the game has a rule with this id already.');
  }
  const others = [...(rule.requires ?? []), ...(rule.excludes ?? [])];
  requireKnown(path, 'optional rule', Object.fromEntries(others.map((id) => [id, true])), ids);
  hooksIn(game, { rule, parameters: rule.parameters ?? {} });
}

/** Throws if what `extend` was given lacks a member, has a stray one, or does not fit the game. */
export function checkHouseRules(
  game: Rules,
  house: { readonly id: string; readonly rules: readonly AnyHouseRule[] },
): void {
  requireExactly('', house, { id: 'string', title: 'string', rules: 'object' });
  const given: unknown = house.rules;
  if (!Array.isArray(given)) fail('/rules', 'expected a list of house rules.');
  if (house.id === game.id) fail('/id', 'a variant needs an id of its own, which its saves carry.');
  const ids = [...(game.optionalRules ?? []), ...house.rules].map((rule) => String(rule?.id));
  house.rules.forEach((rule, index) => checkRule(game, rule, index, ids));
}
