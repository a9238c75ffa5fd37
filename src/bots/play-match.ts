import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { invalid, shown } from '../core/codec/codec.js';
import { failure, required, type RuleError } from '../core/errors.js';
import { changesFrom, frozenCopy, isObject } from '../core/json.js';
import { catchDeadEnd, isDeadEnd } from '../core/match/dead-ends.js';
import { play, startMatch, type Match } from '../core/match/match.js';
import { saveMatch } from '../core/match/save.js';
import { vouchFor } from '../core/ownership.js';
import type { Seed } from '../core/random.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Ruleset } from '../core/ruleset.js';
import type { Bot, BotKit, Situation } from './bot.js';
import { decisionSeeds } from './decision-seeds.js';
import { isTrusted } from './trust.js';

/** Why some bots cannot sit down to a game, or `null` if there is one for each player. */
export function checkSeats(players: readonly string[], bots: readonly unknown[]): RuleError | null {
  if (bots.length === players.length) return null;
  const problem = `expected one for each of ${players.join(', ')}, but found ${bots.length}.`;
  return invalid('invalid-bots', '', problem);
}

/** Something that a user's code threw, in one line, with the place where it was thrown. */
export function thrownText(error: unknown): string {
  if (!(error instanceof Error)) return shown(error);
  const place = /^\s+at (.*:\d+:\d+\)?)$/m.exec(error.stack ?? '')?.[1];
  return `${error.name}: ${error.message}${place ? ` [at ${place}]` : ''}`;
}

/** Gives a function that names the part of a situation that has changed since, if one has. */
function watch({ ruleset, view, actions }: Situation): () => string | null {
  const before = { ruleset: { ...ruleset }, view: frozenCopy(view), actions: frozenCopy(actions) };
  return () => {
    if (changesFrom(before.ruleset, { ...ruleset })) {
      Object.assign(ruleset, before.ruleset);
      return 'ruleset';
    }
    if (changesFrom(before.view, view)) return 'view';
    return changesFrom(before.actions, actions) ? 'actions' : null;
  };
}

/** A bot's answer, which the rules have yet to judge, or else what the bot did wrong. */
function ask(bot: Bot, situation: Situation): Either<string, unknown> {
  const changed = isTrusted(bot) ? null : watch(situation);
  // Nobody else holds this view, so it cannot change, and the bot need not take a copy.
  if (!changed) vouchFor(situation.view);
  try {
    const answer: unknown = bot.choose(situation);
    if (answer instanceof Promise) {
      answer.catch(() => undefined); // Left unhandled, a rejection would end the process.
      return left('answered with a promise, but `choose` must return the action itself.');
    }
    const part = changed?.();
    if (part) return left(`changed the ${part} that it was handed, and must work on a copy.`);
    return isObject(answer) ? right(answer) : left(`answered ${shown(answer)}, not an action.`);
  } catch (error) {
    // A bot that looks ahead may be the first to meet a fault of the house rules.
    if (isDeadEnd(error)) throw error;
    return left(`threw ${thrownText(error)}.`);
  }
}

function takeAnswer(match: Match, player: string, answer: unknown): Either<string, Match> {
  const next = play(match, answer as BaseAction);
  if (isLeft(next)) return left(`answered illegally. ${next.left.message}`);
  const actor = required(next.right.log).entry.action.player;
  return actor === player ? next : left(`answered illegally. It acted for ${actor}.`);
}

/** A choice that a bot is about to be given. */
export interface Decision {
  readonly match: Match;
  readonly seat: number;
  readonly actions: readonly BaseAction[];
  readonly decisionSeed: number;
}

/** Told just before and just after each call of a bot. */
export interface Onlooker {
  asking(decision: Decision): void;
  answered(decision: Decision): void;
}

/** The refusal of a bot. `fault` finishes the sentence "The bot …". */
export function botFailure(
  { bot, player, seed }: { bot: Bot; player: string; seed: Seed },
  fault: string,
  decision?: Decision,
): RuleError {
  const message = `The bot "${bot.name}", playing ${player} with seed ${seed}, ${fault}`;
  const saved = decision && {
    decisionSeed: decision.decisionSeed,
    save: saveMatch(decision.match),
  };
  return failure('invalid-bots', message, { bot: bot.name, player, seed, ...saved });
}

/** `playMatch`, with an onlooker. A dead end is thrown. */
export function playWatched(
  game: Ruleset | (BotKit & { readonly ruleset: Ruleset }),
  options: unknown,
  seed: Seed,
  bots: readonly Bot[],
  onlooker?: Onlooker,
): Either<RuleError, Match> {
  const [ruleset, kit] = 'ruleset' in game ? [game.ruleset, { toolkit: game }] : [game];
  const start = startMatch(ruleset, options, seed);
  if (isLeft(start)) return start;
  let match: Match = start.right;
  const players = ruleset.players(match.state);
  const unseated = checkSeats(players, bots);
  if (unseated) return left(unseated);

  const nextSeed = decisionSeeds(seed);
  for (;;) {
    const { state } = match;
    const [player] = ruleset.toAct(state);
    if (player === undefined) return right(match);
    const seat = players.indexOf(player);
    const bot = required(bots[seat], 'a bot for the player');
    const actions = ruleset.legalActions(state, player);
    const decisionSeed = nextSeed(player);
    const view = ruleset.view(state, player);
    const decision = { match, seat, actions, decisionSeed };
    onlooker?.asking(decision);
    const answer = ask(bot, { ruleset, view, actions, seed: decisionSeed, ...kit });
    onlooker?.answered(decision);
    const next = isLeft(answer) ? answer : takeAnswer(match, player, answer.right);
    if (isLeft(next)) return left(botFailure({ bot, player, seed }, next.left, decision));
    match = next.right;
  }
}

/**
 * Plays a whole game between bots, one for each player in the order of `players`. The same seed
 * gives the same game. A bot can find a small seed by trying them all, so give `secretSeed()` unless you
 * trust the bots.
 *
 * A bot that throws, answers illegally or changes what it was handed is refused as `invalid-bots`.
 * The `details` hold the `bot`'s name, its `player`, the game's `seed`, a `save` of the match just
 * before the decision, and the `decisionSeed` that the bot was given for it. House rules that leave a player
 * nothing to do are refused as `nothing-to-do`.
 */
export function playMatch<
  O,
  S extends BaseState,
  A extends BaseAction,
  V extends BaseView,
  E extends BaseEvent,
  R,
>(
  ruleset: R & Ruleset<O, S, A, V, E>,
  options: NoInfer<O>,
  seed: Seed,
  bots: readonly NoInfer<Bot<V, A>>[],
): Either<RuleError, Match<S, A, E, R>>;
/** Plays a whole game between bots, which may use the toolkit's heuristic and guide. */
export function playMatch<
  O,
  S extends BaseState,
  A extends BaseAction,
  V extends BaseView,
  E extends BaseEvent,
  R,
>(
  toolkit: { readonly ruleset: R & Ruleset<O, S, A, V, E> },
  options: NoInfer<O>,
  seed: Seed,
  bots: readonly NoInfer<Bot<V, A>>[],
): Either<RuleError, Match<S, A, E, R>>;
export function playMatch(
  game: Ruleset | { readonly ruleset: Ruleset },
  options: unknown,
  seed: Seed,
  bots: readonly Bot[],
): Either<RuleError, Match> {
  return catchDeadEnd(() => playWatched(game, options, seed, bots));
}
