import type { Draft } from 'immer';
import { tableRoll } from '../core/combat/rolls.js';
import type { Frame, Routine } from './model/frames.js';
import type { ActionRules, Lookups, Referee } from './model/game.js';
import { PLAYERS, type Player } from './model/names.js';

export const routine = (name: Routine): Frame => ({ kind: 'routine', name });

/** Puts new frames on the stack, to be dealt with in the order given. */
export function schedule({ game }: Referee, ...frames: Frame[]): void {
  game.stack.push(...(frames.reverse() as Draft<Frame>[]));
}

/** Ends the current frame, and schedules any that follow from it. */
export function proceed(referee: Referee, ...frames: Frame[]): void {
  referee.game.stack.pop();
  schedule(referee, ...frames);
}

/** The `toAct` of a frame that is the attacker's to decide. */
export const theAttacker = ({ state }: Lookups): readonly Player[] => [state.toMove];

export function tossCoin({ dice }: Referee, purpose: string): Player {
  return tableRoll({ player: null, purpose }, PLAYERS)(dice);
}

/** Declines whatever is left of the current frame. */
export const pass: ActionRules<'pass'> = { effect: (_game, _action, referee) => proceed(referee) };

/** 1, 2, … up to `last`, or from `first`. */
export function countTo(last: number, first = 1): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
