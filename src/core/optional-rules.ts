import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { cachedByIdentity } from './cache.js';
import { decode, madeOf, mismatch } from './codec/codec.js';
import * as c from './codec/index.js';
import { patchTable, type Patch } from './codec/patch.js';
import { orThrow, refusal, required, type RuleError } from './errors.js';
import { canonicalJson, isObject, type JsonObject } from './json.js';

/** An optional rule, as a lobby or a sweep needs to know it. */
export interface OptionalRuleInfo {
  readonly id: string;
  readonly title: string;
  /** Where the rulebook gives it: `'§7'`. */
  readonly section: string;
  /** Rules that must all be on with it. */
  readonly requires: readonly string[];
  /** Groups of rules. At least one of each group must be on with it. */
  readonly requiresOneOf: readonly (readonly string[])[];
  /** Rules that cannot be on with it. */
  readonly excludes: readonly string[];
  /** Its parameters, with their default values. */
  readonly parameters: JsonObject;
  /** It is on unless `optionalRules` gives it `false`, as a house rule is. */
  readonly isOnByDefault?: true;
}

/** An optional rule: what it is, and where it hooks into the basic rules. */
export interface OptionalRule<Hooks, Id extends string = string, Parameters = JsonObject>
  extends
    Pick<OptionalRuleInfo, 'title' | 'section'>,
    Partial<Pick<OptionalRuleInfo, 'requires' | 'requiresOneOf' | 'excludes'>> {
  readonly id: Id;
  readonly parameters?: { readonly codec: t.Any; readonly defaults: Parameters };
  hooks(parameters: Parameters): Partial<Hooks>;
}

/** The rules that are on, by id, each with all of its parameters. */
export type RulesInForce = Readonly<Partial<Record<string, JsonObject>>>;

/** The `optionalRules` option: `true`, or some parameters, for each rule that is wanted. */
export type RuleSelection<Rule extends OptionalRule<unknown, string, unknown>> = {
  readonly [R in Rule as R['id']]?: boolean | null | Patch<Parameters<R['hooks']>[0]>;
};

/** Each hook, as the list of what the rules in force hang on it. */
export type HookLists<Hooks> = { readonly [Name in keyof Hooks]-?: readonly Hooks[Name][] };

type SelectionError = RuleError<'invalid-options' | 'conflicting-rules' | 'missing-rule'>;

/** All the optional rules of a game. */
export interface RuleCatalogue<Hooks, Selection> {
  readonly info: readonly OptionalRuleInfo[];
  readonly codec: c.Codec<Selection>;
  /** Fills in parameters, and refuses a selection that conflicts or is incomplete. */
  resolve(selection: Selection | undefined): Either<SelectionError, RulesInForce>;
  /** Whether `resolve` could have given these, as a state from outside must show. */
  isResolved(inForce: RulesInForce): boolean;
  /** The hooks of the rules in force, in the catalogue's order. */
  hooks(inForce: RulesInForce): HookLists<Hooks>;
}

/** Gives the function with which a game declares its optional rules, typed by its hooks. */
export function optionalRuleFor<Hooks>() {
  return <const Id extends string, Parameters = Record<string, never>>(
    rule: OptionalRule<Hooks, Id, Parameters>,
  ): OptionalRule<Hooks, Id, Parameters> => rule;
}

const NO_PARAMETERS = { codec: c.object({}), defaults: {} };

/** What the `optionalRules` option gives one rule. */
export const setting = c.custom<boolean | null | JsonObject>('a setting', (input, context) => {
  if (typeof input === 'boolean' || input === null) return t.success(input);
  if (isObject(input)) return c.jsonObject.validate(input, context);
  return mismatch('true, false or an object of parameters', input, context);
});

