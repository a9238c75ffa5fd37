import { required, type RuleError } from '../errors.js';
import { unfrozen } from '../json.js';
import type { Result } from '../ruleset.js';
import type { Definition } from './definition.js';
import type { ActionRules, FrameRules, PlannedRules } from './frames.js';
import type { FrameOf, Game, LookupsOf } from './game.js';

/* The engine sees a game only as `Game`; `defineRuleset` puts the exact types back on. */

export type Rules = Definition<Game, unknown> & { readonly house?: House };
export type State = Game['state'];
export type Action = Game['action'];
export type AnyActionRules = Partial<PlannedRules<Game, Action, FrameOf<Game>, object>> &
  Pick<ActionRules<Game, Action>, 'check'> &
  Pick<PlannedRules<Game, Action, FrameOf<Game>, object>, 'effect'>;

/** Where a variant's house rules meet the engine. */
export interface House {
  /** Why an action that the game allows is forbidden, or `null`. */
  forbid(moment: Moment, action: Action): RuleError | null;
  /** Those of a player's actions that are not forbidden. If they were all that the player had, none left is thrown. */
  allowed(moment: Moment, actions: readonly Action[], isAll: boolean): Action[];
  /** How the game ends here, if it does. */
  result(moment: Moment): Result | null;
}

export const NOBODY: readonly string[] = [];

/** A game that is not over, with all that is known of it until its next change. */
export interface Moment {
  readonly rules: Rules;
  readonly state: State;
  readonly lookups: LookupsOf<Game>;
  readonly frame: FrameOf<Game>;
  readonly frameRules: FrameRules<Game, string>;
  readonly toAct: readonly string[];
}

/** The matter in hand. */
export function topFrame<Frame>(state: { readonly stack: readonly Frame[] }): Frame {
  return required(state.stack[state.stack.length - 1], 'a frame on the stack');
}

export const lookupsIn = (rules: Rules, state: State): LookupsOf<Game> =>
  rules.lookups ? rules.lookups(state) : state;

/** `null` once the game is over. */
export function momentOf(rules: Rules, state: State): Moment | null {
  if (state.result) return null;
  const frame = topFrame(state);
  const frameRules = rules.frames[frame.kind];
  if (!frameRules) throw new Error(`There are no rules for the frame "${frame.kind}".`);
  const lookups = lookupsIn(rules, state);
  const toAct = frameRules.toAct?.(lookups, frame) ?? NOBODY;
  return { rules, state, lookups, frame, frameRules, toAct };
}

/**
 * A frozen state as the rules read it: the same, but that its own lists are not frozen. V8 stops
 * optimising a loop for good once it has met a frozen array, and that would slow down forks too.
 */
export function thawed(state: State): State {
  const copy: Record<string, unknown> = { ...state };
  for (const field in copy) {
    const value = copy[field];
    if (Array.isArray(value)) copy[field] = unfrozen(value);
  }
  return copy as unknown as State;
}

/** A frozen state as the rules read it, with its moment. */
export interface Reading {
  readonly rules: Rules;
  readonly frozen: State;
  readonly state: State;
  readonly moment: Moment | null;
}

const last: { reading?: Reading } = {};

/** One state is asked several questions in a row, so the last reading is kept. */
export function readingOf(rules: Rules, frozen: State): Reading {
  if (last.reading?.frozen === frozen && last.reading.rules === rules) return last.reading;
  const state = thawed(frozen);
  return (last.reading = { rules, frozen, state, moment: momentOf(rules, state) });
}
