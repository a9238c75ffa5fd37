import { opposedOdds } from '../../../core/index.js';
import { troopOf, type Lookups } from '../lookups.js';
import type { ArsoufState, Piece } from '../model.js';
import { longestMove } from '../routes.js';
import { fightRoll, scoresOf } from '../scores.js';

/** The share of a piece's worth that its first defeat takes. */
export const WOUND = 0.4;

/** The odds that have been met, by half points of lead, since nothing else bears on them. */
const ODDS = new Map<number, { win: number; lose: number }>();

/** The attacker's chances in a fight. */
export function oddsIn(lookups: Lookups, attacker: Piece, defender: Piece) {
  const scores = scoresOf(lookups, attacker, defender);
  const halves = Math.round(2 * (scores.attacker.total - scores.defender.total));
  let odds = ODDS.get(halves);
  if (!odds) ODDS.set(halves, (odds = opposedOdds(fightRoll(attacker.player, scores))));
  return odds;
}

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

function gainOf(lookups: Lookups, attacker: Piece, defender: Piece): number {
  const stakeOf = (piece: Piece) =>
    worthOf(lookups.state, piece) * (piece.wounded ? 1 - WOUND : WOUND);
  const { win, lose } = oddsIn(lookups, attacker, defender);
  return win * stakeOf(defender) - lose * stakeOf(attacker);
}

/** A piece that may move is taken to reach any empty cell in range, and to charge from two cells off. */
function blowsOf(lookups: Lookups, attacker: Piece, mayMove: boolean): Blow[] {
  const { state, board, occupants } = lookups;
  const range = mayMove ? longestMove(lookups, attacker) : 0;
  const isOpen = (cell: number) =>
    !occupants[cell] && !board.isMarsh[cell] && board.distance(attacker.at, cell) <= range;
  const blows: Blow[] = [];
  for (const defender of state.units) {
    if (defender.player === attacker.player) continue;
    const gap = board.distance(attacker.at, defender.at);
    if (gap > range + 1) continue;
    for (const cell of board.neighbours(defender.at)) {
      if (cell !== attacker.at && !isOpen(cell)) continue;
      const chargeAt = gap === 3 ? defender.at : null;
      const placed = mayMove ? { ...attacker, at: cell, movedOn: state.turn, chargeAt } : attacker;
      const gain = gainOf(lookups, placed, defender);
      if (gain > 0) blows.push({ attacker, cell, defender, gain });
    }
  }
  return blows;
}

/** What some pieces can expect to gain by one attack each, the best first. */
export function expectedGain(
  lookups: Lookups,
  attackers: readonly Piece[],
  mayMove: boolean,
): number {
  const blows = attackers.flatMap((attacker) => blowsOf(lookups, attacker, mayMove));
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
