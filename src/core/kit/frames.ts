import type { Draft } from 'immer';
import type { FrameOf, FrameRules, Game } from '../engine/definition.js';
import type { Action, State } from '../engine/dispatch.js';
import { copyJson, entriesOf } from '../json.js';
import type { ActionDesign, AnyDesign, FrameDesign } from './design.js';

type Frame = FrameOf<Game> & { readonly player?: string };

/** A state with the fields that `defineGame` adds. */
export type TurnState = State & { readonly turn: number; readonly turnLimit: number };

/** The frame at the bottom of every stack. */
export const END_OF_TURN = 'end-of-turn';

const NO_FIELDS = [{}];

/** A frame whose legal actions, and a playout's draw among them, follow from candidates and checks. */
export function frameFrom(design: FrameDesign<Game, Frame>): FrameRules<Game, string> {
  const actions = design.actions ?? {};
  const types = entriesOf<string, ActionDesign<Game, Action, Frame>>(actions);
  const candidates = (state: State, player: string, frame: Frame): Action[] =>
    types.flatMap(([type, rules]) =>
      (rules.candidates?.(state, player, frame) ?? NO_FIELDS).map((fields) => ({
        type,
        player,
        ...fields,
      })),
    );
  const isLegal = (state: State, action: Action, frame: Frame): boolean =>
    !actions[action.type]?.check?.(state, action, frame);

  return {
    toAct: (_state, { player }: Frame) => (player && types.length > 0 ? [player] : []),
    ...design,
    choices: (state, player, frame) =>
      candidates(state, player, frame).filter((action) => isLegal(state, action, frame)),
    sample(state, player, frame, random) {
      const untried = candidates(state, player, frame);
      while (untried.length > 0) {
        const [action] = untried.splice(random.below(untried.length), 1);
        if (action && isLegal(state, action, frame)) return action;
      }
      throw new Error(`In "${frame.kind}", ${player} is to act and has no legal action.`);
    },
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
