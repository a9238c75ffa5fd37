import { defineRuleset, definitionOf } from '../engine/define-ruleset.js';
import type { Ruleset } from '../ruleset.js';
import { checkHouseRules } from './mistakes.js';
import type { AnyHouseRule, HouseRules, VariantOf } from './rule.js';
import { variantOf, type Variant } from './variant.js';

type Given = { id: string; title: string; rules: readonly AnyHouseRule[] };

function extended(ruleset: Ruleset, house: Given): Ruleset {
  const game: Partial<Variant> | undefined = definitionOf(Object(ruleset) as object);
  if (!game) {
    throw new TypeError(
      '`extend` takes a ruleset as `defineGame`, `defineRuleset` or `extend` made it, and not a copy.',
    );
  }
  checkHouseRules(game as Variant, house);
  const { printed = game as Variant, rules: earlier = [] } = game.variant ?? {};
  const variant = variantOf(printed, { ...house, rules: [...earlier, ...house.rules] });
  const { render } = ruleset;
  return Object.assign(defineRuleset(variant) as Ruleset, {
    variantOf: printed.id,
    ...(render && { render }),
  });
}

/**
 * A ruleset with house rules. Each is an optional rule of the variant, and is on unless `optionalRules`
 * turns it off. It throws at a member that is missing or misspelt.
 */
export function extend<R extends Ruleset, Values extends readonly unknown[]>(
  ruleset: R,
  house: HouseRules<NoInfer<R>, Values>,
): VariantOf<R>;
/** A toolkit whose ruleset has house rules. */
export function extend<
  Kit extends { readonly ruleset: Ruleset },
  Values extends readonly unknown[],
>(
  toolkit: Kit,
  house: HouseRules<NoInfer<Kit['ruleset']>, Values>,
): Omit<Kit, 'ruleset'> & { readonly ruleset: VariantOf<Kit['ruleset']> };
export function extend(game: Ruleset | { readonly ruleset: Ruleset }, house: object): object {
  if (!('ruleset' in Object(game))) return extended(game as Ruleset, house as Given);
  const toolkit = game as { readonly ruleset: Ruleset };
  return { ...toolkit, ruleset: extended(toolkit.ruleset, house as Given) };
}
