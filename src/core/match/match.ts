import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { decode } from '../codec/codec.js';
import type { Roll } from '../dice/dice.js';
import { failure, type RuleError } from '../errors.js';
import { copyJson, unfrozen } from '../json.js';
import { adopted, opaque, owned } from '../ownership.js';
import type { Seed } from '../random.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Ruleset } from '../ruleset.js';
import { secretSeed } from '../secret-seed.js';
import type { Name } from '../typed-names.js';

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

/** The state before the action at which a player's latest run of actions began. */
export interface Checkpoint<State> {
  readonly player: string;
  readonly state: State;
  readonly length: number;
}

/** A match whose type does not name its ruleset can stand for one that does, and the other way round. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- No other type is assignable both ways.
type Unstated = any;

type Stated<Rules> = 0 extends 1 & Rules ? unknown : Rules;

/** A game with its record. It holds secrets, so it stays with the referee. */
export interface Match<
  State extends BaseState = BaseState,
  Action extends BaseAction = BaseAction,
  Event extends BaseEvent = BaseEvent,
  Rules = Unstated,
> {
  readonly ruleset: Stated<Rules> & Ruleset<unknown, State, Action, BaseView, Event>;
  readonly start: State;
  readonly state: State;
  /** The number of actions taken. */
  readonly length: number;
  /** Private: read it with `history`. */
  readonly log: Log<Action, Event> | null;
  /** Private: past states, oldest first, from which `undo` can replay in place of the start. */
  readonly checkpoints: readonly Checkpoint<State>[];
  /** Private: the match that this one went back from, for `redo`. */
  readonly undone: Match<State, Action, Event> | null;
}

/** A record with one more entry. */
export function extended<A, E>(earlier: Log<A, E> | null, entry: Entry<A, E>): Log<A, E> {
  return opaque({ entry, earlier });
}

/** A match as callers get it: it holds nothing of theirs, and a store neither copies nor wraps it. */
export function sealed<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>({
  ruleset,
  start,
  state,
  length,
  log,
  checkpoints,
  undone,
}: Match<S, A, E, R>): Match<S, A, E, R> {
  return opaque({
    ruleset,
    start: adopted(start),
    state: adopted(state),
    length,
    log,
    checkpoints: owned(checkpoints),
    undone,
  });
}

/** The match that has a state and a record. */
export function matchOf<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  ruleset: Match<S, A, E, R>['ruleset'],
  start: S,
  entries: readonly Entry<A, E>[],
  state: S,
): Match<S, A, E, R> {
  const log = entries.reduce<Log<A, E> | null>(extended, null);
  return sealed<S, A, E, R>({
    ruleset,
    start,
    state,
    length: entries.length,
    log,
    checkpoints: [],
    undone: null,
  });
}

/** Starts a record at a state, such as a fork's snapshot. Read one from outside with `codecs.state` first. */
export function matchFrom<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  ruleset: R & Ruleset<unknown, S, A, BaseView, E>,
  state: NoInfer<S>,
): Match<S, A, E, R> {
  return matchOf<S, A, E, R>(ruleset, state, [], state);
}

/** Throws at a toolkit, which the tools take in place of a ruleset and a match does not. */
export function requireRuleset(game: object): void {
  if ('ruleset' in game) {
    throw new TypeError('A match takes a ruleset, and this is a toolkit. Pass its `ruleset`.');
  }
}

/** Starts a game and its record. Without a seed, it draws a secret one. */
export function startMatch<O, S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  ruleset: R & Ruleset<O, S, A, BaseView, E>,
  options: NoInfer<O>,
  seed: Seed = secretSeed(),
): Either<RuleError, Match<S, A, E, R>> {
  requireRuleset(ruleset);
  const start = ruleset.setup(options, seed);
  return isLeft(start) ? start : right(matchFrom<S, A, E, R>(ruleset, start.right));
}

function checkpointsBefore<S extends BaseState>(
  { checkpoints, state, length }: Pick<Match<S>, 'checkpoints' | 'state' | 'length'>,
  { player }: BaseAction,
): readonly Checkpoint<S>[] {
  if (checkpoints.at(-1)?.player === player) return checkpoints;
  const others = unfrozen(checkpoints).filter((other) => other.player !== player);
  // `sealed` would have to copy what was not frozen.
  return Object.freeze([...others, Object.freeze({ player, state, length })]);
}

/** Refuses a match that has been through JSON, which drops its ruleset's functions. */
export function checkAlive({ ruleset }: Pick<Match, 'ruleset'>): RuleError | null {
  if (typeof ruleset?.step === 'function') return null;
  const message =
    'This match has lost its rules, as it does in JSON. Store the text of `saveMatch`, and open it with `loadMatch`.';
  return failure('invalid-save', message);
}

/** Takes an action and records it. Pass `faces` to use dice thrown on a real table. */
export function play<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  match: Match<S, A, E, R>,
  action: NoInfer<A>,
  faces?: readonly number[],
): Either<RuleError, Match<S, A, E, R>> {
  const lost = checkAlive(match);
  if (lost) return left(lost);
  const { ruleset, length, log } = match;
  const tidy = decode(ruleset.codecs.action, action, 'invalid-action');
  if (isLeft(tidy)) return tidy;
  const step = ruleset.step(match.state, tidy.right, faces);
  if (isLeft(step)) return step;

  const { state, rolls, events } = step.right;
  return right(
    sealed<S, A, E, R>({
      ...match,
      state,
      length: length + 1,
      log: extended(log, { action: copyJson(tidy.right), rolls, events }),
      checkpoints: checkpointsBefore(match, tidy.right),
      undone: null,
    }),
  );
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
export function viewLog<
  S extends BaseState,
  A extends BaseAction,
  E extends BaseEvent,
  P extends string,
>(match: Match<S, A, E>, player: Name<P, A['player']> | null, since = 0): readonly E[] {
  const events = history(match).flatMap((entry) => entry.events);
  return match.ruleset.viewEvents<string>(events, player).slice(since);
}
