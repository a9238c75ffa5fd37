import type { RuleError } from '../errors.js';
import type { JsonObject } from '../json.js';
import type { RulesInForce } from '../optional-rules.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Result, Ruleset } from '../ruleset.js';
import type { Names } from '../typed-names.js';

/** The hooks that a ruleset offers to house rules. */
export type HooksIn<R> =
  R extends Ruleset<unknown, BaseState, BaseAction, BaseView, BaseEvent, unknown, string, infer N>
    ? N['hooks']
    : never;

/** An optional rule that a user wrote, for the ruleset `R`. It needs `forbid`, `result` or `hooks`. */
export interface HouseRule<R extends Ruleset = Ruleset, Values = JsonObject> {
  /** Its name in the `optionalRules` option, where `false` turns it off. */
  readonly id: string;
  readonly title: string;
  /** Where it is written down. */
  readonly section?: string;
  /** Optional rules or house rules that must be on with it. */
  readonly requires?: readonly string[];
  /** Those that cannot be. */
  readonly excludes?: readonly string[];
  /** The default of each parameter. `optionalRules` may give another value of the same kind. */
  readonly parameters?: Values;
  /** The `refusal` of an action that the game allows, or `null`. `view` is that of the action's player. */
  forbid?(
    view: ReturnType<R['view']>,
    action: Parameters<R['apply']>[1],
    parameters: Values,
  ): RuleError | null;
  /** How the game ends, or `null` while it goes on. It is asked before each decision, with a spectator's view. */
  result?(view: ReturnType<R['view']>, parameters: Values): Result | null;
  /** What a rule with a `result` adds to the game's `goal`, in English. Its title by default. */
  goal?(parameters: Values): string;
  /** Changes to the game's own workings, or a function that makes them from the parameters. */
  readonly hooks?: Partial<HooksIn<R>> | ((parameters: Values) => Partial<HooksIn<R>>);
}

/** What `extend` adds to a ruleset. */
export interface HouseRules<R extends Ruleset, Values extends readonly unknown[]> {
  /** The variant's own id, which its saves carry. */
  readonly id: string;
  readonly title: string;
  readonly rules: { readonly [Index in keyof Values]: HouseRule<R, Values[Index]> };
}

type Selection = Readonly<Record<string, boolean | null | undefined | object>>;

type WithHouseRules<Options> =
  Options | (Omit<Options, 'optionalRules'> & { readonly optionalRules?: Selection });

/** A ruleset with house rules, which may refuse and end the game in ways of their own. */
export type VariantOf<R> =
  R extends Ruleset<infer O, infer S, infer A, infer V, infer E, infer P, string, infer N>
    ? Ruleset<
        WithHouseRules<O>,
        S,
        A,
        V & { readonly houseRules: RulesInForce },
        E,
        P,
        string,
        Omit<N, 'ending' | 'refusal'> & Pick<Names, 'ending' | 'refusal'>
      >
    : never;

/** Any house rule, as the code that builds on it sees it. */
export type AnyHouseRule = Omit<HouseRule, 'hooks'> & {
  readonly hooks?: object | ((parameters: JsonObject) => object);
};
