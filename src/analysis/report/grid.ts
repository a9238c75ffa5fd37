/** A table that the report and the terminal both show. */
export interface Grid {
  readonly head: string[];
  readonly rows: string[][];
  /** How many of the first columns are words. The rest are figures. */
  readonly words: number;
}
