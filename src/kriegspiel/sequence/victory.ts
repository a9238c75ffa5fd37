import { firstRefusal } from '../../core/optional-rules.js';
import type { Result } from '../../core/ruleset.js';
import { holderOf, occupies } from '../cities.js';
import type { Survey } from '../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import { totalCf } from '../units.js';

/** The faction with the higher score wins, and equal scores are a draw. */
export function byScore(reason: string, score: (player: Player) => number): Result {
  return { winners: PLAYERS.filter((player) => score(player) > score(opponentOf(player))), reason };
}

/** §3 A faction that is worn down loses, unless its enemy is no stronger. */
function byAttrition(survey: Survey): Result | null {
  const strength = (player: Player) => totalCf(survey.unitsOf(player));
  const wornDown = PLAYERS.filter(
    (player) => strength(player) < survey.rules.figures.defeatBelow[player],
  );
  const result = byScore('attrition', strength);
  return wornDown.length === 2 ||
    wornDown.some((player) => strength(player) < strength(opponentOf(player)))
    ? result
    : null;
}

/** §3 A faction wins when it has captured, and has a unit in, every enemy city. */
function byConquest(survey: Survey): Result | null {
  if (survey.state.captured.length === 0) return null;
  const hasConquered = (player: Player) =>
    !survey.rules.figures.noConquest?.includes(player) &&
    survey.ground.cities.every(
      ({ nation, cells }) =>
        nation === player ||
        cells.some((cell) => occupies(survey, player, cell) && holderOf(survey, cell) === player),
    );
  return PLAYERS.some(hasConquered)
    ? byScore('cities-captured', (player) => Number(hasConquered(player)))
    : null;
}

/** The result at the end of a full turn, or `null` if the game goes on. */
export function verdictOf(survey: Survey): Result | null {
  const isLastTurn = survey.state.turn >= survey.rules.turnLimit;
  return (
    byAttrition(survey) ??
    byConquest(survey) ??
    firstRefusal(survey.hooks.verdict, (verdict) => verdict(survey)) ??
    (isLastTurn ? { winners: [], reason: 'turn-limit' } : null)
  );
}
