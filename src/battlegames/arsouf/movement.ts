import type { FrameRules } from '../../core/engine/frames.js';
import type { ActionOf } from '../../core/engine/game.js';
import { required } from '../../core/errors.js';
import { pathTo, type Reached } from '../../core/paths.js';
import { cellsAround } from '../../hex/board.js';
import { fieldOf, occupantsOf, pieceCalled, troopOf } from './field.js';
import type { Arsouf, ArsoufAction, ArsoufState, Piece, Refusal } from './model.js';
import { refuse } from './refusals.js';
import { chargeOf, longestMove, routeAlong, routesOf, routeTo, widestRange } from './routes.js';
import { beginPhase, sideToMove } from './sequence.js';
import { takeOff } from './victory.js';

type Move = ActionOf<Arsouf, 'move'>;

function yetToMove({ units, toMove, turn }: ArsoufState): Piece[] {
  return units.filter(({ player, movedOn }) => player === toMove && movedOn !== turn);
}

/** The cells of a path, if it leads from the piece's hex to `to` without a gap. */
function cellsOf({ rules }: ArsoufState, piece: Piece, path: readonly string[], to: string) {
  const { board } = fieldOf(rules.board);
  const cells = path.flatMap((hex) => board.find(hex) ?? []);
  const isJoined = cells.every((cell, step) =>
    board.areAdjacent(cells[step - 1] ?? piece.at, cell),
  );
  return isJoined && cells.length === path.length && path.at(-1) === to ? cells : null;
}

function routeOf(state: ArsoufState, piece: Piece, { to, path }: Move): Reached | null {
  const { rules } = state;
  const occupants = occupantsOf(state);
  if (path) return routeAlong(rules, occupants, piece, required(cellsOf(state, piece, path, to)));
  return routeTo(rules, occupants, piece, required(fieldOf(rules.board).board.find(to)));
}

function checkMove(state: ArsoufState, move: Move): Refusal | null {
  const { player, unit, to: hex, path } = move;
  const { rules } = state;
  const { board, isMarsh, isTown } = fieldOf(rules.board);
  const piece = pieceCalled(state, player, unit);
  const cell = board.find(hex);
  if (!piece) return refuse('unknown-unit', '§5', { unit });
  if (piece.movedOn === state.turn) return refuse('already-moved', '§5', { unit });
  if (cell === undefined) return refuse('off-board', '§5', { hex });
  const isRoundTrip = path !== undefined && cell === piece.at;
  if (!isRoundTrip && state.units.some(({ at }) => at === cell)) {
    return refuse('occupied', '§5', { hex });
  }
  if (isMarsh[cell]) return refuse('prohibited-terrain', '§4', { hex, terrain: 'marsh' });
  if (isTown[cell] && player !== 'crusaders') return refuse('closed-town', '§3', { hex });
  if (path && !cellsOf(state, piece, path, hex)) return refuse('broken-path', '§5', { unit, hex });
  if (routeOf(state, piece, move)) return null;
  const isTooFar = (path?.length ?? board.distance(piece.at, cell)) > longestMove(rules, piece);
  return refuse(isTooFar ? 'too-far' : 'no-route', '§5', { unit, hex });
}

function wayOf(state: ArsoufState, piece: Piece, move: Move) {
  const end = required(routeOf(state, piece, move), 'a route');
  return {
    path: pathTo(end).map(fieldOf(state.rules.board).board.label),
    chargeAt: chargeOf(state.rules, piece, end),
  };
}

/** §5 A side moves as many of its pieces as it likes, each once. */
export const movement: FrameRules<Arsouf, 'movement'> = {
  toAct: sideToMove,

  choices(state, player) {
    const { board } = fieldOf(state.rules.board);
    const occupants = occupantsOf(state);
    const actions: ArsoufAction[] = [];
    for (const piece of yetToMove(state)) {
      for (const { cell } of routesOf(state.rules, occupants, piece)) {
        actions.push({ type: 'move', player, unit: piece.id, to: board.label(cell) });
      }
    }
    return [...actions, { type: 'end-phase', player }];
  },

  // Each piece gets as many tickets as the fastest could use, and `end-phase` gets one. Drawing until
  // a ticket is a legal action makes each as likely as the next.
  sample(state, player, _frame, random) {
    const { rules } = state;
    const { board } = fieldOf(rules.board);
    const occupants = occupantsOf(state);
    const pieces = yetToMove(state);
    const tickets = widestRange(rules)[player];
    for (;;) {
      const ticket = random.below(pieces.length * tickets + 1);
      if (ticket === pieces.length * tickets) return { type: 'end-phase', player };
      const piece = required(pieces[Math.floor(ticket / tickets)]);
      const cell = cellsAround(board, piece.at, longestMove(rules, piece))[ticket % tickets];
      if (cell !== undefined && routeTo(rules, occupants, piece, cell)) {
        return { type: 'move', player, unit: piece.id, to: board.label(cell) };
      }
    }
  },

  actions: {
    move: {
      check: checkMove,
      preview(state, move) {
        const { board, isTown } = fieldOf(state.rules.board);
        const piece = required(pieceCalled(state, move.player, move.unit));
        const { path, chargeAt } = wayOf(state, piece, move);
        const arrives = isTown[required(board.find(move.to))];
        return {
          kind: 'move',
          path,
          cost: path.length,
          chargeAt: chargeAt === null || arrives ? null : board.label(chargeAt),
          ...(arrives && { arrives }),
        };
      },
      effect(game, move, umpire) {
        const { player, unit, to } = move;
        const state = umpire.read();
        const { board, isTown } = fieldOf(state.rules.board);
        const piece = required(pieceCalled(state, player, unit));
        const cell = required(board.find(to));
        umpire.emit?.({
          type: 'moved',
          player,
          unit,
          from: board.label(piece.at),
          path: wayOf(state, piece, move).path,
        });
        if (isTown[cell]) {
          umpire.emit?.({ type: 'arrived', player, unit });
          return takeOff(game, umpire, piece, 'arrived');
        }
        const mover = required(game.units[state.units.indexOf(piece)]);
        if (troopOf(state.rules, piece).charge) mover.chargeAt = wayOf(state, piece, move).chargeAt;
        mover.at = cell;
        mover.movedOn = state.turn;
      },
    },
    'end-phase': { effect: (game, _action, umpire) => beginPhase(game, umpire, 'combat') },
  },
};
