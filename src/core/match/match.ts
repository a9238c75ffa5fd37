import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { decode } from '../codec/codec.js';
import type { Roll } from '../dice/dice.js';
import { failure, type RuleError } from '../errors.js';
import { canonicalJson } from '../json.js';
import type { Seed } from '../random.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Ruleset } from '../ruleset.js';
import { secretSeed } from '../secret-seed.js';

/** One action of a match, with what came of it. */
export interface Entry<Action = BaseAction, Event = BaseEvent> {
  readonly action: Action;
  readonly rolls: readonly Roll[];
  readonly events: readonly Event[];
}

/** The record, newest first, so that an action adds to it without copying it. */
export interface Log<Action, Event> {
  readonly entry: Entry<Action, Event>;
  readonly earlier: Log<Action, Event> | null;
}

/** A game with its record. It holds secrets, so it stays with the referee. */
export interface Match<
  State extends BaseState = BaseState,
  Action extends BaseAction = BaseAction,
  Event extends BaseEvent = BaseEvent,
> {
  readonly ruleset: Ruleset<unknown, State, Action, BaseView, Event>;
  readonly start: State;
  readonly state: State;
  /** The number of actions taken. */
  readonly length: number;
  /** Private: read it with `history`. */
  readonly log: Log<Action, Event> | null;
  /** Private: a past state from which `undo` can replay, to save starting from the beginning. */
  readonly checkpoint: { readonly state: State; readonly length: number };
}

/** The match that has a state and a record. */
export function matchOf<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  ruleset: Match<S, A, E>['ruleset'],
  start: S,
  entries: readonly Entry<A, E>[],
  state: S,
): Match<S, A, E> {
  const log = entries.reduce<Log<A, E> | null>((earlier, entry) => ({ entry, earlier }), null);
  const { length } = entries;
  return { ruleset, start, state, length, log, checkpoint: { state, length } };
}

/** Starts a record at a state, such as a fork's snapshot. Read one from outside with `codecs.state` first. */
export function matchFrom<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  ruleset: Ruleset<unknown, S, A, BaseView, E>,
  state: NoInfer<S>,
): Match<S, A, E> {
  return matchOf(ruleset, state, [], state);
}

/** Starts a game and its record. Without a seed, it draws a secret one. */
export function startMatch<O, S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  ruleset: Ruleset<O, S, A, BaseView, E>,
  options: NoInfer<O>,
  seed: Seed = secretSeed(),
): Either<RuleError, Match<S, A, E>> {
  const start = ruleset.setup(options, seed);
  return isLeft(start) ? start : right(matchFrom(ruleset, start.right));
}

/** Takes an action and records it. Pass `faces` to use dice thrown on a real table. */
export function play<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  match: Match<S, A, E>,
  action: NoInfer<A>,
  faces?: readonly number[],
): Either<RuleError, Match<S, A, E>> {
  const { ruleset, length, log } = match;
  const tidy = decode(ruleset.codecs.action, action, 'invalid-action');
  if (isLeft(tidy)) return tidy;
  const step = ruleset.step(match.state, tidy.right, faces);
  if (isLeft(step)) return step;

  const { state, rolls, events } = step.right;
  const isNewRun = log?.entry.action.player !== tidy.right.player;
  return right({
    ...match,
    state,
    length: length + 1,
    log: { entry: { action: tidy.right, rolls, events }, earlier: log },
    checkpoint: isNewRun ? { state: match.state, length } : match.checkpoint,
  });
}

/** The match's entries, oldest first, leaving out the first `since`. They hold secrets. */
export function history<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  match: Match<S, A, E>,
  since = 0,
): Entry<A, E>[] {
  const entries: Entry<A, E>[] = [];
  for (let log = match.log; log && entries.length < match.length - since; log = log.earlier) {
    entries.push(log.entry);
  }
  return entries.reverse();
}

/**
 * The events that a player, or a spectator, may see. `since` is how many of them that player has
 * had already; it counts events, since a count of actions would give away secret ones.
 */
export function viewLog<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  match: Match<S, A, E>,
  player: string | null,
  since = 0,
): readonly E[] {
  const events = history(match).flatMap((entry) => entry.events);
  return match.ruleset.viewEvents(events, player).slice(since);
}

/** Plays the record again from a known state, until `length` actions have been taken. */
function replayFrom<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  match: Match<S, A, E>,
  from: Match<S>['checkpoint'],
  length: number,
): Either<RuleError, S> {
  let { state } = from;
  const entries = history(match, from.length).slice(0, Math.max(0, length - from.length));
  for (const [offset, { action, rolls, events }] of entries.entries()) {
    const faces = rolls.map(({ face }) => face);
    const step = match.ruleset.step(state, action, faces);
    if (isLeft(step) || canonicalJson(step.right.events) !== canonicalJson(events)) {
      const index = from.length + offset;
      const problem = isLeft(step) ? step.left.message : 'It has other results.';
      const message = `Action ${index + 1} does not play as it was recorded. ${problem}`;
      return left(failure('replay-diverged', message, { index, problem }));
    }
    state = step.right.state;
  }
  return right(state);
}

/** The state after the first `length` actions, found by playing the record again. */
export function replay<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  match: Match<S, A, E>,
  length = match.length,
): Either<RuleError, S> {
  return replayFrom(match, { state: match.start, length: 0 }, length);
}

const cannotUndo = (reason: string, message: string): Either<RuleError, never> =>
  left(failure('cannot-undo', message, { reason }));

/** Takes back the last action, if it was this player's, rolled nothing and revealed nothing. */
export function undo<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  match: Match<S, A, E>,
  player: string,
): Either<RuleError, Match<S, A, E>> {
  if (!match.log) return cannotUndo('no-action', 'There is no action to undo.');
  const { entry, earlier } = match.log;
  if (entry.action.player !== player) {
    return cannotUndo('other-player', `The last action was not taken by ${player}.`);
  }
  if (entry.rolls.length > 0) return cannotUndo('roll', 'The last action rolled dice.');
  if (entry.events.some((event) => match.ruleset.isIrreversible(event))) {
    return cannotUndo('reveal', 'The last action revealed something that cannot be taken back.');
  }

  const length = match.length - 1;
  const checkpoint =
    match.checkpoint.length <= length ? match.checkpoint : { state: match.start, length: 0 };
  const state = replayFrom(match, checkpoint, length);
  if (isLeft(state)) return state;
  return right({ ...match, state: state.right, length, log: earlier, checkpoint });
}
