import type { Draft } from 'immer';
import { failure, required } from '../errors.js';
import type { ActionRules, FrameRules, Game, Referee } from './definition.js';
import {
  actionRules,
  frameRules,
  legalActions,
  randomChoice,
  thawed,
  toAct,
  topFrame,
  type Action,
  type Rules,
  type State,
} from './dispatch.js';

/** Where one game keeps another that is played inside it, and what it makes of the result. */
export interface Host<G extends Game> {
  /** The inner game's definition. Its actions and events must be among the host's. */
  readonly definition: object;
  readonly actionTypes: readonly string[];
  /** The inner game's state, without a generator. It gives a draft for a draft. */
  inner(state: G['state'] | Draft<G['state']>): unknown;
  conclude(game: Draft<G['state']>, referee: Referee<G>): void;
}

/** The rules of a frame that lasts for a whole game of other rules, played with the host's dice. */
export function subgame<G extends Game, Kind extends string>(host: Host<G>): FrameRules<G, Kind> {
  const rules = host.definition as Rules;
  const read = (state: G['state']) => {
    const inner = host.inner(state) as State;
    return Object.isFrozen(inner) ? thawed(inner) : inner;
  };
  const refereeOf = (inner: Draft<State>, outer: Referee<G>): Referee<Game> => ({
    dice: outer.dice,
    emit: outer.emit,
    read: () => read(outer.read()),
    finish(winners, reason) {
      inner.result ??= { winners: [...winners], reason };
    },
  });

  const forwarded: ActionRules<G, Action> = {
    check(state, action) {
      const inner = read(state);
      const frame = topFrame(inner);
      const handler = actionRules(rules, inner, action);
      if (handler) return handler.check?.(inner, action, frame) ?? null;
      const message = `"${action.type}" is not possible now: the decision in hand is "${frame.kind}".`;
      const error = failure('wrong-phase', message, { type: action.type, decision: frame.kind });
      return (
        frameRules(rules, frame).otherwise?.(inner, frame) ??
        (rules.sequenceRule ? { ...error, rule: rules.sequenceRule } : error)
      );
    },
    effect(game, action, referee) {
      const inner = host.inner(game) as Draft<State>;
      const handler = required(actionRules(rules, inner, action));
      handler.effect(inner, action, refereeOf(inner, referee), topFrame(inner));
    },
    preview(state, action) {
      const inner = read(state);
      return (
        actionRules(rules, inner, action)?.preview?.(inner, action, topFrame(inner)) ?? {
          kind: 'plain',
        }
      );
    },
  };

  return {
    toAct: (state) => toAct(rules, read(state)),
    choices: (state, player) => [...legalActions(rules, read(state), player)],
    sample: (state, player, _frame, random) => randomChoice(rules, read(state), player, random),
    actions: Object.fromEntries(host.actionTypes.map((type) => [type, forwarded])) as object,
    resolve(game, referee) {
      const inner = host.inner(game) as Draft<State>;
      if (inner.result) return host.conclude(game, referee);
      const frame = topFrame(inner);
      frameRules(rules, frame).resolve?.(inner, refereeOf(inner, referee), frame);
    },
  };
}
