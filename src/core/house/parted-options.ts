import { definitionOf } from '../engine/define-ruleset.js';
import { orThrow } from '../errors.js';
import { decode } from '../codec/codec.js';
import type { Ruleset } from '../ruleset.js';
import { printedOptions } from './codecs.js';
import type { AnyHouseRule } from './rule.js';
import type { Settings } from './selection.js';
import type { Variant } from './variant.js';

/** Some options of a game, parted into the printed game's own and the house rules that they leave on. */
export function partedOptions(
  ruleset: Ruleset,
  options: object,
): { readonly printed: object; readonly rules: readonly AnyHouseRule[] } {
  const game: Partial<Variant> | undefined = definitionOf(ruleset);
  if (!game?.variant) return { printed: options, rules: [] };
  const { rules } = game.variant;
  const tidy = orThrow(decode(ruleset.codecs.options, options, 'invalid-options'));
  const { optionalRules } = tidy as { readonly optionalRules: Settings };
  return {
    printed: printedOptions(
      { ...options, optionalRules },
      rules.map(({ id }) => id),
    ),
    rules: rules.filter(({ id }) => optionalRules[id] === undefined || optionalRules[id]),
  };
}
