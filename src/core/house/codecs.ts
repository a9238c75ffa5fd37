import { isLeft } from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import * as c from '../codec/index.js';
import type { Rules } from '../engine/moment.js';
import { isObject } from '../json.js';
import { setting } from '../optional-rules.js';
import type { HouseCatalogue, Settings } from './selection.js';

/** The game's own options, among a variant's. */
export function printedOptions(options: unknown, houseIds: readonly string[]): object {
  const { optionalRules = {}, ...rest } = options as { readonly optionalRules?: Settings };
  const printed = Object.entries(optionalRules).filter(([id]) => !houseIds.includes(id));
  return printed.length > 0 ? { ...rest, optionalRules: Object.fromEntries(printed) } : rest;
}

function optionsCodec(printed: c.Codec<unknown>, { info }: HouseCatalogue): c.Codec<unknown> {
  const ids = info.map(({ id }) => id);
  const houseIds = info.filter((rule) => rule.isOnByDefault).map(({ id }) => id);
  const selection = c.record(c.oneOf('optional rule', ids), setting);
  const validate: t.Validate<unknown, unknown> = (input, context) => {
    if (!isObject(input)) return printed.validate(input, context);
    const given = input.optionalRules ?? {};
    const here = t.appendContext(context, 'optionalRules', selection, given);
    const settings = selection.validate(given, here);
    if (isLeft(settings)) return settings;
    const optionalRules = settings.right;
    const own = printed.validate(printedOptions({ ...input, optionalRules }, houseIds), context);
    return isLeft(own) ? own : t.success({ ...(own.right as object), optionalRules });
  };
  return c.custom(printed.name, validate, printed);
}

/** The codec of a state or a view, which has `houseRules` beside the game's own fields. */
function withHouseRules<A>(printed: c.Codec<A>, catalogue: HouseCatalogue): c.Codec<A> {
  const ids = catalogue.info.filter((rule) => rule.isOnByDefault).map(({ id }) => id);
  const inForce = c.refine(c.record(c.oneOf('house rule', ids), c.jsonObject), (rules) =>
    catalogue.isResolved(rules) ? null : "the parameters are not those of this variant's rules.",
  );
  const validate: t.Validate<unknown, A> = (input, context) => {
    if (!isObject(input)) return printed.validate(input, context);
    const { houseRules, ...rest } = input;
    const here = t.appendContext(context, 'houseRules', inForce, houseRules);
    const rules = inForce.validate(houseRules, here);
    if (isLeft(rules)) return rules;
    const own = printed.validate(rest, context);
    return isLeft(own) ? own : t.success({ ...own.right, houseRules: rules.right });
  };
  return c.custom(printed.name, validate, printed);
}

/** A variant's codecs. Their schemas are the printed game's, to which `schemaOf` adds the house rules. */
export function variantCodecs(codecs: Rules['codecs'], catalogue: HouseCatalogue): Rules['codecs'] {
  return {
    ...codecs,
    options: optionsCodec(codecs.options, catalogue),
    state: withHouseRules(codecs.state, catalogue),
    view: withHouseRules(codecs.view, catalogue),
  };
}
