import { required } from '../errors.js';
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

function distributedDice(choose: <T>(results: () => Distribution<T>) => T): Dice {
  return {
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
