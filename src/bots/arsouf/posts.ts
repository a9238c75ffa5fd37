import { fieldOf, troopOf, type Field, type Occupants } from '../../battlegames/arsouf/field.js';
import type { ArsoufState, Piece } from '../../battlegames/arsouf/model.js';
import { oddsAt, scoresOf } from '../../battlegames/arsouf/scores.js';
import { cachedByIdentity } from '../../core/cache.js';
import { best } from '../scoring.js';

/** About how many turns it takes baggage to reach Arsouf from each cell, counted twice over. */
export const marchToTown = cachedByIdentity(
  ({ board, isTown, isMarsh, isRoad, waters }: Field): readonly number[] => {
    const lengths = board.cells.map(() => 999);
    const cost = (from: number, to: number) =>
      isMarsh[to] || waters.between(from, to) === 'river'
        ? Infinity
        : isRoad[from] && isRoad[to]
          ? 1
          : 1.6;
    for (const town of board.cells.filter((cell) => isTown[cell])) {
      for (const { cell, cost: length } of board.reachable(town, { budget: Infinity, cost }))
        lengths[cell] = Math.min(lengths[cell] ?? length, length);
    }
    return lengths;
  },
);

/** What it is worth to defeat a piece once. */
function stakeOf({ rules }: ArsoufState, piece: Piece): number {
  const { value, leadership = 0 } = troopOf(rules, piece);
  return (piece.type === 'baggage' ? 10 : 1 + value + 2 * leadership) * (piece.wounded ? 1.6 : 1);
}

export function attackWorth(
  state: ArsoufState,
  occupants: Occupants,
  attacker: Piece,
  defender: Piece,
): number {
  const scores = scoresOf(state.rules, occupants, attacker, defender, state.turn);
  const { win, lose } = oddsAt(scores.attacker.total - scores.defender.total);
  return win * stakeOf(state, defender) - lose * stakeOf(state, attacker);
}

/** How much a cell helps a piece's side toward Arsouf, or toward keeping the baggage from it. */
function errandOf(
  state: ArsoufState,
  occupants: Occupants,
  piece: Piece,
): (cell: number) => number {
  const field = fieldOf(state.rules.board);
  const { board, isTown, isRoad } = field;
  const march = (cell: number) => marchToTown(field)[cell] ?? 0;
  const train = state.units.filter(({ type }) => type === 'baggage');
  const nearest = best(train, ({ at }) => -board.distance(at, piece.at));
  const head = best(train, ({ at }) => -march(at));
  const arrived = state.offBoard.filter(({ fate }) => fate === 'arrived');
  const isTrainIn =
    arrived.filter(({ type }) => type === 'baggage').length >= state.rules.figures.baggageNeeded;

  if (piece.player === 'moslems') {
    const quarry =
      isTrainIn || !head
        ? best(state.units, (other) =>
            other.player === 'crusaders' ? -march(other.at) : -Infinity,
          )
        : head;
    return (cell) =>
      quarry
        ? -0.8 * board.distance(cell, quarry.at) - 0.5 * Math.max(0, march(cell) - march(quarry.at))
        : 0;
  }
  if (piece.type === 'baggage' || isTrainIn || !nearest || !head) {
    const foes = state.units.filter(({ player, wounded }) => player === 'moslems' && !wounded);
    return (cell) => {
      if (isTown[cell]) return 99;
      const threats = foes.filter(({ at }) => board.distance(at, cell) <= 4).length;
      const open = board
        .neighbours(cell)
        .filter((next) => occupants[next]?.player !== 'crusaders').length;
      return -march(cell) - 0.25 * Math.min(threats, 4) * open;
    };
  }
  // An escort keeps by the baggage, a little ahead, and leaves the road to it.
  return (cell) =>
    -0.9 * Math.max(1, board.distance(cell, nearest.at)) -
    0.95 * Math.max(-3, march(cell) - march(head.at)) -
    (isRoad[cell] ? 1 : 0) -
    (isTown[cell] ? 9 : 0);
}

/** Gives how good each cell would be for a piece to end its move in. */
export function postsFor(
  state: ArsoufState,
  occupants: Occupants,
  piece: Piece,
): (cell: number) => number {
  const { board } = fieldOf(state.rules.board);
  const errand = errandOf(state, occupants, piece);
  const isLeader = (other: Piece) => (troopOf(state.rules, other).leadership ?? 0) > 0;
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
      if (!piece.wounded) opening = Math.max(opening, attackWorth(state, occupants, here, other));
      if (!other.wounded) danger += Math.max(0, attackWorth(state, occupants, other, here));
    }
    return errand(cell) + company + opening - 0.4 * danger;
  };
}
