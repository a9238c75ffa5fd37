import { left, right, type Either } from 'fp-ts/lib/Either.js';
import { shown } from '../core/codec/codec.js';
import { changesFrom, frozenCopy, isObject } from '../core/json.js';
import { isDeadEnd } from '../core/match/dead-ends.js';
import { vouchFor } from '../core/ownership.js';
import type { AsyncBot, Situation } from './bot.js';
import { isTrusted } from './trust.js';

/** A bot's answer, which the rules have yet to judge, or else the end of the sentence "The bot …". */
export type Reply = Either<string, unknown>;

/** A bot's promise of an answer. */
export interface Promised {
  readonly _tag: 'Promised';
  /** The bot's name. */
  readonly bot: string;
  readonly promise: PromiseLike<unknown>;
  /** The reply, once the promise has given this answer. */
  replyOf(answer: unknown): Reply;
}

/** Something that a user's code threw, in one line, with the place where it was thrown. */
export function thrownText(error: unknown): string {
  if (!(error instanceof Error)) return shown(error);
  const place = /^\s+at (.*:\d+:\d+\)?)$/m.exec(error.stack ?? '')?.[1];
  return `${error.name}: ${error.message}${place ? ` [at ${place}]` : ''}`;
}

const LONGEST_QUOTE = 200;

/** An answer as JSON, cut short. One from a bot in this process may have no such form. */
export function quoted(answer: unknown): string {
  try {
    const text = JSON.stringify(answer);
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  } catch {
    return shown(answer);
  }
}

/** An error that says in its own words what a bot did wrong. `fault` finishes "The bot …". */
export function botFault(fault: string): Error {
  return Object.assign(new Error(`The bot ${fault}`), { name: 'BotFault', fault });
}

/** The reply of a bot that threw. */
export function thrownReply(error: unknown): Reply {
  // A bot that looks ahead may be the first to meet a fault of the house rules.
  if (isDeadEnd(error)) throw error;
  const { name, fault } = Object(error) as { name?: string; fault?: string };
  return left(name === 'BotFault' && fault ? fault : `threw ${thrownText(error)}.`);
}

/** Gives a function that names the part of a situation that has changed since, if one has. */
function watch({ ruleset, view, actions }: Situation): () => string | null {
  const before = { ruleset: { ...ruleset }, view: frozenCopy(view), actions: frozenCopy(actions) };
  return () => {
    if (changesFrom(before.ruleset, { ...ruleset })) {
      Object.assign(ruleset, before.ruleset);
      return 'ruleset';
    }
    if (changesFrom(before.view, view)) return 'view';
    return changesFrom(before.actions, actions) ? 'actions' : null;
  };
}

function replyOf(answer: unknown, changedPart?: string | null): Reply {
  if (changedPart) {
    return left(`changed the ${changedPart} that it was handed, and must work on a copy.`);
  }
  return isObject(answer) ? right(answer) : left(`answered ${shown(answer)}, not an action.`);
}

/** Whether something can be asked to choose. */
export const isBot = (given: unknown): boolean =>
  typeof (Object(given) as Partial<AsyncBot>).choose === 'function';

/** Whether an answer is a promise, of any library or realm. */
export const isPromise = (answer: unknown): answer is PromiseLike<unknown> =>
  typeof (answer as PromiseLike<unknown> | undefined)?.then === 'function';

/** Puts one decision to a bot. */
export function ask(bot: AsyncBot, situation: Situation): Reply | Promised {
  const changed = isTrusted(bot) ? null : watch(situation);
  // Nobody else holds this view, so it cannot change, and the bot need not take a copy.
  if (!changed) vouchFor(situation.view);
  try {
    const answer: unknown = bot.choose(situation);
    if (!isPromise(answer)) return replyOf(answer, changed?.());
    return {
      _tag: 'Promised',
      bot: bot.name,
      promise: answer,
      replyOf: (late) => replyOf(late, changed?.()),
    };
  } catch (error) {
    return thrownReply(error);
  }
}
