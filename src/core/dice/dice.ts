/** A die about to be thrown. A coin has two sides. */
export interface Die {
  readonly sides: number;
  /** Who throws it; `null` is the referee. */
  readonly player: string | null;
  /** What it decides, in kebab case: `'initiative'`. */
  readonly purpose: string;
}

/** A die that was thrown, or a card that was drawn. Faces count from 1. */
export interface Roll extends Die {
  readonly face: number;
}

/**
 * All the chance that a rule may use. A rule asks once, and the same code then serves seeded play,
 * dice thrown on a real table, and exact odds.
 */
export interface Dice {
  /** The face of one die. */
  roll(die: Die): number;
  /** The total of several dice. `score` turns a face into its worth, such as 1 for a hit. */
  pool(dice: readonly Die[], score?: (face: number, index: number) => number): number;
  /** Two dice, thrown again for as long as they tie. By default equal faces tie. */
  rollOff(first: Die, second: Die, tied?: (a: number, b: number) => boolean): [number, number];
  /** One of the remaining cards. Its face is its place in the list, counting from 1. */
  draw<Card extends string>(cards: readonly Card[], player: string | null, purpose: string): Card;
}

export const faceValue = (face: number): number => face;

export const equalFaces = (a: number, b: number): boolean => a === b;
