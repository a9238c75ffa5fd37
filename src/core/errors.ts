import { left, right, type Either } from 'fp-ts/lib/Either.js';
import type { JsonObject } from './json.js';

/** Why something was refused. */
export interface RuleError<Code extends string = string> {
  /** Stable, for programs: `'not-adjacent'`. */
  readonly code: Code;
  /** An English sentence for a player. */
  readonly message: string;
  /** The section of the rulebook that forbids it: `'§6'`. */
  readonly rule?: string;
  /** What the message says, as data for translating it. */
  readonly details?: JsonObject;
}

/** The codes that any ruleset can give, beside its own. */
export type CoreErrorCode =
  | 'invalid-options'
  | 'invalid-seed'
  | 'invalid-action'
  | 'invalid-faces'
  | 'invalid-json'
  | 'invalid-save'
  | 'invalid-bots'
  | 'invalid-experiment'
  | 'too-large'
  | 'conflicting-rules'
  | 'missing-rule'
  | 'unknown-player'
  | 'not-your-turn'
  | 'wrong-phase'
  | 'game-over'
  | 'nothing-to-do'
  | 'too-many-outcomes'
  | 'wrong-seat'
  | 'host-only'
  | 'invalid-cursor'
  | 'invalid-length'
  | 'cannot-undo'
  | 'cannot-redo'
  | 'replay-diverged';

/** Where some input is wrong, as a JSON Pointer, and what was expected there. */
type Fault = { readonly path: string; readonly problem: string };

/** The details of the refusals that a player or a lobby meets in any game. */
export interface CoreDetails {
  'invalid-options': Fault;
  'invalid-action': Fault;
  'conflicting-rules': { readonly rules: readonly string[] };
  /** It has the `rule` or the `type` of action that needs another rule. */
  'missing-rule': {
    readonly needsOneOf: readonly string[];
    readonly rule?: string;
    readonly type?: string;
  };
  'unknown-player': { readonly player: string; readonly players: readonly string[] };
  'not-your-turn': { readonly player: string; readonly toAct: readonly string[] };
  'wrong-phase': { readonly type: string; readonly decision: string };
  /** `player` is the seat's. */
  'wrong-seat': { readonly player: string };
  'host-only': { readonly type: string };
  'cannot-undo': {
    readonly reason: 'game-over' | 'no-action' | 'other-player' | 'report' | 'reveal' | 'roll';
  };
}

/** The code and the details of a refusal that any ruleset can give, told apart by `code`. */
export type CoreRefusal = {
  [Code in CoreErrorCode]: {
    readonly code: Code;
    readonly details: Code extends keyof CoreDetails ? CoreDetails[Code] : JsonObject;
  };
}[CoreErrorCode];

/** A refusal that a section of a rulebook calls for. */
export function refusal<const Code extends string>(
  code: Code,
  rule: string,
  message: string,
  details: JsonObject = {},
): RuleError<Code> {
  return { code, message, rule, details };
}

/** A refusal that no rulebook is behind, such as of malformed input. */
export function failure<const Code extends CoreErrorCode>(
  code: Code,
  message: string,
  details: JsonObject = {},
): RuleError<Code> {
  return { code, message, details };
}

/**
 * The value of an accepted call. A refusal is thrown as an `Error` named `'RuleError'`, which has
 * the refusal's `code`, `message`, `rule` and `details`.
 */
export function orThrow<A>(either: Either<RuleError, A>): A {
  return either._tag === 'Right' ? either.right : throwRefusal(either.left);
}

/** Whether something that was caught is a refusal thrown by `orThrow`. */
export function isRuleError(error: unknown): error is Error & RuleError {
  return error instanceof Error && error.name === 'RuleError';
}

/** The reverse of `orThrow`: gives a refusal that `run` throws as a `Left`. */
export function catchRefusal<Code extends string, A>(run: () => A): Either<RuleError<Code>, A> {
  try {
    return right(run());
  } catch (error) {
    return left(caughtRefusal(error) as RuleError<Code>);
  }
}

/** A thrown refusal as plain data again. Anything else is thrown on. */
export function caughtRefusal(error: unknown): RuleError {
  if (!isRuleError(error)) throw error;
  const { code, message, rule, details } = error;
  return { code, message, ...(rule && { rule }), ...(details && { details }) };
}

/** Throws a refusal, for `catchRefusal` to catch. */
export function throwRefusal(error: RuleError): never {
  throw Object.assign(new Error(error.message), { name: 'RuleError' }, error);
}

/** Unwraps a lookup that cannot fail in a sound state. A miss is a bug, so it throws. */
export function required<T>(value: T | undefined | null, what = 'a value'): T {
  if (value === undefined || value === null) throw new Error(`Expected to find ${what}.`);
  return value;
}
