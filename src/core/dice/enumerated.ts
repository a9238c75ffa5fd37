import { failure, required, throwRefusal, type RuleError } from '../errors.js';
import { canonicalJson } from '../json.js';
import { LIMITS } from '../limits.js';
import { equalFaces, faceValue, type Dice, type Die } from './dice.js';

/** Each result that a throw can have, with its probability. */
type Distribution<T> = readonly (readonly [T, number])[];

/** One way for the dice to fall, and what came of it. */
export interface Branch<T> {
  readonly probability: number;
  readonly value: T;
}

const facesOf = (die: Die): number[] => Array.from({ length: die.sides }, (_, i) => i + 1);

function equallyLikely<T>(results: readonly T[]): Distribution<T> {
  const counts = new Map<T, number>();
  for (const result of results) counts.set(result, (counts.get(result) ?? 0) + 1);
  return [...counts].map(([result, count]) => [result, count / results.length]);
}

function totalsOf(scores: readonly Distribution<number>[]): Distribution<number> {
  let totals = new Map([[0, 1]]);
  for (const die of scores) {
    const next = new Map<number, number>();
    for (const [total, chance] of totals) {
      for (const [score, share] of die) {
        next.set(total + score, (next.get(total + score) ?? 0) + chance * share);
      }
    }
    totals = next;
  }
  return [...totals];
}

/** Some throws and what is read from them. It changes nothing, and gives a JSON value. */
type Reading<T> = (dice: Dice) => T;

/** Dice that take each of their ways in turn. */
interface EnumeratedDice extends Dice {
  /** One of the results that a reading can have, and how many those are. */
  merge<T>(reading: Reading<T>): { readonly value: T; readonly ways: number };
}

const isEnumerated = (dice: Dice): dice is EnumeratedDice => 'merge' in dice;

function resultsOf<T>(reading: Reading<T>): Distribution<{ value: T; ways: number }> {
  const merged = new Map<string, Branch<T>>();
  for (const { probability, value } of everyThrow(reading)) {
    const key = canonicalJson(value);
    merged.set(key, { probability: probability + (merged.get(key)?.probability ?? 0), value });
  }
  return [...merged.values()].map(({ value, probability }) => [
    { value, ways: merged.size },
    probability,
  ]);
}

function distributedDice(choose: <T>(results: () => Distribution<T>) => T): EnumeratedDice {
  return {
    merge: (reading) => choose(() => resultsOf(reading)),
    roll: (die) => choose(() => equallyLikely(facesOf(die))),
    pool: (dice, score = faceValue) =>
      choose(() =>
        totalsOf(dice.map((die, i) => equallyLikely(facesOf(die).map((face) => score(face, i))))),
      ),
    rollOff: (first, second, tied = equalFaces) =>
      choose(() => {
        const pairs = facesOf(first).flatMap((a) =>
          facesOf(second).map((b): [number, number] => [a, b]),
        );
        return equallyLikely(pairs.filter((pair) => !tied(...pair)));
      }),
    draw: (cards) => choose(() => equallyLikely(cards)),
  };
}

/** Runs `procedure` once for each way that its dice can fall, depth first. */
export function* everyThrow<T>(procedure: (dice: Dice) => T): Generator<Branch<T>> {
  const trail: { results: Distribution<unknown>; taken: number }[] = [];
  let depth = 0;
  let probability = 1;

  const dice = distributedDice(<R>(results: () => Distribution<R>) => {
    const fork = (trail[depth++] ??= { results: results(), taken: 0 });
    const [result, share] = required(fork.results[fork.taken], 'a result of the throw');
    probability *= share;
    return result as R;
  });

  for (;;) {
    depth = 0;
    probability = 1;
    const value = procedure(dice);
    yield { probability, value };

    trail.length = trail.findLastIndex(({ results, taken }) => taken + 1 < results.length) + 1;
    const open = trail.at(-1);
    if (!open) return;
    open.taken++;
  }
}

export function tooMany(limit: number, what: string): RuleError {
  return failure('too-many-outcomes', `This action has more than ${limit} ${what}.`, { limit });
}

/** Makes a reading. `outcomes` then follows each of its results once, however many throws give it. */
export function readOnce<T>(dice: Dice, reading: Reading<T>): T {
  return isEnumerated(dice) ? dice.merge(reading).value : reading(dice);
}

/**
 * Makes readings that do not depend on each other, and whose results all stay in the state. Their
 * outcomes multiply, so `outcomes` can tell that they are too many without trying them.
 */
export function readingsApart(dice: Dice): <T>(reading: Reading<T>) => T {
  let outcomes = 1;
  return (reading) => {
    if (!isEnumerated(dice)) return reading(dice);
    const { value, ways } = dice.merge(reading);
    outcomes *= ways;
    if (outcomes > LIMITS.outcomes) throwRefusal(tooMany(LIMITS.outcomes, 'outcomes'));
    return value;
  };
}

/** Lets `outcomes` refuse at once, where a rule can tell that at least so many lie ahead. */
export function foresee(dice: Dice, outcomes: () => number): void {
  if (isEnumerated(dice) && outcomes() > LIMITS.outcomes) {
    throwRefusal(tooMany(LIMITS.outcomes, 'outcomes'));
  }
}

export type ReadApart = ReturnType<typeof readingsApart>;
