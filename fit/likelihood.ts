import { weighed } from '../src/bots/scoring.js';
import { required } from '../src/core/errors.js';
import { guessed, namesOf, rounded, tableOf, type Guesses, type Weights } from './weights.js';

/** Some signs, and whether what they foretell came about. */
export interface Omen<Name extends string> {
  readonly signs: Weights<Name>;
  readonly cameTrue: boolean;
}

const SWEEPS = 200;

/**
 * Fits a forecast of the form `chanceFrom(weighed(signs, weights))` by logistic regression, one weight at a
 * time. Each is held towards its guess, so that it moves only as far as the omens give reason to.
 */
export function likeliest<Name extends string>(
  guesses: Guesses<Name>,
  omens: readonly Omen<Name>[],
  chanceFrom: (lead: number) => number,
): Weights<Name> {
  const weights: Record<Name, number> = { ...guessed(guesses) };
  const leads = Float64Array.from(omens, ({ signs }) => weighed(signs, weights));
  const truths = Float64Array.from(omens, ({ cameTrue }) => Number(cameTrue));
  const columns = namesOf(guesses).map((name) => ({
    name,
    signs: Float64Array.from(omens, ({ signs }) => signs[name]),
  }));

  /** One step of Newton's method. */
  function stepFor(name: Name, signs: Float64Array): number {
    const { guess, spread } = guesses[name];
    let stiffness = 1 / (spread * spread);
    let pull = stiffness * (guess - weights[name]);
    for (let index = 0; index < signs.length; index++) {
      const sign = required(signs[index]);
      const chance = chanceFrom(required(leads[index]));
      pull += sign * (required(truths[index]) - chance);
      stiffness += sign * sign * chance * (1 - chance);
    }
    return pull / stiffness;
  }

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { name, signs } of columns) {
      const step = stepFor(name, signs);
      weights[name] += step;
      signs.forEach((sign, index) => (leads[index] = required(leads[index]) + step * sign));
    }
  }
  return tableOf(guesses, (name) => rounded(weights[name]));
}
