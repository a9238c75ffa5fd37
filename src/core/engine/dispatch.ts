import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { decode } from '../codec/codec.js';
import { failure, required, type RuleError } from '../errors.js';
import { copyJson } from '../json.js';
import type { Random } from '../random.js';
import type { ActionRules, Definition, FrameOf, FrameRules, Game } from './definition.js';

/*
 * Routes questions and actions to the frame on top of the stack. These functions see a game only as
 * `Game`; `defineRuleset` puts the exact types back on.
 */

export type Rules = Definition<Game, unknown>;
export type State = Game['state'];
export type Action = Game['action'];

export const NOBODY: readonly string[] = [];

/** The matter in hand. */
export function topFrame<Frame>(state: { readonly stack: readonly Frame[] }): Frame {
  return required(state.stack[state.stack.length - 1], 'a frame on the stack');
}

export function frameRules(rules: Rules, frame: FrameOf<Game>): FrameRules<Game, string> {
  const found = rules.frames[frame.kind];
  if (!found) throw new Error(`There are no rules for the frame "${frame.kind}".`);
  return found;
}

export function toAct(rules: Rules, state: State): readonly string[] {
  if (state.result) return NOBODY;
  const frame = topFrame(state);
  return frameRules(rules, frame).toAct?.(state, frame) ?? NOBODY;
}

/** The legal actions of a player who is known to be to act. */
function choices(rules: Rules, state: State, player: string): readonly Action[] {
  const frame = topFrame(state);
  const listed = frameRules(rules, frame).choices?.(state, player, frame) ?? [];
  rules.anytime?.addChoices?.(state, player, listed);
  return listed;
}

/** One of the legal actions of a player who is known to be to act, each as likely as the next. */
export function randomChoice(rules: Rules, state: State, player: string, random: Random): Action {
  const frame = topFrame(state);
  const handler = frameRules(rules, frame);
  if (handler.sample) {
    const others: Action[] = [];
    rules.anytime?.addChoices?.(state, player, others);
    if (others.length === 0) return handler.sample(state, player, frame, random);
  }
  return random.pick(choices(rules, state, player));
}

export function legalActions(rules: Rules, state: State, player: string): readonly Action[] {
  return toAct(rules, state).includes(player) ? choices(rules, state, player) : [];
}

export function actionRules(
  rules: Rules,
  state: State,
  { type }: Action,
): ActionRules<Game, Action> | undefined {
  return frameRules(rules, topFrame(state)).actions?.[type] ?? rules.anytime?.actions[type];
}

function checkSequence(rules: Rules, state: State, action: Action): RuleError | null {
  const { type, player } = action;
  const players = rules.players(state);
  if (!players.includes(player)) {
    const message = `There is no player "${player}": the players are ${players.join(', ')}.`;
    return failure('unknown-player', message, { player, players });
  }
  if (state.result) return failure('game-over', 'The game is over.');
  if (rules.anytime?.actions[type]) return null;

  const cited = (error: RuleError): RuleError =>
    rules.sequenceRule ? { ...error, rule: rules.sequenceRule } : error;
  const deciding = toAct(rules, state);
  if (!deciding.includes(player)) {
    const message = `It is for ${deciding.join(' and ')} to decide, not ${player}.`;
    return cited(failure('not-your-turn', message, { player, toAct: [...deciding] }));
  }
  if (actionRules(rules, state, action)) return null;
  const frame = topFrame(state);
  const message = `"${type}" is not possible now: the decision in hand is "${frame.kind}".`;
  return (
    frameRules(rules, frame).otherwise?.(state, frame) ??
    cited(failure('wrong-phase', message, { type, decision: frame.kind }))
  );
}

/** Decodes an action from outside and holds it against the rules. */
export function admit(rules: Rules, state: State, input: unknown): Either<RuleError, Action> {
  const decoded = decode(rules.codecs.action, input, 'invalid-action');
  if (isLeft(decoded)) return decoded;
  // A codec that is not one of ours may give back the caller's own object.
  const action = copyJson(decoded.right);
  const error =
    checkSequence(rules, state, action) ??
    actionRules(rules, state, action)?.check?.(state, action, topFrame(state));
  return error ? left(error) : right(action);
}

/** `slice` and spreading both take a slow path on a frozen array. */
function unfrozen(list: readonly unknown[]): unknown[] {
  const copy: unknown[] = [];
  for (let index = 0; index < list.length; index++) copy.push(list[index]);
  return copy;
}

const lastThawed: { of: State | null; copy: State } = { of: null, copy: {} as State };

/**
 * A frozen state as the rules read it: the same, but that its own lists are not frozen. V8 stops
 * optimising a loop for good once it has met a frozen array, and that would slow down forks too.
 */
export function thawed(state: State): State {
  if (lastThawed.of === state) return lastThawed.copy;
  const copy: Record<string, unknown> = { ...state };
  for (const field in copy) {
    const value = copy[field];
    if (Array.isArray(value)) copy[field] = unfrozen(value);
  }
  // One state is asked several questions in a row. Only a frozen one is sure to stay the same.
  if (Object.isFrozen(state)) {
    lastThawed.of = state;
    lastThawed.copy = copy as unknown as State;
  }
  return copy as unknown as State;
}
