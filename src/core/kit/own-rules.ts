import { isLeft, right, type Either } from 'fp-ts/lib/Either.js';
import * as c from '../codec/index.js';
import type { RuleError } from '../errors.js';
import type { OptionalRuleInfo, RulesInForce } from '../optional-rules.js';
import type { AnyDesign, GameFields } from './design.js';

/** What a game's `optionalRules` bring to it. */
export interface OwnRules {
  readonly info: readonly OptionalRuleInfo[];
  readonly fields: Pick<GameFields, 'options' | 'state'>;
  /** The state's fields for some options, or why the rules cannot be chosen together. */
  choose(options: { readonly optionalRules?: unknown }): Either<RuleError, object>;
  violations(state: object): string[];
}

/** A game that declares the option `optionalRules` itself also keeps its value itself. */
export function ownRulesOf({ optionalRules: given = [], fields }: AnyDesign): OwnRules {
  const catalogue = 'info' in given ? given : null;
  const isKept = catalogue !== null && !('optionalRules' in fields.options);
  return {
    info: 'info' in given ? given.info : given,
    fields: {
      options: isKept
        ? {
            /** The optional rules to use, by id, each with `true` or with some of its parameters. */
            optionalRules: c.optional(catalogue.codec),
          }
        : {},
      state: isKept ? { optionalRules: c.record(c.text, c.jsonObject) } : {},
    },
    choose(options) {
      const inForce = catalogue?.resolve(options.optionalRules) ?? right({});
      return isLeft(inForce) ? inForce : right(isKept ? { optionalRules: inForce.right } : {});
    },
    violations(state) {
      const { optionalRules } = state as { readonly optionalRules: RulesInForce };
      return !isKept || catalogue.isResolved(optionalRules)
        ? []
        : ['the optional rules do not fit the game.'];
    },
  };
}
