import { isLeft, left, type Either } from 'fp-ts/lib/Either.js';
import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { caughtRefusal, type RuleError } from '../core/errors.js';
import { catchDeadEnd, isDeadEnd } from '../core/match/dead-ends.js';
import type { Match } from '../core/match/match.js';
import type { Seed } from '../core/random.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Ruleset } from '../core/ruleset.js';
import type { AsyncBot, Bot } from './bot.js';
import { gameLoop } from './game-loop.js';
import { playPatiently, secondsCodec } from './waiting.js';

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
  return catchDeadEnd(() => {
    const loop = gameLoop(game, options, seed, bots);
    let step = loop.next();
    while (!step.done) {
      // Left unhandled, a rejection would end the process.
      step.value.promise.then(undefined, () => undefined);
      step = loop.next(left('answered with a promise. Use `playMatchAsync`, which waits for it.'));
    }
    return step.value;
  });
}

/** How `playMatchAsync` waits. */
export interface MatchSettings {
  /** A bot fails if one of its promises takes longer to settle. By default there is no limit. */
  readonly decisionSeconds?: number;
}

/**
 * `playMatch` for bots that may answer with a promise. The same choices give the same game, and
 * the refusals are the same. A promise that is rejected counts as a throw.
 */
export function playMatchAsync<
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
  bots: readonly NoInfer<AsyncBot<V, A>>[],
  settings?: MatchSettings,
): Promise<Either<RuleError, Match<S, A, E, R>>>;
/** Plays a whole game between bots, which may wait, and may use the toolkit's heuristic and guide. */
export function playMatchAsync<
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
  bots: readonly NoInfer<AsyncBot<V, A>>[],
  settings?: MatchSettings,
): Promise<Either<RuleError, Match<S, A, E, R>>>;
export async function playMatchAsync(
  game: Ruleset | { readonly ruleset: Ruleset },
  options: unknown,
  seed: Seed,
  bots: readonly AsyncBot[],
  settings: MatchSettings = {},
): Promise<Either<RuleError, Match>> {
  const codec = c.object({ decisionSeconds: c.optional(secondsCodec) });
  const checked = decode(codec, settings, 'invalid-bots');
  if (isLeft(checked)) return checked;
  try {
    const loop = gameLoop(game, options, seed, bots);
    return await playPatiently(loop, { seconds: settings.decisionSeconds });
  } catch (error) {
    if (isDeadEnd(error)) return left(caughtRefusal(error));
    throw error;
  }
}
