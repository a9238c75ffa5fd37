import { equilibriumOf } from '../bots/matrix/equilibrium.js';
import type { Matrix } from '../bots/matrix/simplex.js';
import { required } from '../core/errors.js';
import type { Provenance } from '../core/ruleset.js';

/** One side of a secret choice. */
export interface Strategy {
  readonly side: string;
  /** The probability of each choice, in the order of the matrix. */
  readonly mix: Readonly<Record<string, number>>;
}

/** A secret choice, solved. */
export interface SolvedChoice {
  /** What is being decided, as a sentence. */
  readonly situation: string;
  /** What the payoffs measure, and what each result is worth to the side of the rows. */
  readonly payoff: { readonly meaning: string; readonly worth: Readonly<Record<string, number>> };
  readonly rows: Strategy;
  readonly columns: Strategy;
  /** What comes of each row against each column, and what that is worth. */
  readonly results: readonly (readonly string[])[];
  readonly payoffs: readonly (readonly number[])[];
  /** What the side of the rows gains on average, if both play their mixes. */
  readonly value: number;
  readonly provenance: readonly Provenance[];
}

type Side = readonly [name: string, choices: readonly string[]];

/** The equilibrium of a matrix whose sides and choices have names. */
export function strategiesFor(payoffs: Matrix, rowSide: Side, columnSide: Side) {
  const { value, rows, columns } = equilibriumOf(payoffs);
  const named = ([side, choices]: Side, weights: readonly number[]): Strategy => ({
    side,
    mix: Object.fromEntries(choices.map((choice, index) => [choice, required(weights[index])])),
  });
  return { payoffs, value, rows: named(rowSide, rows), columns: named(columnSide, columns) };
}
