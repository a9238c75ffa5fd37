import { cachedByIdentity, type Reached, type Walk } from '../../core/index.js';
import { translate } from '../../hex/index.js';
import type { Board } from './board.js';
import { troopOf, type Lookups } from './lookups.js';
import type { Piece } from './model.js';
import { troopsIn, type Army } from './tables.js';

/** §1, §6 How far a piece may move off the road. */
function paceOf({ rules }: Lookups, piece: Piece): number {
  const { move } = troopOf(rules, piece);
  return piece.wounded ? Math.min(move, rules.figures.woundedMove) : move;
}

/** §1 How far it may move if it keeps to the road that it is on. */
function roadPaceOf({ rules, board }: Lookups, piece: Piece): number {
  return piece.wounded || !board.isRoad[piece.at] ? 0 : (troopOf(rules, piece).roadMove ?? 0);
}

export const longestMove = (lookups: Lookups, piece: Piece): number =>
  Math.max(paceOf(lookups, piece), roadPaceOf(lookups, piece));

/** The most hexes that any piece of an army can have in range. */
export const widestRange = /* @__PURE__ */ cachedByIdentity((army: Army) => {
  const moves = troopsIn(army).map(([, { move, roadMove = 0 }]) => Math.max(move, roadMove));
  const radius = Math.max(0, ...moves);
  return 3 * radius * (radius + 1);
});

/** §4, §5 No piece enters the marsh or crosses the river, and Arsouf is the end of a crusader's way. */
function walkOf(
  { rules, board, occupants }: Lookups,
  { id, player }: Piece,
  budget: number,
  isByRoad: boolean,
): Walk {
  const { isMarsh, isRoad, isTown, waters } = board;
  return {
    budget,
    cheapestStep: 1,
    cost(from, to) {
      const other = occupants[to];
      const isFriendPassed = rules.passThroughFriends && other?.player === player;
      if (other && other.id !== id && !isFriendPassed) return Infinity;
      if (isMarsh[to] || isTown[from] || (isTown[to] && player !== 'crusaders')) return Infinity;
      return (isByRoad && !isRoad[to]) || waters.between(from, to) === 'river' ? Infinity : 1;
    },
  };
}

function walksOf(lookups: Lookups, piece: Piece): Walk[] {
  const [pace, roadPace] = [paceOf(lookups, piece), roadPaceOf(lookups, piece)];
  const walks = [walkOf(lookups, piece, pace, false)];
  if (roadPace > pace) walks.push(walkOf(lookups, piece, roadPace, true));
  return walks;
}

/** The shortest way to each cell in which a piece can end its move. */
export function routesOf(lookups: Lookups, piece: Piece): Reached[] {
  const { board, occupants } = lookups;
  const routes: Reached[] = [];
  for (const walk of walksOf(lookups, piece)) {
    const isFirstWalk = routes.length === 0;
    for (const end of board.reachable(piece.at, walk)) {
      if (occupants[end.cell]) continue;
      if (isFirstWalk || !routes.some(({ cell }) => cell === end.cell)) routes.push(end);
    }
  }
  return routes;
}

/** The shortest way to one empty cell, if the piece has one. */
export function routeTo(lookups: Lookups, piece: Piece, goal: number): Reached | null {
  const { board } = lookups;
  for (const walk of walksOf(lookups, piece)) {
    const end = board.cheapest(piece.at, goal, walk, (cell) => board.distance(cell, goal));
    if (end) return end;
  }
  return null;
}

/** The way along some cells, each next to the last, if it is open and short enough. */
export function routeAlong(
  lookups: Lookups,
  piece: Piece,
  cells: readonly number[],
): Reached | null {
  for (const walk of walksOf(lookups, piece)) {
    let end: Reached = { cell: piece.at, cost: 0, previous: null };
    for (const cell of cells) {
      end = { cell, cost: end.cost + walk.cost(end.cell, cell, end.cost), previous: end };
    }
    if (end.cost <= walk.budget) return end;
  }
  return null;
}

function cellAhead(board: Board, { cell, previous }: Reached): number | null {
  const start = previous?.previous;
  if (!start) return null;
  const [first, second, third] = [board.hex(start.cell), board.hex(previous.cell), board.hex(cell)];
  const step = translate(third, second, -1);
  const isStraight = second.q - first.q === step.q && second.r - first.r === step.r;
  return isStraight ? (board.cellAt(translate(third, step)) ?? null) : null;
}

/** §7 The next cell in line, if a knight's move ends with two spaces in a straight line. */
export function chargeOf({ rules, board }: Lookups, piece: Piece, end: Reached): number | null {
  return troopOf(rules, piece).charge ? cellAhead(board, end) : null;
}
