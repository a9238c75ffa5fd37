import * as c from '../core/codec/index.js';

/** The `optionalRules` option of a game that has none, so that a lobby can pass `{}` to any game. */
export const noOptionalRules = c.optional(
  c.refine(c.jsonObject, (selection) => {
    const [id] = Object.keys(selection);
    return id === undefined ? null : `this game has no optional rules, so "${id}" is unknown.`;
  }) as c.Codec<unknown> as c.Codec<Readonly<Record<string, never>>>,
);
