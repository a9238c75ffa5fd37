import type { Draft } from 'immer';
import type { FrameRules } from '../engine/frames.js';
import type { FrameOf, Game } from '../engine/game.js';
import type { State } from '../engine/moment.js';
import { copyJson } from '../json.js';
import type { AnyDesign, FrameDesign } from './design.js';

type Frame = FrameOf<Game> & { readonly player?: string };

/** A state with the fields that `defineGame` adds. */
export type TurnState = State & { readonly turn: number; readonly turnLimit: number };

/** The frame at the bottom of every stack. */
export const END_OF_TURN = 'end-of-turn';

/** A frame in which, unless it says otherwise, its own `player` is to act. */
export function frameFrom(design: FrameDesign<Game, Frame>): FrameRules<Game, string> {
  const hasActions = Object.keys(design.actions ?? {}).length > 0;
  return {
    toAct: (_state, { player }: Frame) => (player && hasActions ? [player] : []),
    ...design,
  };
}

/** Starts the next turn, or ends the game after the last. */
export function endOfTurn(design: AnyDesign): FrameRules<Game, string> {
  return {
    resolve(draft, referee) {
      const game = draft as Draft<TurnState>;
      if (game.turn >= game.turnLimit) {
        return referee.finish(design.winners?.(referee.read()) ?? [], 'turn-limit');
      }
      game.turn++;
      game.stack.push(...copyJson(design.sequence(referee.read())).toReversed());
    },
  };
}
