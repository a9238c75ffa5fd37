import { required } from '../../core/errors.js';
import { FEWEST_SEEDS, isDrawish, leanOf, NO_LARGE_LEAD, questionsIn } from '../lean.js';
import { endsOf, type Scored } from '../report/figures.js';
import type { Summary } from '../summary.js';
import { missesZero, shiftBetween, type Measured } from './shift.js';
import type { Repeat, Survival } from './summary.js';

const scoreIn = (scored: Scored): Measured => ({ value: scored.score, ...endsOf(scored) });

const drawsIn = ({ drawRate, drawLow, drawHigh }: Summary): Measured => ({
  value: drawRate,
  low: drawLow,
  high: drawHigh,
});

/** Who is favoured, or else who is at a loss. It is `null` if the run shows neither. */
function answerOf({ players, games }: Summary): string | null {
  const { ahead, behind } = leanOf(players, games);
  return ahead ? `for ${ahead.id}` : behind && `against ${behind.id}`;
}

const isNearlyEven = ({ players, games }: Summary): boolean =>
  leanOf(players, games).reach <= NO_LARGE_LEAD;

/** With nobody to be favoured over, the answer is how often the player wins. */
function soloOutcome(first: Summary, second: Summary): Survival {
  const winsIn = ({ players }: Summary): Measured => {
    const { winRate, low, high } = required(players[0]);
    return { value: winRate, low, high };
  };
  const shift = shiftBetween(winsIn(first), winsIn(second), 1);
  if (Math.max(-shift.low, shift.high) <= NO_LARGE_LEAD) return 'survives';
  return missesZero(shift) ? 'fails' : 'unclear';
}

/**
 * A shorter run often shows no lead where a longer one did. So an answer fails only if the second run
 * gives another, and its figures have moved by more than chance explains.
 */
function outcomeOf(first: Summary, second: Summary): Survival {
  if (Math.min(first.games, second.games) < FEWEST_SEEDS) return 'unclear';
  if (first.players.length === 1) return soloOutcome(first, second);
  const hasMoved = (before: Measured, after: Measured): boolean =>
    missesZero(shiftBetween(before, after, questionsIn(first.players) + 1));
  if (isDrawish(first) !== isDrawish(second) && hasMoved(drawsIn(first), drawsIn(second))) {
    return 'fails';
  }
  const answer = answerOf(first);
  if (answer === answerOf(second)) {
    return answer !== null || (isNearlyEven(first) && isNearlyEven(second))
      ? 'survives'
      : 'unclear';
  }
  const isShifted = first.players.some((player, seat) =>
    hasMoved(scoreIn(player), scoreIn(required(second.players[seat]))),
  );
  return isShifted ? 'fails' : 'unclear';
}

/** Holds a run against the same game played by another bot on other seeds. */
export function repeatOf(first: Summary, second: Summary): Repeat {
  return {
    outcome: outcomeOf(first, second),
    bot: required(second.players[0]).bot,
    games: second.games,
    players: second.players.map(({ id, score, scoreLow, scoreHigh }) => ({
      id,
      score,
      scoreLow,
      scoreHigh,
    })),
    drawRate: second.drawRate,
  };
}
