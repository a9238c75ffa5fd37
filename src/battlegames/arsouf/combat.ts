import {
  opposedOdds,
  ownPiece,
  pieceById,
  planned,
  type ActionOf,
  type ErrorOf,
  type FrameRules,
  type Referee,
} from '../../core/index.js';
import type { Arsouf } from './game.js';
import type { Lookups } from './lookups.js';
import type { Piece } from './model.js';
import { refuse } from './refusals.js';
import { fightRoll, scoresOf } from './scores.js';
import { handOver, sideToMove } from './sequence.js';
import { takeOff } from './victory.js';

interface Fight {
  readonly attacker: Piece;
  readonly defender: Piece;
}

function planAttack(
  { state, board, occupants }: Lookups,
  { player, unit, target: hex }: ActionOf<Arsouf, 'attack'>,
): Fight | ErrorOf<Arsouf> {
  const attacker = ownPiece(state.units, player, unit);
  const defender = occupants[board.find(hex) ?? -1];
  if (!attacker) return refuse('unknown-unit', '§6', { unit });
  if (attacker.wounded) return refuse('wounded', '§6', { unit });
  if (attacker.attackedOn === state.turn) return refuse('already-attacked', '§6', { unit });
  if (!defender || defender.player === player) return refuse('no-enemy', '§6', { hex });
  if (!board.areAdjacent(attacker.at, defender.at)) {
    return refuse('not-adjacent', '§6', { unit, hex });
  }
  return { attacker, defender };
}

/** §6 A first defeat wounds, and a second kills. */
function defeat(referee: Referee<Arsouf>, loser: Piece): void {
  const { id: unit, player } = loser;
  const at = referee.before.board.label(loser.at);
  if (loser.wounded) {
    referee.emit?.({ type: 'eliminated', player, unit, at });
    takeOff(referee, loser, 'eliminated');
  } else {
    referee.emit?.({ type: 'wounded', player, unit, at });
    pieceById(referee.game.units, unit).wounded = true;
  }
}

/** §6 After moving, each unwounded piece may attack one enemy next to it. */
export const combat: FrameRules<Arsouf, 'combat'> = {
  toAct: sideToMove,

  actions: {
    attack: planned({
      candidates({ state, board, occupants }, side, _frame, unit) {
        const attacks = [];
        for (const { id, player, at } of state.units) {
          if (player !== side || (unit ?? id) !== id) continue;
          for (const cell of board.neighbours(at)) {
            const other = occupants[cell];
            if (other && other.player !== side) {
              attacks.push({ unit: id, target: board.label(cell) });
            }
          }
        }
        return attacks;
      },

      plan: planAttack,

      preview(lookups, { attacker, defender }) {
        const scores = scoresOf(lookups, attacker, defender);
        return {
          kind: 'attack',
          ...scores,
          odds: opposedOdds(fightRoll(attacker.player, scores)),
          fate: defender.wounded ? 'eliminated' : 'wounded',
        };
      },

      effect(game, { attacker, defender }, referee) {
        const { id: unit, player } = attacker;
        const roll = fightRoll(player, scoresOf(referee.before, attacker, defender));
        const { attack, defence } = roll(referee.dice);
        const { label } = referee.before.board;
        referee.emit?.({
          type: 'attacked',
          player,
          unit,
          defender: defender.id,
          attack,
          defence,
          from: label(attacker.at),
          target: label(defender.at),
        });
        pieceById(game.units, unit).attackedOn = game.turn;
        if (attack !== defence) defeat(referee, attack > defence ? defender : attacker);
      },
    }),

    'end-phase': { effect: (_game, _action, referee) => handOver(referee) },
  },
};
