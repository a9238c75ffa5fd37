import {
  ownPiece,
  pathTo,
  pieceById,
  planned,
  required,
  type ActionOf,
  type ErrorOf,
  type FrameRules,
  type Menu,
  type Reached,
} from '../../core/index.js';
import { cellsAround } from '../../hex/index.js';
import type { Board } from './board.js';
import type { Arsouf } from './game.js';
import type { Lookups } from './lookups.js';
import type { Piece } from './model.js';
import { refuse } from './refusals.js';
import { chargeOf, longestMove, routeAlong, routesOf, routeTo, widestRange } from './routes.js';
import { beginPhase, sideToMove } from './sequence.js';
import type { Player } from './tables.js';
import { takeOff } from './victory.js';

type Move = ActionOf<Arsouf, 'move'>;

interface March {
  readonly piece: Piece;
  readonly end: Reached;
}

function yetToMove({ state: { units, toMove, turn } }: Lookups, unit?: string): Piece[] {
  return units.filter(
    ({ id, player, movedOn }) => player === toMove && movedOn !== turn && (unit ?? id) === id,
  );
}

function moveTo(board: Board, { id, player }: Piece, cell: number): Move {
  return { type: 'move', player, unit: id, to: board.label(cell) };
}

/** Each piece that has yet to move has as many places as the fastest could use. */
function movesInRange(lookups: Lookups, side: Player): Menu<Move> {
  const { rules, board, occupants } = lookups;
  const pieces = yetToMove(lookups);
  const places = widestRange(rules.armies[side]);
  return {
    size: pieces.length * places,
    actionAt(place) {
      const piece = required(pieces[Math.floor(place / places)]);
      const cell = cellsAround(board, piece.at, longestMove(lookups, piece))[place % places];
      return cell === undefined || occupants[cell] ? null : moveTo(board, piece, cell);
    },
  };
}

/** The cells of a path, if it leads from the piece's hex to `to` without a gap. */
function cellsOf(board: Board, piece: Piece, path: readonly string[], to: string) {
  const cells = path.flatMap((hex) => board.find(hex) ?? []);
  const isJoined = cells.every((cell, step) =>
    board.areAdjacent(cells[step - 1] ?? piece.at, cell),
  );
  return isJoined && cells.length === path.length && path.at(-1) === to ? cells : null;
}

function planMove(
  lookups: Lookups,
  { player, unit, to: hex, path }: Move,
): March | ErrorOf<Arsouf> {
  const { state, board, occupants } = lookups;
  const piece = ownPiece(state.units, player, unit);
  const cell = board.find(hex);
  if (!piece) return refuse('unknown-unit', '§5', { unit });
  if (piece.movedOn === state.turn) return refuse('already-moved', '§5', { unit });
  if (cell === undefined) return refuse('off-board', '§5', { hex });
  const isRoundTrip = path !== undefined && cell === piece.at;
  if (occupants[cell] && !isRoundTrip) return refuse('occupied', '§5', { hex });
  if (board.isMarsh[cell]) return refuse('prohibited-terrain', '§4', { hex, terrain: 'marsh' });
  if (board.isTown[cell] && player !== 'crusaders') return refuse('closed-town', '§3', { hex });

  const cells = path && cellsOf(board, piece, path, hex);
  if (cells === null) return refuse('broken-path', '§5', { unit, hex });
  const end = cells ? routeAlong(lookups, piece, cells) : routeTo(lookups, piece, cell);
  if (end) return { piece, end };
  const isTooFar = (path?.length ?? board.distance(piece.at, cell)) > longestMove(lookups, piece);
  return refuse(isTooFar ? 'too-far' : 'no-route', '§5', { unit, hex });
}

/** §5 A side moves as many of its pieces as it likes, each once. */
export const movement: FrameRules<Arsouf, 'movement'> = {
  toAct: sideToMove,

  actions: {
    move: planned({
      candidates: (lookups, player) => [movesInRange(lookups, player)],

      list(lookups, _player, _frame, unit) {
        const moves: Move[] = [];
        for (const piece of yetToMove(lookups, unit)) {
          for (const { cell } of routesOf(lookups, piece)) {
            moves.push(moveTo(lookups.board, piece, cell));
          }
        }
        return moves;
      },

      plan: planMove,

      preview(lookups, { piece, end }) {
        const { label, isTown } = lookups.board;
        const arrives = isTown[end.cell];
        const chargeAt = arrives ? null : chargeOf(lookups, piece, end);
        return {
          kind: 'move',
          path: pathTo(end).map(label),
          cost: end.cost,
          chargeAt: chargeAt === null ? null : label(chargeAt),
          ...(arrives && { arrives }),
        };
      },

      effect(game, { piece, end }, referee) {
        const { id: unit, player, at } = piece;
        const { label, isTown } = referee.before.board;
        referee.emit?.({
          type: 'moved',
          player,
          unit,
          from: label(at),
          path: pathTo(end).map(label),
        });
        if (isTown[end.cell]) {
          referee.emit?.({ type: 'arrived', player, unit });
          return takeOff(referee, piece, 'arrived');
        }
        const mover = pieceById(game.units, unit);
        mover.chargeAt = chargeOf(referee.before, piece, end);
        mover.at = end.cell;
        mover.movedOn = game.turn;
      },
    }),

    'end-phase': { effect: (_game, _action, referee) => beginPhase(referee, 'combat') },
  },
};
