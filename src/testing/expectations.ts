import type { Either } from 'fp-ts/lib/Either.js';
import type { RuleError } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import type { Random } from '../core/random.js';
import type { BaseAction, BaseState, Ruleset } from '../core/ruleset.js';

/** One decision of a random game, as the checks see it. */
export interface Moment {
  readonly ruleset: Ruleset;
  readonly state: BaseState;
  /** The legal actions of the player who acts. */
  readonly legal: readonly BaseAction[];
  /** The one that is taken. */
  readonly action: BaseAction;
  readonly next: BaseState;
  /** Some actions that were legal earlier in the game. */
  readonly earlier: readonly BaseAction[];
  readonly random: Random;
  /** Whether an action that is not listed may be legal. */
  readonly openTable: boolean;
}

export function ensure(holds: boolean, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}

export function ensureSame(a: unknown, b: unknown, complaint: string): void {
  ensure(canonicalJson(a) === canonicalJson(b), complaint);
}

export function accepted<A>(answer: Either<RuleError, A>, what: string): A {
  if (answer._tag === 'Left') throw new Error(`${what} was refused: ${answer.left.message}`);
  return answer.right;
}

export function ensureRefused(answer: Either<RuleError, unknown>, what: string): void {
  ensure(answer._tag === 'Left', `${what} was accepted.`);
  ensure(Boolean(answer.left.code && answer.left.message), `${what} was refused without a reason.`);
}

export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** A state, as far as it does not depend on its generator. */
export const apartFromRng = (state: BaseState): string => canonicalJson({ ...state, rng: null });

/** An action as text that is the same in whatever order it lists its ids. */
export function actionKey(action: BaseAction): string {
  const sorted = (_key: string, part: unknown): unknown =>
    Array.isArray(part) && part.every((item) => typeof item === 'string') ? part.toSorted() : part;
  return canonicalJson(JSON.parse(JSON.stringify(action), sorted));
}

export const newSeed = (random: Random): number => random.below(0x1_0000_0000);

/** The same game with other dice to come. */
export function reshuffled({ ruleset, state, random }: Moment): BaseState {
  return { ...state, rng: ruleset.determinize(ruleset.view(state, null), newSeed(random)).rng };
}
