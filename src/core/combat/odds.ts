import type { Dice } from '../dice/dice.js';
import { everyThrow } from '../dice/enumerated.js';
import { canonicalJson } from '../json.js';

/** A roll, written once. Play calls it with the referee's dice, and `oddsOf` with every way they can fall. */
export type Throw<Result> = (dice: Dice) => Result;

/** One result of a roll, with its exact probability. */
export interface Chance<Result> {
  readonly result: Result;
  readonly probability: number;
}

/** The first throw of a pool of hundreds of dice can be too unlikely to divide by. */
const LEAST_UNIT = 1e-100;

/** Each result of a roll, in the order in which they first turn up. Equal JSON values are one result. */
export function oddsOf<Result>(roll: Throw<Result>): Chance<Result>[] {
  const weights = new Map<unknown, { result: Result; weight: number }>();
  let [unit, total] = [0, 0];
  for (const { value: result, probability } of everyThrow(roll)) {
    // Equally likely throws then weigh exactly 1 each, so that 15 in 36 is `15 / 36` to the last bit.
    const weight = probability / (unit ||= Math.max(probability, LEAST_UNIT));
    const key = typeof result === 'object' ? canonicalJson(result) : result;
    const known = weights.get(key);
    if (known) known.weight += weight;
    else weights.set(key, { result, weight });
    total += weight;
  }
  return Array.from(weights.values(), ({ result, weight }) => ({
    result,
    probability: weight / total,
  }));
}

/** The exact chance that a roll gives a result that passes a test. */
export function chanceOf<Result>(roll: Throw<Result>, test: (result: Result) => boolean): number {
  const odds = oddsOf((dice) => test(roll(dice)));
  return odds.find(({ result }) => result)?.probability ?? 0;
}
