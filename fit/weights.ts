export type Weights<Name extends string = string> = Readonly<Record<Name, number>>;

/** What a weight is thought to be, and by how much that may well be wrong. */
export interface Guess {
  readonly guess: number;
  readonly spread: number;
  /** The least value that makes sense. */
  readonly least?: number;
}

export type Guesses<Name extends string> = Readonly<Record<Name, Guess>>;

export const namesOf = <Name extends string>(guesses: Guesses<Name>) =>
  Object.keys(guesses) as Name[];

/** A table with a value for each guess, none below its least. */
export function tableOf<Name extends string>(
  guesses: Guesses<Name>,
  valueOf: (name: Name, guess: Guess) => number,
): Weights<Name> {
  const entries = namesOf(guesses).map((name) => {
    const { least = -Infinity } = guesses[name];
    return [name, Math.max(least, valueOf(name, guesses[name]))];
  });
  return Object.fromEntries(entries) as Weights<Name>;
}

export const guessed = <Name extends string>(guesses: Guesses<Name>): Weights<Name> =>
  tableOf(guesses, (_, { guess }) => guess);

export const rounded = (weight: number): number => Number(weight.toPrecision(3));
