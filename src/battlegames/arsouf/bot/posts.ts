import { scoring } from '../../../bots/index.js';
import { cachedByIdentity } from '../../../core/index.js';
import type { Board } from '../board.js';
import { troopOf, type Lookups } from '../lookups.js';
import type { Piece } from '../model.js';
import { longestMove } from '../routes.js';
import { oddsIn } from './blows.js';

/** An enemy farther off than this is no better or worse. */
const HORIZON = 9;

/** About how many turns it takes baggage to reach Arsouf from each cell, counted twice over. */
export const marchToTown = cachedByIdentity((board: Board): readonly number[] => {
  const { isTown, isMarsh, isRoad, waters } = board;
  const cost = (from: number, to: number) => {
    if (isMarsh[to] || waters.between(from, to) === 'river') return Infinity;
    return isRoad[from] && isRoad[to] ? 1 : 1.6;
  };
  const town = board.cells.filter((cell) => isTown[cell]);
  const toTown = scoring.costsFrom(board, town, cost, () => 999);
  return board.cells.map((cell) => toTown(cell));
});

/** Whether the crusaders must press on at any cost, since §3 gives the Moslems a march that is late. */
function isLate({ rules, board, state: { units, turn } }: Lookups): boolean {
  const marches = marchToTown(board);
  const train = units.filter(({ type }) => type === 'baggage');
  const march = train.length > 0 ? scoring.least(train, ({ at }) => marches[at] ?? 0, Infinity) : 0;
  return rules.turnLimit - turn < march + 10;
}

/** What it is worth to defeat a piece once. */
function stakeOf({ rules }: Lookups, piece: Piece): number {
  const { value, leadership = 0 } = troopOf(rules, piece);
  return (piece.type === 'baggage' ? 10 : 1 + value + 2 * leadership) * (piece.wounded ? 1.6 : 1);
}

export function attackWorth(lookups: Lookups, attacker: Piece, defender: Piece): number {
  const { win, lose } = oddsIn(lookups, attacker, defender);
  return win * stakeOf(lookups, defender) - lose * stakeOf(lookups, attacker);
}

/** How much a cell helps a piece's side toward Arsouf, or toward keeping the baggage from it. */
function errandOf(lookups: Lookups, piece: Piece): (cell: number) => number {
  const { state, board, occupants } = lookups;
  const { isTown, isRoad, isMarsh } = board;
  const march = (cell: number) => marchToTown(board)[cell] ?? 0;
  const train = state.units.filter(({ type }) => type === 'baggage');
  const head = scoring.best(train, ({ at }) => -march(at));
  const arrived = state.offBoard.filter(({ fate }) => fate === 'arrived');
  const isTrainIn =
    arrived.filter(({ type }) => type === 'baggage').length >= state.rules.figures.baggageNeeded;

  const foes = state.units.filter(({ player }) => player !== piece.player);
  // A foe is of no account beyond the horizon of any cell that the piece could move to or beside.
  const reach = HORIZON + longestMove(lookups, piece) + 1;
  const near = foes.filter(({ at }) => board.distance(at, piece.at) <= reach);
  const gap = (cell: number) => scoring.least(near, ({ at }) => board.distance(at, cell), HORIZON);
  const isPressed = piece.player === 'crusaders' && isLate(lookups);

  if (piece.wounded && !isPressed && piece.type !== 'baggage') {
    const safe = state.rules.figures.recoveryDistance + 1;
    return (cell) => (isTown[cell] ? 99 : 1.5 * Math.min(gap(cell), safe) - 0.1 * march(cell));
  }
  if (piece.player === 'moslems') {
    const quarry = isTrainIn || !head ? scoring.best(foes, ({ at }) => -march(at)) : head;
    return (cell) =>
      quarry
        ? -0.8 * board.distance(cell, quarry.at) - 0.3 * Math.max(0, march(cell) - march(quarry.at))
        : 0;
  }
  if (isPressed || foes.length === 0) {
    // Everyone makes for Arsouf, and an escort gets out of the baggage's way.
    const isInTheWay = (cell: number) =>
      piece.type !== 'baggage' &&
      train.some(({ at }) => board.areAdjacent(at, cell) && march(cell) < march(at));
    return (cell) => (isTown[cell] ? 99 : -1.5 * march(cell) - (isInTheWay(cell) ? 3 : 0));
  }
  const isFilled = (cell: number) =>
    occupants[cell]?.player === 'crusaders' && occupants[cell] !== piece;
  if (piece.type === 'baggage' || isTrainIn || !head) {
    // Baggage keeps inside the ranks, and away from the enemy.
    const openings = (cell: number) =>
      board.neighbours(cell).filter((next) => !isFilled(next) && !isMarsh[next] && gap(next) <= 3)
        .length;
    return (cell) =>
      isTown[cell] ? 99 : -march(cell) - 0.3 * openings(cell) - 0.8 * Math.max(0, 3 - gap(cell));
  }
  // An escort closes the ranks round the baggage, leaves the road to it, and goes into Arsouf last.
  const isCrowding = march(head.at) < 8 && gap(piece.at) > 3;
  return (cell) => {
    if (isTown[cell]) return isCrowding ? 99 : -99;
    const lead = march(head.at) - march(cell);
    const isInTheWay = isRoad[cell] && lead > 0 && gap(cell) > 4;
    const shields = gap(cell) <= 3 && train.some(({ at }) => board.areAdjacent(at, cell));
    const straying = Math.max(2, board.distance(cell, head.at));
    return (
      0.6 * Math.min(lead, isCrowding ? 9 : 3) -
      0.55 * straying -
      (isInTheWay ? 1.5 : 0) +
      (shields ? 1.2 : 0)
    );
  };
}

/** Gives how good each cell would be for a piece to end its move in. */
export function postsFor(lookups: Lookups, piece: Piece): (cell: number) => number {
  const { rules, board, occupants } = lookups;
  const errand = errandOf(lookups, piece);
  const isLeader = (other: Piece) => (troopOf(rules, other).leadership ?? 0) > 0;
  return (cell) => {
    let [opening, danger, company] = [0, 0, 0];
    for (const next of board.neighbours(cell)) {
      const other = occupants[next];
      if (!other || other === piece) continue;
      const here = { ...piece, at: cell };
      if (other.player === piece.player) {
        company += isLeader(piece) || isLeader(other) ? 0.4 : 0.1;
        continue;
      }
      if (!piece.wounded) opening = Math.max(opening, attackWorth(lookups, here, other));
      if (!other.wounded) danger += Math.max(0, attackWorth(lookups, other, here));
    }
    return errand(cell) + company + 2.5 * opening - 0.8 * danger;
  };
}