/** Why a rule cannot be played with those that are on, or `null`. */
export function checkCompany(
  rule: OptionalRuleInfo,
  isOn: (id: string) => boolean,
): SelectionError | null {
  const { id, section } = rule;
  const rival = rule.excludes.find(isOn);
  if (rival !== undefined) {
    const message = `The optional rules "${id}" and "${rival}" cannot be used together.`;
    return refusal('conflicting-rules', section, message, { rules: [id, rival] });
  }
  const needs = [...rule.requires.map((other) => [other]), ...rule.requiresOneOf];
  const unmet = needs.filter((choice) => !choice.some(isOn));
  const [needsOneOf] = unmet;
  if (!needsOneOf) return null;
  const names = unmet.map((choice) => `"${choice.join('" or "')}"`).join(', and ');
  const message = `The optional rule "${id}" needs ${names}.`;
  return refusal('missing-rule', section, message, { rule: id, needsOneOf });
}

/** Gathers a game's optional rules. `hookNames` has each hook as a key. */
export function ruleCatalogue<Hooks, Rule extends OptionalRule<Hooks, string, unknown>>(
  hookNames: Record<keyof Hooks, true>,
  rules: readonly Rule[],
): RuleCatalogue<Hooks, RuleSelection<Rule>> {
  const shapeOf = (rule: Rule) =>
    (rule.parameters ?? NO_PARAMETERS) as { codec: c.Codec<JsonObject>; defaults: JsonObject };
  const ids = rules.map(({ id }) => id);
  const info = rules.map((rule): OptionalRuleInfo => ({
    id: rule.id,
    title: rule.title,
    section: rule.section,
    requires: rule.requires ?? [],
    requiresOneOf: rule.requiresOneOf ?? [],
    // An exclusion is declared on either rule, and holds for both.
    excludes: rules
      .filter((other) => rule.excludes?.includes(other.id) || other.excludes?.includes(rule.id))
      .map(({ id }) => id),
    parameters: shapeOf(rule).defaults,
  }));
  const table = c.record(c.oneOf('optional rule', ids), setting);
  const codec = madeOf(['rules', rules], table.name, table.validate);

  function resolve(selection: unknown): Either<SelectionError, RulesInForce> {
    const settings = decode(codec, selection ?? {}, 'invalid-options', '/optionalRules');
    if (isLeft(settings)) return settings;
    const inForce: Record<string, JsonObject> = {};
    for (const rule of rules) {
      const chosen = settings.right[rule.id];
      if (!chosen) continue;
      const { codec: shape, defaults } = shapeOf(rule);
      const changes = chosen === true ? undefined : chosen;
      const parameters = patchTable(shape, defaults, changes, `/optionalRules/${rule.id}`);
      if (isLeft(parameters)) return parameters;
      inForce[rule.id] = parameters.right;
    }
    for (const rule of info.filter(({ id }) => id in inForce)) {
      const error = checkCompany(rule, (id) => id in inForce);
      if (error) return left(error);
    }
    return right(inForce);
  }

  return {
    info,
    codec: codec as c.Codec<unknown> as c.Codec<RuleSelection<Rule>>,
    resolve,
    isResolved(inForce) {
      const again = resolve(inForce);
      return !isLeft(again) && canonicalJson(again.right) === canonicalJson(inForce);
    },

    hooks: cachedByIdentity((inForce: RulesInForce) => {
      const active = rules.flatMap((rule) => {
        if (!inForce[rule.id]) return [];
        const parameters = decode(shapeOf(rule).codec, inForce[rule.id], 'invalid-options');
        return [rule.hooks(orThrow(parameters))];
      });
      const names = Object.keys(hookNames) as (keyof Hooks)[];
      const lists = names.map((name) => [name, active.flatMap((hooks) => hooks[name] ?? [])]);
      return Object.fromEntries(lists) as HookLists<Hooks>;
    }),
  };
}

/** The parameters of a rule that is known to be in force. */
export function parametersOf<Parameters>(
  rule: Pick<OptionalRule<unknown, string, Parameters>, 'id' | 'parameters'>,
  inForce: RulesInForce,
): Parameters {
  return required(inForce[rule.id], 'the optional rule in force') as Parameters;
}

/** The first refusal that any of some checks gives. */
export function firstRefusal<Check, Error>(
  checks: readonly Check[],
  run: (check: Check) => Error | null,
): Error | null {
  for (const check of checks) {
    const error = run(check);
    if (error) return error;
  }
  return null;
}
