const MEGABYTE = 1024 * 1024;

/** Input above these sizes is refused before any work is done on it. */
export const LIMITS = {
  optionsBytes: 8 * MEGABYTE,
  saveBytes: 256 * MEGABYTE,
  nesting: 64,
  cells: 40_000,
  units: 2_000,
  outcomes: 10_000,
  /** Ways for the dice of one action to fall, which are tried one by one to find its outcomes. */
  throws: 250_000,
} as const;
