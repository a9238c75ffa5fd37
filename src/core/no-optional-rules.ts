import * as c from './codec/index.js';

/** The `optionalRules` option of a game that has none, so that a lobby can pass `{}` to any game. */
export const noOptionalRules = /* @__PURE__ */ c.optional(
  /* @__PURE__ */ c.refine(
    c.jsonObject,
    (selection) => {
      const [id] = Object.keys(selection);
      return id === undefined ? null : `this game has no optional rules, so "${id}" is unknown.`;
    },
    { maxProperties: 0 },
  ) as c.Codec<unknown> as c.Codec<Readonly<Record<string, never>>>,
);
