const MEGABYTE = 1024 * 1024;

/** Input above these sizes is refused before any work is done on it. */
export const LIMITS = /* @__PURE__ */ Object.freeze({
  optionsBytes: 8 * MEGABYTE,
  /** The longest text that Node can hold, and so the longest that `saveMatch` can write there. */
  saveBytes: 512 * MEGABYTE,
  nesting: 64,
  /** A save holds options and actions some levels down. */
  saveNesting: 128,
  cells: 40_000,
  units: 2_000,
  outcomes: 10_000,
  /** Ways for the dice of one action to fall, which are tried one by one to find its outcomes. */
  throws: 250_000,
} as const);
