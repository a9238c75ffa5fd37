import type { Result } from '../core/ruleset.js';

/* Two bots take every other seat, and change places for the second game of a seed. */

/** Which of a pair plays a player: 0 for the first, or 1. */
export function sideOf(players: readonly string[], player: string, game: number): number {
  return (players.indexOf(player) + game) % 2;
}

/** The score of the first of a pair: 1 if only its seats won, 0 if only the other's, or else a half. */
export function firstScore(players: readonly string[], { winners }: Result, game: number): number {
  const sides = new Set(winners.map((winner) => sideOf(players, winner, game)));
  return sides.size === 1 ? Number(sides.has(0)) : 0.5;
}

/** Every pair among some bots, by their places in the list, in the order of play. */
export function pairsAmong(bots: number): (readonly [number, number])[] {
  const places = Array.from({ length: bots }, (_, place) => place);
  return places.flatMap((first) => places.slice(first + 1).map((other) => [first, other] as const));
}
