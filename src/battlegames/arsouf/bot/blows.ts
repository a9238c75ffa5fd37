import { fieldOf, troopOf, type Occupants } from '../field.js';
import type { ArsoufState, Piece } from '../model.js';
import { longestMove } from '../routes.js';
import { oddsAt, scoresOf } from '../scores.js';
import { required } from '../../../core/errors.js';

/** The share of a piece's worth that its first defeat takes. */
export const WOUND = 0.4;

/** By half points of lead, from 6 behind to 6 ahead. Beyond those the dice no longer matter. */
const ODDS = Array.from({ length: 25 }, (_, halves) => oddsAt(halves / 2 - 6));

/** An attack that is worth making. */
interface Blow {
  readonly attacker: Piece;
  readonly cell: number;
  readonly defender: Piece;
  readonly gain: number;
}

/** Strong pieces are the only ones that break a line, so worth goes with the square of the value. */
export function worthOf({ rules }: ArsoufState, piece: Pick<Piece, 'player' | 'type'>): number {
  const { value, leadership = 0 } = troopOf(rules, piece);
  return piece.type === 'baggage' ? 14 : 1 + value * value + 3 * leadership;
}

function gainOf(
  state: ArsoufState,
  occupants: Occupants,
  attacker: Piece,
  defender: Piece,
): number {
  const stakeOf = (piece: Piece) => worthOf(state, piece) * (piece.wounded ? 1 - WOUND : WOUND);
  const scores = scoresOf(state.rules, occupants, attacker, defender, state.turn);
  const halves = Math.round(2 * (scores.attacker.total - scores.defender.total));
  const { win, lose } = required(ODDS[12 + Math.max(-12, Math.min(12, halves))]);
  return win * stakeOf(defender) - lose * stakeOf(attacker);
}

/** A piece that may move is taken to reach any empty cell in range, and to charge from two cells off. */
function blowsOf(
  state: ArsoufState,
  occupants: Occupants,
  attacker: Piece,
  mayMove: boolean,
): Blow[] {
  const { board, isMarsh } = fieldOf(state.rules.board);
  const range = mayMove ? longestMove(state.rules, attacker) : 0;
  const isOpen = (cell: number) =>
    !occupants[cell] && !isMarsh[cell] && board.distance(attacker.at, cell) <= range;
  const blows: Blow[] = [];
  for (const defender of state.units) {
    if (defender.player === attacker.player) continue;
    const gap = board.distance(attacker.at, defender.at);
    if (gap > range + 1) continue;
    for (const cell of board.neighbours(defender.at)) {
      if (cell !== attacker.at && !isOpen(cell)) continue;
      const chargeAt = gap === 3 ? defender.at : null;
      const placed = mayMove ? { ...attacker, at: cell, movedOn: state.turn, chargeAt } : attacker;
      const gain = gainOf(state, occupants, placed, defender);
      if (gain > 0) blows.push({ attacker, cell, defender, gain });
    }
  }
  return blows;
}

/** What some pieces can expect to gain by one attack each, the best first. */
export function expectedGain(
  state: ArsoufState,
  occupants: Occupants,
  attackers: readonly Piece[],
  mayMove: boolean,
): number {
  const blows = attackers.flatMap((attacker) => blowsOf(state, occupants, attacker, mayMove));
  const struck: Blow[] = [];
  let sum = 0;
  for (const blow of blows.sort((a, b) => b.gain - a.gain)) {
    if (struck.some(({ attacker, cell }) => attacker === blow.attacker || cell === blow.cell)) {
      continue;
    }
    // A later blow may find its target dead.
    const earlier = struck.filter(({ defender }) => defender === blow.defender).length;
    const isSecond = earlier === 1 && !blow.defender.wounded;
    sum += blow.gain * (earlier === 0 ? 1 : isSecond ? 0.8 : 0.3);
    struck.push(blow);
  }
  return sum;
}
