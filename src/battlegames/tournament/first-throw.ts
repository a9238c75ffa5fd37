import type { Dice } from '../../core/dice/dice.js';
import type { FrameRules } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { dieOf } from './knights.js';
import type { Tournament } from './model/game.js';
import type { Player } from './model/names.js';

function facesOf(contenders: readonly Player[], dice: Dice): number[] {
  const wanted = contenders.map((player) => dieOf(player, 'first-player'));
  const [first, second, third] = wanted;
  return first && second && !third
    ? dice.rollOff(first, second)
    : wanted.map((die) => dice.roll(die));
}

/**
 * §5 The highest throw begins. Two players throw until they differ. Among more, those who tie for the
 * highest throw again in another action.
 */
export const firstThrow: FrameRules<Tournament, 'throw'> = {
  toAct: (_state, { contenders }) => (contenders.length > 1 ? contenders.slice(0, 1) : []),

  actions: {
    roll: {
      effect(_game, _action, { dice, emit }, frame) {
        const { contenders } = frame;
        const faces = facesOf(contenders, dice);
        const best = Math.max(...faces);
        frame.contenders = contenders.filter((_, index) => faces[index] === best);
        emit?.({
          type: 'thrown',
          throws: contenders.map((player, index) => ({ player, face: required(faces[index]) })),
          highest: frame.contenders,
        });
      },
    },
  },

  resolve(game, referee, { contenders }) {
    const player = required(contenders[0], 'the highest thrower');
    game.toMove = player;
    game.stack.pop();
    const [phase] = game.stack;
    if (phase?.kind !== 'melee') return;
    phase.first = player;
    referee.emit?.({ type: 'turn-began', turn: game.turn, player });
  },
};
