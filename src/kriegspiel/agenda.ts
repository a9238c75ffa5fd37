import type { Draft } from 'immer';
import { only } from '../core/engine/procedures.js';
import type { Frame, Routine } from './model/frames.js';
import type { Order, Survey, Umpire } from './model/game.js';
import { PLAYERS, type Player } from './model/names.js';

export const routine = (name: Routine): Frame => ({ kind: 'routine', name });

/** Puts new frames on the stack, to be dealt with in the order given. */
export function schedule({ game }: Umpire, ...frames: Frame[]): void {
  game.stack.push(...(frames.reverse() as Draft<Frame>[]));
}

/** Ends the current frame, and schedules any that follow from it. */
export function proceed(umpire: Umpire, ...frames: Frame[]): void {
  umpire.game.stack.pop();
  schedule(umpire, ...frames);
}

/** The `toAct` of a frame that is the attacker's to decide. */
export const theAttacker = ({ state }: Survey): readonly Player[] => [state.toMove];

export function tossCoin({ dice }: Umpire, purpose: string): Player {
  return PLAYERS[dice.roll({ sides: 2, player: null, purpose }) - 1] ?? 'red';
}

/** Declines whatever is left of the current frame. */
export const pass: Order<'pass'> = {
  candidates: (_survey, player) => only({ type: 'pass', player }),
  effect: (umpire) => proceed(umpire),
};

/** 1, 2, … up to `last`, or from `first`. */
export function countTo(last: number, first = 1): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
