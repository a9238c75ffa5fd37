import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { cachedByIdentity } from '../cache.js';
import * as c from '../codec/index.js';
import type { RuleError } from '../errors.js';
import { isObject, tabulate, type Json, type JsonObject } from '../json.js';
import {
  checkCompany,
  ruleCatalogue,
  type HookLists,
  type OptionalRuleInfo,
  type RulesInForce,
} from '../optional-rules.js';
import type { AnyHouseRule } from './rule.js';

export type AnyHooks = Record<string, unknown>;

/** The `optionalRules` option once it is decoded. */
export type Settings = Readonly<Partial<Record<string, boolean | null | JsonObject>>>;

/** A house rule that is on. */
export interface Active {
  readonly rule: AnyHouseRule;
  readonly parameters: JsonObject;
}

/** A variant's house rules, as optional rules. */
export interface HouseCatalogue {
  /** The game's own optional rules, and then these. */
  readonly info: readonly OptionalRuleInfo[];
  /** Those that are on, with their parameters, given the settings of all optional rules. */
  resolve(settings: Settings): Either<RuleError, RulesInForce>;
  isResolved(inForce: RulesInForce): boolean;
  active(inForce: RulesInForce): readonly Active[];
  hooks(inForce: RulesInForce): HookLists<AnyHooks>;
}

const MOST = 1e9;

/** The codec of any value of the same kind as a parameter's default. */
export function kindOf(value: Json | undefined): c.Codec<unknown> {
  const anyOf = <A>(codec: c.Codec<A>) => codec as c.Codec<unknown>;
  if (typeof value === 'boolean') return anyOf(c.boolean);
  if (typeof value === 'number') return anyOf(c.number(-MOST, MOST));
  if (Array.isArray(value)) return anyOf(c.array(kindOf((value as readonly Json[])[0])));
  if (!isObject(value)) return anyOf(c.text);
  const table = value;
  return anyOf(c.object(tabulate(Object.keys(table), (key) => kindOf(table[key]))));
}

/** An exclusion is declared on either rule, and holds for both. */
function withExclusions(rules: readonly OptionalRuleInfo[]): OptionalRuleInfo[] {
  return rules.map((rule) => ({
    ...rule,
    excludes: rules
      .filter(({ id, excludes }) => rule.excludes.includes(id) || excludes.includes(rule.id))
      .map(({ id }) => id),
  }));
}

export function houseCatalogue(
  printed: readonly OptionalRuleInfo[],
  rules: readonly AnyHouseRule[],
  hookNames: Readonly<Record<string, true>>,
  hooksOf: (active: Active) => AnyHooks,
): HouseCatalogue {
  const catalogue = ruleCatalogue(
    hookNames,
    rules.map((rule) => {
      const { id, title, section = 'house rule', parameters: defaults = {} } = rule;
      const hooks = (parameters: JsonObject) => hooksOf({ rule, parameters });
      return { id, title, section, parameters: { codec: kindOf(defaults), defaults }, hooks };
    }),
  );
  const own = catalogue.info.map((info, index): OptionalRuleInfo => {
    const { requires = [], excludes = [] } = rules[index] ?? {};
    return { ...info, requires, excludes, isOnByDefault: true };
  });
  const ids = rules.map(({ id }) => id);

  return {
    info: withExclusions([...printed, ...own]),
    resolve(settings) {
      const chosen = tabulate(ids, (id) => (settings[id] === undefined ? true : settings[id]));
      const all: Settings = { ...settings, ...chosen };
      for (const rule of own.filter(({ id }) => all[id])) {
        const error = checkCompany(rule, (id) => Boolean(all[id]));
        if (error) return left(error);
      }
      const inForce = catalogue.resolve(chosen);
      return isLeft(inForce) ? inForce : right(inForce.right);
    },
    isResolved: catalogue.isResolved,
    active: cachedByIdentity((inForce: RulesInForce) =>
      rules.flatMap((rule) => {
        const parameters = inForce[rule.id];
        return parameters ? [{ rule, parameters }] : [];
      }),
    ),
    hooks: catalogue.hooks,
  };
}
