import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { invalid, shown } from '../core/codec/codec.js';
import { failure, required, type RuleError } from '../core/errors.js';
import { play, startMatch, type Match } from '../core/match/match.js';
import { saveMatch } from '../core/match/save.js';
import type { Seed } from '../core/random.js';
import type { BaseAction, Ruleset } from '../core/ruleset.js';
import { ask, isBot, quoted, type Promised, type Reply } from './asking.js';
import type { AsyncBot, BotKit } from './bot.js';
import { decisionSeeds } from './decision-seeds.js';

/** Why some bots cannot sit down to a game, or `null` if there is one for each player. */
export function checkSeats(players: readonly string[], bots: readonly unknown[]): RuleError | null {
  if (bots.length === players.length) return null;
  const problem = `expected one for each of ${players.join(', ')}, but found ${bots.length}.`;
  return invalid('invalid-bots', '', problem);
}

function takeAnswer(match: Match, player: string, answer: unknown): Either<string, Match> {
  const next = play(match, answer as BaseAction);
  if (isLeft(next)) {
    return left(`answered illegally. ${next.left.message} Its answer was ${quoted(answer)}.`);
  }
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

/** Told just before each call of a bot, and as soon as it has answered. */
export interface Onlooker {
  asking(decision: Decision): void;
  answered(decision: Decision): void;
}

/** The refusal of a bot. `fault` finishes the sentence "The bot …". */
export function botFailure(
  { bot, player, seed }: { bot: AsyncBot; player: string; seed: Seed },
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

/** A game between bots. It pauses only at a promise, and goes on with the reply that it is given. */
export type GameLoop = Generator<Promised, Either<RuleError, Match>, Reply>;

/** Sets a game up, for `playMatch` or `playMatchAsync` to run. A dead end is thrown. */
export function* gameLoop(
  game: Ruleset | (BotKit & { readonly ruleset: Ruleset }),
  options: unknown,
  seed: Seed,
  bots: readonly AsyncBot[],
  onlooker?: Onlooker,
): GameLoop {
  const [ruleset, kit] = 'ruleset' in game ? [game.ruleset, { toolkit: game }] : [game];
  const start = startMatch(ruleset, options, seed);
  if (isLeft(start)) return start;
  let match: Match = start.right;
  const players = ruleset.players(match.state);
  const unseated = checkSeats(players, bots);
  if (unseated) return left(unseated);
  const stranger = bots.findIndex((bot) => !isBot(bot));
  if (stranger >= 0) {
    const problem = `expected a bot, with a \`choose\` function, but found ${shown(bots[stranger])}.`;
    return left(invalid('invalid-bots', `/${stranger}`, problem));
  }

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
    const asked = ask(bot, { ruleset, view, actions, seed: decisionSeed, ...kit });
    const reply = asked._tag === 'Promised' ? yield asked : asked;
    onlooker?.answered(decision);
    const next = isLeft(reply) ? reply : takeAnswer(match, player, reply.right);
    if (isLeft(next)) return left(botFailure({ bot, player, seed }, next.left, decision));
    match = next.right;
  }
}
