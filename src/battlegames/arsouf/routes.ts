import { cachedByIdentity } from '../../core/cache.js';
import { entriesOf, tabulate } from '../../core/json.js';
import type { Reached, Walk } from '../../core/paths.js';
import { translate } from '../../hex/coordinates.js';
import { fieldOf, troopOf, type Field, type Occupants } from './field.js';
import type { Piece } from './model.js';
import { PLAYERS, type Rules } from './tables.js';

/** §1, §6 How far a piece may move across country. */
function paceOf(rules: Rules, piece: Piece): number {
  const { move } = troopOf(rules, piece);
  return piece.wounded ? Math.min(move, rules.figures.woundedMove) : move;
}

/** §1 How far it may move if it keeps to the road that it is on. */
function roadPaceOf(rules: Rules, piece: Piece): number {
  return piece.wounded || !fieldOf(rules.board).isRoad[piece.at]
    ? 0
    : (troopOf(rules, piece).roadMove ?? 0);
}

export const longestMove = (rules: Rules, piece: Piece): number =>
  Math.max(paceOf(rules, piece), roadPaceOf(rules, piece));

/** For each side, the most hexes that any of its pieces can have in range. */
export const widestRange = cachedByIdentity(({ armies }: Rules) =>
  tabulate(PLAYERS, (side) => {
    const radius = Math.max(
      0,
      ...entriesOf(armies[side]).flatMap(([, { move, roadMove = 0 }]) => [move, roadMove]),
    );
    return 3 * radius * (radius + 1);
  }),
);

/** §4, §5 No piece enters the marsh or crosses the river, and Arsouf is the end of a crusader's way. */
function walkOf(
  rules: Rules,
  occupants: Occupants,
  { id, player }: Piece,
  budget: number,
  isByRoad: boolean,
): Walk {
  const { isMarsh, isRoad, isTown, waters } = fieldOf(rules.board);
  return {
    budget,
    cost(from, to) {
      const other = occupants[to];
      const isFriendPassed = rules.passThroughFriends && other?.player === player;
      if (other && other.id !== id && !isFriendPassed) return Infinity;
      if (isMarsh[to] || isTown[from] || (isTown[to] && player !== 'crusaders')) return Infinity;
      return (isByRoad && !isRoad[to]) || waters.between(from, to) === 'river' ? Infinity : 1;
    },
  };
}

function walksOf(rules: Rules, occupants: Occupants, piece: Piece): Walk[] {
  const [pace, roadPace] = [paceOf(rules, piece), roadPaceOf(rules, piece)];
  const walks = [walkOf(rules, occupants, piece, pace, false)];
  if (roadPace > pace) walks.push(walkOf(rules, occupants, piece, roadPace, true));
  return walks;
}

/** The shortest way to each cell in which a piece can end its move. */
export function routesOf(rules: Rules, occupants: Occupants, piece: Piece): Reached[] {
  const { board } = fieldOf(rules.board);
  const routes: Reached[] = [];
  for (const walk of walksOf(rules, occupants, piece)) {
    const ends = board.reachable(piece.at, walk);
    routes.push(
      ...ends.filter(
        ({ cell }) => !occupants[cell] && !routes.some((known) => known.cell === cell),
      ),
    );
  }
  return routes;
}

/** The shortest way to one empty cell, if the piece has one. */
export function routeTo(
  rules: Rules,
  occupants: Occupants,
  piece: Piece,
  goal: number,
): Reached | null {
  const { board } = fieldOf(rules.board);
  for (const walk of occupants[goal] ? [] : walksOf(rules, occupants, piece)) {
    const end = board.cheapest(piece.at, goal, walk, (cell) => board.distance(cell, goal));
    if (end) return end;
  }
  return null;
}

/** The way along some cells, each next to the last, if it is open and short enough. */
export function routeAlong(
  rules: Rules,
  occupants: Occupants,
  piece: Piece,
  cells: readonly number[],
): Reached | null {
  for (const walk of walksOf(rules, occupants, piece)) {
    let end: Reached = { cell: piece.at, cost: 0, previous: null };
    for (const cell of cells) {
      end = { cell, cost: end.cost + walk.cost(end.cell, cell, end.cost), previous: end };
    }
    if (end.cost <= walk.budget) return end;
  }
  return null;
}

function cellAhead({ board }: Field, { cell, previous }: Reached): number | null {
  const start = previous?.previous;
  if (!start) return null;
  const [first, second, third] = [board.hex(start.cell), board.hex(previous.cell), board.hex(cell)];
  const step = translate(third, second, -1);
  const isStraight = second.q - first.q === step.q && second.r - first.r === step.r;
  return isStraight ? (board.cellAt(translate(third, step)) ?? null) : null;
}

/** §7 The next cell in line, if a knight's move ends with two spaces in a straight line. */
export function chargeOf(rules: Rules, piece: Piece, end: Reached): number | null {
  return troopOf(rules, piece).charge ? cellAhead(fieldOf(rules.board), end) : null;
}
