import type { FrameRules } from '../../core/engine/frames.js';
import type { ActionOf } from '../../core/engine/game.js';
import { required } from '../../core/errors.js';
import { fieldOf, occupantsOf, pieceCalled } from './field.js';
import type {
  Arsouf,
  ArsoufAction,
  ArsoufState,
  GameDraft,
  Piece,
  Refusal,
  Umpire,
} from './model.js';
import { refuse } from './refusals.js';
import { oddsAt, scoresOf } from './scores.js';
import { handOver, sideToMove } from './sequence.js';
import { takeOff } from './victory.js';

type Attack = ActionOf<Arsouf, 'attack'>;

function hindranceOf(
  { wounded, attackedOn }: Piece,
  turn: number,
): 'wounded' | 'already-attacked' | null {
  if (wounded) return 'wounded';
  return attackedOn === turn ? 'already-attacked' : null;
}

function checkAttack(state: ArsoufState, { player, unit, target: hex }: Attack): Refusal | null {
  const { board } = fieldOf(state.rules.board);
  const piece = pieceCalled(state, player, unit);
  if (!piece) return refuse('unknown-unit', '§6', { unit });
  const hindrance = hindranceOf(piece, state.turn);
  if (hindrance) return refuse(hindrance, '§6', { unit });
  const defender = state.units.find(
    (other) => other.at === board.find(hex) && other.player !== player,
  );
  if (!defender) return refuse('no-enemy', '§6', { hex });
  return board.areAdjacent(piece.at, defender.at)
    ? null
    : refuse('not-adjacent', '§6', { unit, hex });
}

function fightOf(state: ArsoufState, { player, unit, target }: Attack) {
  const occupants = occupantsOf(state);
  const attacker = required(pieceCalled(state, player, unit));
  const defender = required(occupants[fieldOf(state.rules.board).board.find(target) ?? -1]);
  return {
    attacker,
    defender,
    scores: scoresOf(state.rules, occupants, attacker, defender, state.turn),
  };
}

/** §6 A first defeat wounds, and a second kills. */
function defeat(game: GameDraft, umpire: Umpire, state: ArsoufState, loser: Piece): void {
  const { id: unit, player } = loser;
  if (loser.wounded) {
    umpire.emit?.({
      type: 'eliminated',
      player,
      unit,
      at: fieldOf(state.rules.board).board.label(loser.at),
    });
    takeOff(game, umpire, loser, 'eliminated');
  } else {
    umpire.emit?.({ type: 'wounded', player, unit });
    required(game.units[state.units.indexOf(loser)]).wounded = true;
  }
}

/** §6 After moving, each unwounded piece may attack one enemy next to it. */
export const combat: FrameRules<Arsouf, 'combat'> = {
  toAct: sideToMove,

  choices(state, player) {
    const { board } = fieldOf(state.rules.board);
    const occupants = occupantsOf(state);
    const actions: ArsoufAction[] = [];
    for (const piece of state.units) {
      if (piece.player !== player || hindranceOf(piece, state.turn)) continue;
      for (const cell of board.neighbours(piece.at)) {
        const other = occupants[cell];
        if (other && other.player !== player) {
          actions.push({ type: 'attack', player, unit: piece.id, target: board.label(cell) });
        }
      }
    }
    return [...actions, { type: 'end-phase', player }];
  },

  actions: {
    attack: {
      check: checkAttack,
      preview(state, action) {
        const { defender, scores } = fightOf(state, action);
        return {
          kind: 'attack',
          ...scores,
          odds: oddsAt(scores.attacker.total - scores.defender.total),
          fate: defender.wounded ? 'eliminated' : 'wounded',
        };
      },
      effect(game, action, umpire) {
        const state = umpire.read();
        const { attacker, defender, scores } = fightOf(state, action);
        const attack =
          scores.attacker.total +
          umpire.dice.roll({ sides: 6, player: attacker.player, purpose: 'attack' });
        const defence =
          scores.defender.total +
          umpire.dice.roll({ sides: 6, player: defender.player, purpose: 'defence' });
        umpire.emit?.({
          type: 'attacked',
          player: action.player,
          unit: action.unit,
          defender: defender.id,
          attack,
          defence,
        });
        required(game.units[state.units.indexOf(attacker)]).attackedOn = state.turn;
        if (attack !== defence) defeat(game, umpire, state, attack > defence ? defender : attacker);
      },
    },
    'end-phase': { effect: (game, _action, umpire) => handOver(game, umpire) },
  },
};
