import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { invalid } from '../core/codec/codec.js';
import { required, type RuleError } from '../core/errors.js';
import { play, startMatch, type Match } from '../core/match/match.js';
import { createRandom, type Seed } from '../core/random.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Ruleset } from '../core/ruleset.js';
import type { Bot } from './bot.js';

/** Why some bots cannot sit down to a game, or `null` if there is one for each player. */
export function checkSeats(players: readonly string[], bots: readonly unknown[]): RuleError | null {
  if (bots.length === players.length) return null;
  const problem = `expected one for each of ${players.join(', ')}, but found ${bots.length}.`;
  return invalid('invalid-bots', '', problem);
}

/**
 * Plays a whole game between bots, one for each player in the order of `players`. The same seed
 * gives the same game. An illegal answer is refused, with the bot's name.
 */
export function playMatch<
  O,
  S extends BaseState,
  A extends BaseAction,
  V extends BaseView,
  E extends BaseEvent,
>(
  ruleset: Ruleset<O, S, A, V, E>,
  options: NoInfer<O>,
  seed: Seed,
  bots: readonly NoInfer<Bot<V, A>>[],
): Either<RuleError, Match<S, A, E>> {
  const start = startMatch(ruleset, options, seed);
  if (isLeft(start)) return start;
  let match = start.right;
  const players = ruleset.players(match.state);
  const unseated = checkSeats(players, bots);
  if (unseated) return left(unseated);

  const seeds = createRandom(`bots:${seed}`);
  for (;;) {
    const { state } = match;
    const [player] = ruleset.toAct(state);
    if (player === undefined) return right(match);
    const bot = required(bots[players.indexOf(player)], 'a bot for the player');
    const action = bot.choose({
      ruleset,
      view: ruleset.view(state, player),
      actions: ruleset.legalActions(state, player),
      seed: seeds.below(0x1_0000_0000),
    });
    const next = play(match, action);
    if (isLeft(next) || action.player !== player) {
      const why = isLeft(next) ? next.left.message : `It acted for ${action.player}.`;
      const problem = `"${bot.name}", playing ${player} with seed ${seed}, answered illegally. ${why}`;
      return left(invalid('invalid-bots', '', problem));
    }
    match = next.right;
  }
}
