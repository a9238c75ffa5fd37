import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { decode } from '../codec/codec.js';
import { integer } from '../codec/values.js';
import { failure, type CoreRefusal, type RuleError } from '../errors.js';
import type { BaseAction, BaseEvent, BaseState } from '../ruleset.js';
import type { Name } from '../typed-names.js';
import { onlyAnswer } from './forced.js';
import { checkAlive, history, sealed, type Match } from './match.js';
import { playAgain, stateAfter } from './replay.js';
import { isReport } from './reports.js';
import { cannotUndo } from './undo.js';

/* These are for the host. They go back over dice and secrets, which players may have seen. */

/**
 * The match after its first `length` actions, with that much of its record. Playing on from it makes a
 * branch, with the same dice to come, and leaves the given match as it is.
 */
export function rewind<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  match: Match<S, A, E, R>,
  length: number,
): Either<RuleError, Match<S, A, E, R>> {
  const lost = checkAlive(match);
  if (lost) return left(lost);
  const wanted = decode(integer(0, match.length), length, 'invalid-length');
  if (isLeft(wanted)) return wanted;
  if (length === match.length) return right(match);
  const state = stateAfter(match, length);
  if (isLeft(state)) return state;

  let { log } = match;
  for (let extra = match.length - length; log && extra > 0; extra--) log = log.earlier;
  const checkpoints = match.checkpoints.filter((checkpoint) => checkpoint.length <= length);
  const earlier = { ...match, state: state.right as S, length, log, checkpoints, undone: match };
  return right(sealed<S, A, E, R>(earlier));
}

/** Where the player last had a choice among the actions from `first` up to `end`, or -1. */
function lastChoiceIn(match: Match, player: string, first: number, end: number) {
  const { ruleset } = match;
  let state = stateAfter(match, first);
  let found = -1;
  for (const [offset, entry] of history(match, first)
    .slice(0, end - first)
    .entries()) {
    if (isLeft(state)) return state;
    const isOwn = entry.action.player === player && !isReport(entry.action);
    const isGivingUp = entry.action.type === 'resign';
    if (isOwn && (isGivingUp || !onlyAnswer(ruleset, state.right, player))) found = first + offset;
    state = playAgain(ruleset, state.right, [entry], first + offset);
  }
  return right(found);
}

function backToChoice(match: Match, player: string): Either<RuleError, Match> {
  const lost = checkAlive(match);
  if (lost) return left(lost);
  let end = match.length;
  for (const first of [0, ...match.checkpoints.map(({ length }) => length)].reverse()) {
    const found = lastChoiceIn(match, player, first, end);
    if (isLeft(found)) return found;
    if (found.right >= 0) return rewind(match, found.right);
    end = first;
  }
  return cannotUndo('no-action', `There is no decision of ${player} to take back.`);
}

/**
 * Goes back to the last decision in which the player had a choice, over all that others have done
 * since and over any dice, as someone would who plays against a bot.
 */
export function takeBack<
  S extends BaseState,
  A extends BaseAction,
  E extends BaseEvent,
  R,
  P extends string,
>(
  match: Match<S, A, E, R>,
  player: Name<P, A['player']>,
): Either<RuleError & CoreRefusal, Match<S, A, E, R>> {
  return backToChoice(match, player) as Either<RuleError & CoreRefusal, Match<S, A, E, R>>;
}

/** The match as it was before the last `undo`, `takeBack` or `rewind`, if nothing has been played since. */
export function redo<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>({
  undone,
}: Match<S, A, E, R>): Either<RuleError, Match<S, A, E, R>> {
  if (undone) return right(undone as Match<S, A, E, R>);
  return left(failure('cannot-redo', 'Nothing has been taken back since the last action.'));
}
