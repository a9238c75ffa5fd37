import { left, type Either } from 'fp-ts/lib/Either.js';
import { caughtRefusal, isRuleError, type RuleError } from '../errors.js';
import type { BaseAction, BaseState, Ruleset } from '../ruleset.js';

/* House rules may leave a player nothing to do. `legalActions` then throws a refusal that names them. */

/** Whether something that was caught is that refusal. */
export const isDeadEnd = (error: unknown): error is Error & RuleError =>
  isRuleError(error) && error.code === 'nothing-to-do';

/** The answer of a call, or the dead end that it met as a `Left`. Anything else is thrown on. */
export function catchDeadEnd<A>(run: () => Either<RuleError, A>): Either<RuleError, A> {
  try {
    return run();
  } catch (error) {
    if (isDeadEnd(error)) return left(caughtRefusal(error));
    throw error;
  }
}

/** A player's legal actions, of which there are none at a dead end. */
export function actionsOrNone(
  ruleset: Ruleset,
  state: BaseState,
  player: string,
): readonly BaseAction[] {
  try {
    return ruleset.legalActions(state, player);
  } catch (error) {
    if (isDeadEnd(error)) return [];
    throw error;
  }
}
