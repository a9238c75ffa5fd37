import { isLeft, isRight, left, right, type Either } from 'fp-ts/lib/Either.js';
import { failure, type CoreDetails, type CoreRefusal, type RuleError } from '../errors.js';
import { canonicalJson, changesFrom } from '../json.js';
import type { BaseAction, BaseEvent, BaseState, Ruleset } from '../ruleset.js';
import type { Name } from '../typed-names.js';
import { actionsOrNone } from './dead-ends.js';
import { checkAlive, extended, sealed, type Entry, type Log, type Match } from './match.js';
import { playAgain, stateAfter } from './replay.js';

/*
 * Each answer here rests on what the player knows and on nothing else, or asking for an undo would
 * tell whether an opponent has acted in secret.
 */

export const cannotUndo = (
  reason: CoreDetails['cannot-undo']['reason'],
  message: string,
): Either<RuleError & CoreRefusal, never> =>
  left({ code: 'cannot-undo', message, details: { reason } });

const otherHasActed = (player: string) =>
  cannotUndo('other-player', `The last action was not taken by ${player}.`);

// `replay` names the action and the cause, which may be another player's secrets.
const diverged = () =>
  left(failure('replay-diverged', 'The record of this game no longer plays as it was saved.'));

const looksAlike = (ruleset: Ruleset, player: string, a: BaseState, b: BaseState): boolean =>
  a === b || canonicalJson(ruleset.view(a, player)) === canonicalJson(ruleset.view(b, player));

/** Whether, for all that the player knows, another has an action that the player would not notice. */
function mayActUnseen({ ruleset, state }: Match, player: string, other: string): boolean {
  const guess = ruleset.determinize(ruleset.view(state, player), 0);
  const actions = actionsOrNone(ruleset, guess, other);
  const oneOfEachType = new Map(actions.map((action) => [action.type, action]));
  return [...oneOfEachType.values()].some((action) => {
    const step = ruleset.step(guess, action);
    return (
      isRight(step) &&
      changesFrom(guess, step.right.state) !== '' &&
      ruleset.viewEvents(step.right.events, player).length === 0 &&
      looksAlike(ruleset, player, guess, step.right.state)
    );
  });
}

/** The match without one action, and with the secret ones that others have taken since. */
function without(
  match: Match,
  { entry, earlier }: Log<BaseAction, BaseEvent>,
  before: BaseState,
  secrets: readonly Entry[],
): Match {
  const { ruleset } = match;
  const index = match.length - secrets.length - 1;
  const checkpoints = match.checkpoints.filter(({ length }) => length <= index);
  const rewound = {
    ...match,
    state: before,
    length: index,
    log: earlier,
    checkpoints,
    undone: match,
  };
  const state = playAgain(ruleset, before, secrets);
  // Secret actions that hang on this one go with it, since a refusal would betray them.
  if (isLeft(state) || !looksAlike(ruleset, entry.action.player, before, state.right)) {
    return rewound;
  }
  const log = secrets.reduce(extended, earlier);
  return { ...rewound, state: state.right, length: match.length - 1, log };
}

/** A player's last action, and the secret ones that others have taken since. */
interface Last {
  readonly own: Log<BaseAction, BaseEvent>;
  readonly secrets: readonly Entry[];
}

/** The player's last action, unless what it did or what has followed bars taking it back. */
export function lastReversible(match: Match, player: string): Either<RuleError, Last> {
  const { ruleset } = match;
  if (ruleset.result(match.state)) return cannotUndo('game-over', 'The game is over.');

  const secrets: Entry[] = [];
  let own = match.log;
  for (; own && own.entry.action.player !== player; own = own.earlier) {
    if (ruleset.viewEvents(own.entry.events, player).length > 0) return otherHasActed(player);
    secrets.unshift(own.entry);
  }
  const length = match.length - secrets.length;
  const after = stateAfter(match, length);
  if (isLeft(after)) return diverged();
  if (!looksAlike(ruleset, player, after.right, match.state)) return otherHasActed(player);

  if (!own) return cannotUndo('no-action', 'There is no action to undo.');
  if (own.entry.rolls.length > 0) return cannotUndo('roll', 'The last action rolled dice.');
  if (ruleset.viewEvents(own.entry.events, player).some(ruleset.isIrreversible)) {
    return cannotUndo('reveal', 'The last action revealed something that cannot be taken back.');
  }
  return right({ own, secrets });
}

function withoutLast(match: Match, player: string): Either<RuleError, Match> {
  const { ruleset } = match;
  const last = lastReversible(match, player);
  if (isLeft(last)) return last;
  const { own, secrets } = last.right;
  const before = stateAfter(match, match.length - secrets.length - 1);
  if (isLeft(before)) return diverged();
  const actedBefore = [player, ...ruleset.toAct(before.right)];
  const newcomers = ruleset.toAct(match.state).filter((other) => !actedBefore.includes(other));
  const hidden = newcomers.find((other) => mayActUnseen(match, player, other));
  if (hidden !== undefined) {
    return cannotUndo(
      'other-player',
      `Play has passed to ${hidden}, who may have acted in secret.`,
    );
  }
  return right(sealed(without(match, own, before.right, secrets)));
}

/**
 * Takes back the player's last action. That is refused if it rolled dice, revealed something or began
 * another player's secret choice, if another has since acted in sight of the player, or if the game is
 * over. What others have done in secret meanwhile stays done.
 */
export function undo<
  S extends BaseState,
  A extends BaseAction,
  E extends BaseEvent,
  R,
  P extends string,
>(
  match: Match<S, A, E, R>,
  player: Name<P, A['player']>,
): Either<RuleError & CoreRefusal, Match<S, A, E, R>> {
  const lost = checkAlive(match);
  return (lost ? left(lost) : withoutLast(match, player)) as Either<
    RuleError & CoreRefusal,
    Match<S, A, E, R>
  >;
}
