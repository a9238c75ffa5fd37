import type { FrameRules } from '../../../core/engine/definition.js';
import { required } from '../../../core/errors.js';
import { drawAmong } from '../../../core/random.js';
import { fieldOf } from '../field.js';
import { hasKnights, isInPlay } from '../knights.js';
import type { TournamentAction } from '../model/actions.js';
import type { Tournament, TournamentDraft, TournamentReferee } from '../model/game.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { Knight, TournamentState } from '../model/state.js';
import { nextTurn } from '../sequence.js';
import { attack } from './attack.js';
import { charge, meetingOf } from './charge.js';
import { canReach, move, unopposedReach } from './movement.js';

function unmoved({ knights, toMove, turn }: TournamentState): Knight[] {
  return knights.filter(
    (knight) => knight.player === toMove && knight.movedOn !== turn && isInPlay(knight),
  );
}

function listAttacksBy(state: TournamentState, knight: Knight, actions: TournamentAction[]): void {
  const { grid } = fieldOf(state);
  const { id: unit, player, cell } = knight;
  const mayCharge = knight.mounted && knight.movedOn !== state.turn;
  for (const enemy of state.knights) {
    if (enemy.player === player || !isInPlay(enemy)) continue;
    const east = grid.column(enemy.cell) - grid.column(cell);
    const south = grid.row(enemy.cell) - grid.row(cell);
    if (Math.abs(east) > 1 && Math.abs(south) > 1) continue;
    const target = grid.label(enemy.cell);
    if (Math.abs(east) + Math.abs(south) === 1) {
      actions.push({ type: 'attack', player, unit, target });
    }
    if (!mayCharge) continue;
    for (const heading of [east > 0 ? 'east' : 'west', south > 0 ? 'south' : 'north'] as const) {
      if (meetingOf(state, knight, enemy, heading)) {
        actions.push({ type: 'charge', player, unit, target, heading });
      }
    }
  }
}

/** Every legal action but the moves. */
function attacksAndEnd(state: TournamentState, player: Player): TournamentAction[] {
  const actions: TournamentAction[] = [];
  for (const knight of state.knights) {
    if (knight.player === player && knight.spentOn !== state.turn && isInPlay(knight)) {
      listAttacksBy(state, knight, actions);
    }
  }
  actions.push({ type: 'end-phase', player });
  return actions;
}

function moveOf(state: TournamentState, { id, player }: Knight, to: number): TournamentAction {
  return { type: 'move', player, unit: id, to: fieldOf(state).grid.label(to) };
}

/** Play passes clockwise to the next player with knights. A turn ends as it comes round to `first`. */
function passPlay(game: TournamentDraft, referee: TournamentReferee, first: Player): void {
  const state = referee.read();
  let player = state.toMove;
  do {
    player = required(PLAYERS[(PLAYERS.indexOf(player) + 1) % state.rules.players]);
    if (player === first && !nextTurn(game, referee)) return;
  } while (!hasKnights(state, player));
  game.toMove = player;
  referee.emit?.({ type: 'turn-began', turn: game.turn, player });
}

/** §8 Each of the player's knights may move once and then attack once, in any order among them. */
export const melee: FrameRules<Tournament, 'melee'> = {
  toAct: (state) => (hasKnights(state, state.toMove) ? [state.toMove] : []),

  choices(state, player) {
    const moves: TournamentAction[] = [];
    for (const knight of unmoved(state)) {
      for (const to of unopposedReach(state, knight)) {
        if (canReach(state, knight, to)) moves.push(moveOf(state, knight, to));
      }
    }
    return moves.concat(attacksAndEnd(state, player));
  },

  // The other actions are few. They stand as blanks beside the moves in empty lists.
  sample(state, player, _frame, random) {
    const others = attacksAndEnd(state, player);
    const knights = unmoved(state);
    const reaches = knights.map((knight) => unopposedReach(state, knight));
    for (;;) {
      const drawn = drawAmong(reaches, others.length, random);
      if (!drawn) return random.pick(others);
      const knight = required(knights[drawn.list]);
      if (canReach(state, knight, drawn.item)) return moveOf(state, knight, drawn.item);
    }
  },

  actions: {
    move,
    charge,
    attack,
    'end-phase': { effect: (game, _action, referee, { first }) => passPlay(game, referee, first) },
  },

  // The player to move has resigned, or has lost his last knight in an attack of his own.
  resolve: (game, referee, { first }) => passPlay(game, referee, first),
};
