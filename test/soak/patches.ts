import fc from 'fast-check';

export const between = (min, max) => fc.integer({ min, max });

/** An object with any of some members, as a patch of a table is. */
export const someOf = (members) => fc.record(members, { requiredKeys: [], noNullPrototype: true });

/** Options from several arbitraries together. A later one replaces a member of an earlier one. */
export const together = (...parts) =>
  fc.tuple(...parts).map((drawn) => Object.assign({}, ...drawn));
