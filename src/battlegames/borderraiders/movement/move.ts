import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { menu } from '../../../core/engine/menus.js';
import { ownPiece, pieceById } from '../../../core/pieces.js';
import { boardOf } from '../board.js';
import { isShaken, yetToMove } from '../men.js';
import type { Raid, RaidError } from '../model/game.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import {
  labelled,
  planJourney,
  previewArrival,
  wayAlong,
  type Journey,
  type Party,
} from './journey.js';
import { gaitOf, type Route } from './routes.js';

type Move = ActionOf<Raid, 'move'>;

function partyOf(state: State, man: Unit): Party {
  const restraint = isShaken(state, man) ? 'shaken' : null;
  return { id: man.id, at: man.at, men: 1, gait: gaitOf(state.rules, man), restraint };
}

function moveOf({ id, player }: Unit, { label }: Route): Move {
  return { type: 'move', player, unit: id, to: label };
}

/** The game with only the men who could be in a party's way, so that its moves take no longer in a large one. */
function around(state: State, { at, gait }: Party): State {
  const { distance } = boardOf(state.rules).grid;
  return { ...state, units: state.units.filter((other) => distance(at, other.at) <= gait.moves) };
}

function planMove(state: State, { player, unit, to }: Move): Journey | RaidError {
  const man = ownPiece(state.units, player, unit);
  if (!man) return refuse('unknown-unit', '§5', { unit, player });
  if (man.movedOn === state.turn) return refuse('already-moved', '§5', { unit });
  return planJourney(state, partyOf(state, man), to);
}

/** §6 A man moves once in a turn, along rows and columns. */
export const move: ActionRules<Raid, Move> = planned({
  candidates: (state, _player, _frame, unit) =>
    yetToMove(state, unit).map((man) =>
      menu(gaitOf(state.rules, man).routesFrom(man.at), (route) => moveOf(man, route)),
    ),

  list(state, _player, _frame, unit) {
    const moves: Move[] = [];
    for (const man of yetToMove(state, unit)) {
      const party = partyOf(state, man);
      const near = around(state, party);
      for (const route of party.gait.routesFrom(man.at)) {
        if (typeof wayAlong(near, party, route) !== 'string') moves.push(moveOf(man, route));
      }
    }
    return moves;
  },

  plan: planMove,

  effect(game, journey, { before, emit }) {
    const { id: unit } = journey.party;
    emit?.({ type: 'moved', player: before.toMove, unit, ...labelled(before, journey) });
    const man = pieceById(game.units, unit);
    man.at = journey.to;
    man.movedOn = before.turn;
  },

  preview: (state, journey) => previewArrival(state, [journey.party.id], journey),
});
