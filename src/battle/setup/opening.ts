import type { FrameRules } from '../../core/engine/frames.js';
import { copyJson } from '../../core/json.js';
import { boardOf } from '../board.js';
import type { Battle } from '../model/game.js';
import { hooksOf } from '../optional/catalogue.js';
import { inCellOrder } from '../units.js';

/** §4.4 The screen is lifted, and the first turn begins. */
export const opening: FrameRules<Battle, 'opening'> = {
  resolve(game, referee) {
    game.units = copyJson(inCellOrder(referee.before.state.units)) as typeof game.units;
    game.stack.pop();
    for (const hook of hooksOf(referee.before).beforeFirstTurn) hook(game, referee);
    if (!referee.emit) return;

    const state = referee.read();
    const board = boardOf(state);
    const units = state.units.map(({ id, player, type, at, faceDown }) => ({
      id,
      player,
      type,
      at: board.label(at),
      ...(faceDown && { cover: faceDown.cover }),
    }));
    referee.emit({ type: 'armies-revealed', units });
    const { turn, toMove } = state;
    referee.emit({ type: 'phase-began', turn, player: toMove, phase: 'movement' });
  },
};
