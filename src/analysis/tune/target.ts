import { invalid } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { matchName, unknownName } from '../../core/codec/names.js';
import { required, throwRefusal } from '../../core/errors.js';
import { scoreOf, type GameRecord } from '../games.js';

/**
 * What a tuned game should be like. A score or a draw rate is from 0 to 1, and a `score` is the first
 * player's unless another is named. A `length` is the mean number of actions, or the mean of one of
 * the ruleset's metrics, such as `turns`.
 */
export type Target =
  | { readonly type: 'even' }
  | { readonly type: 'score'; readonly value: number; readonly player?: string }
  | { readonly type: 'draws'; readonly value: number }
  | { readonly type: 'length'; readonly value: number; readonly metric?: string };

/** A `Target`. */
export const targetCodec = c.variants('type', {
  even: {},
  score: { value: c.number(0, 1), player: c.optional(c.text) },
  draws: { value: c.number(0, 1) },
  length: { value: c.number(0.001, 1e9), metric: c.optional(c.text) },
});

/** How closely a target is to be met, and with how many games. It is all that the search knows of it. */
export interface Aim {
  readonly tolerance: number;
  /** The deviation from game to game that is assumed until the games have shown their own. */
  readonly spread: number;
  /** The games of a confirmation. */
  readonly games: number;
  /** The most games for one setting in the search. Only one near the edge of the tolerance needs them. */
  readonly mostGames: number;
}

const USUAL_TOLERANCE = 0.03;
const USUAL_SHARE_OF_LENGTH = 0.1;
const FEWEST_USUAL_GAMES = 1000;
const MOST_GAMES = 1e9;

const refuse = (path: string, problem: string): never =>
  throwRefusal(invalid('invalid-experiment', path, problem));

/** Fills in the defaults. The games then give an interval of half the tolerance. A refusal is thrown. */
export function aimOf(target: Target, given: { tolerance?: number; games?: number }): Aim {
  const isLength = target.type === 'length';
  const { tolerance = isLength ? target.value * USUAL_SHARE_OF_LENGTH : USUAL_TOLERANCE } = given;
  if (!isLength && tolerance >= 0.5) {
    refuse('/tolerance', `expected under 0.5, such as 0.05 for 5 points, but found ${tolerance}.`);
  }
  const spread = isLength ? target.value / 2 : 0.5;
  const needed = 100 * Math.ceil(Math.round(((4 * spread) / tolerance) ** 2) / 100);
  const { games = Math.min(MOST_GAMES, Math.max(FEWEST_USUAL_GAMES, needed)) } = given;
  return { tolerance, spread, games, mostGames: given.games ?? 2 * games };
}

/** A target with its player as the game spells it. A refusal is thrown if the game cannot have it. */
export function targetAmong(target: Target, players: readonly string[]): Target {
  if (target.type === 'even' && players.length < 2) {
    refuse('/target', 'a game of one player cannot be even. Aim at a score, such as score=0.5.');
  }
  if (target.type !== 'score') return target;
  const typed = target.player ?? required(players[0]);
  const player = matchName(typed, players);
  return { ...target, player: player ?? refuse('/target', unknownName('player', typed, players)) };
}

function lengthOf({ actions, metrics }: GameRecord, metric: string | undefined): number {
  if (metric === undefined) return actions;
  const names = Object.keys(metrics);
  const name = matchName(metric, names) ?? refuse('/target', unknownName('metric', metric, names));
  return required(metrics[name]);
}

/** The figure of one game that a target is about. For an even game it is the first player's score. */
export function figureOf(target: Target, players: readonly string[], game: GameRecord): number {
  if (target.type === 'length') return lengthOf(game, target.metric);
  if (target.type === 'draws') return Number(game.winners.length === 0);
  return scoreOf(game, required(target.type === 'score' ? target.player : players[0]));
}

/** How far one game is from a target. For an even game, that is each player's lead over the average. */
export function missesOf(target: Target, players: readonly string[], game: GameRecord): number[] {
  if (target.type !== 'even') return [figureOf(target, players, game) - target.value];
  const scores = players.map((player) => scoreOf(game, player));
  const average = scores.reduce((sum, score) => sum + score) / scores.length;
  return scores.map((score) => score - average);
}
