import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { failure, type RuleError } from '../errors.js';
import { isObject } from '../json.js';
import type { BaseAction, BaseEvent, BaseState } from '../ruleset.js';
import { checkAlive, history, type Entry, type Match } from './match.js';

/** Whether all that was saved is found again. A later release may keep more in a state or an event. */
export function agreesWith(found: unknown, saved: unknown): boolean {
  if (Array.isArray(found) && Array.isArray(saved)) {
    return found.length === saved.length && saved.every((item, at) => agreesWith(found[at], item));
  }
  if (!isObject(found) || !isObject(saved)) return found === saved;
  return Object.keys(saved).every((key) => agreesWith(found[key], saved[key]));
}

/** Plays some entries again with their recorded dice. `first` is the first one's place in the record. */
export function playAgain<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  ruleset: Match<S, A, E>['ruleset'],
  from: S,
  entries: readonly Entry<A, E>[],
  first = 0,
): Either<RuleError, S> {
  let state = from;
  for (const [offset, { action, rolls, events }] of entries.entries()) {
    const faces = rolls.map(({ face }) => face);
    const step = ruleset.step(state, action, faces);
    if (isLeft(step) || !agreesWith(step.right.events, events)) {
      const index = first + offset;
      const problem = isLeft(step) ? step.left.message : 'It has other results.';
      const message = `Action ${index + 1} does not play as it was recorded. ${problem}`;
      return left(failure('replay-diverged', message, { index, problem }));
    }
    state = step.right.state;
  }
  return right(state);
}

/** The state after `length` actions, played from the nearest checkpoint. */
export function stateAfter(match: Match, length: number): Either<RuleError, BaseState> {
  if (length === match.length) return right(match.state);
  const nearest = match.checkpoints.findLast((checkpoint) => checkpoint.length <= length);
  const from = nearest ?? { state: match.start, length: 0 };
  const entries = history(match, from.length).slice(0, length - from.length);
  return playAgain(match.ruleset, from.state, entries, from.length);
}

/** The state after the first `length` actions, found by playing the record again. */
export function replay<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  match: Match<S, A, E>,
  length = match.length,
): Either<RuleError, S> {
  const lost = checkAlive(match);
  if (lost) return left(lost);
  return playAgain(match.ruleset, match.start, history(match).slice(0, Math.max(0, length)));
}
