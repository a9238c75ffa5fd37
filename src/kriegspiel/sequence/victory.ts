import { firstRefusal } from '../../core/optional-rules.js';
import { holderOf, occupies } from '../cities.js';
import type { Lookups, Verdict } from '../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import { totalCf } from '../units.js';

/** The faction with the higher score wins, and equal scores are a draw. */
export function byScore(reason: Verdict['reason'], score: (player: Player) => number): Verdict {
  return { winners: PLAYERS.filter((player) => score(player) > score(opponentOf(player))), reason };
}

/** §3 A faction that is worn down loses, unless its enemy is no stronger. */
function byAttrition(lookups: Lookups): Verdict | null {
  const strength = (player: Player) => totalCf(lookups.unitsOf(player));
  const wornDown = PLAYERS.filter(
    (player) => strength(player) < lookups.rules.figures.defeatBelow[player],
  );
  const result = byScore('attrition', strength);
  return wornDown.length === 2 ||
    wornDown.some((player) => strength(player) < strength(opponentOf(player)))
    ? result
    : null;
}

/** §3 A faction wins when it has captured, and has a unit in, every enemy city. */
function byConquest(lookups: Lookups): Verdict | null {
  if (lookups.state.captured.length === 0) return null;
  const hasConquered = (player: Player) =>
    !lookups.rules.figures.noConquest?.includes(player) &&
    lookups.board.cities.every(
      ({ nation, cells }) =>
        nation === player ||
        cells.some((cell) => occupies(lookups, player, cell) && holderOf(lookups, cell) === player),
    );
  return PLAYERS.some(hasConquered)
    ? byScore('cities-captured', (player) => Number(hasConquered(player)))
    : null;
}

/** The result at the end of a full turn, or `null` if the game goes on. */
export function verdictOf(lookups: Lookups): Verdict | null {
  const isLastTurn = lookups.state.turn >= lookups.rules.turnLimit;
  return (
    byAttrition(lookups) ??
    byConquest(lookups) ??
    firstRefusal(lookups.hooks.verdict, (verdict) => verdict(lookups)) ??
    (isLastTurn ? { winners: [], reason: 'turn-limit' } : null)
  );
}
