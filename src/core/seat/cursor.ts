import { left, right, type Either } from 'fp-ts/lib/Either.js';
import { invalid, shown } from '../codec/codec.js';
import type { RuleError } from '../errors.js';
import { copyJson } from '../json.js';
import type { BaseEvent } from '../ruleset.js';
import type { Seen } from './seen.js';

/*
 * A cursor says what a client holds: how many events, the digests of its log at a few lengths, and those
 * of its tables. The host keeps nothing, so a cursor outlives undo, a save and the host's process.
 */

/** How far before its end each digest of a log is taken. The nearest that still fits says what to keep. */
const BACK = [0, 4, 32, 256];

const FORM = /^(\d{1,15})((?:\.[a-z0-9]{14}){1,4})((?:_[a-z0-9]{14}){0,16})$/;

/** What a client holds. */
export interface Held {
  /** The digest of its log, by length. */
  readonly log: ReadonlyMap<number, string>;
  readonly tables: readonly string[];
}

export function cursorOf(seen: Seen, tables: readonly string[]): string {
  const digests: string[] = [];
  let at: Seen | undefined = seen;
  for (; at && digests.length < BACK.length; at = at.last?.earlier) {
    if (BACK.includes(seen.count - at.count)) digests.push(at.digest);
  }
  return [[seen.count, ...digests].join('.'), ...tables].join('_');
}

export function readCursor(cursor: unknown): Either<RuleError, Held> {
  if ((cursor ?? '') === '') return right({ log: new Map(), tables: [] });
  const [, count, log, tables] = (typeof cursor === 'string' && FORM.exec(cursor)) || [];
  if (log === undefined || tables === undefined) {
    const problem = `expected the cursor of an earlier answer, but found ${shown(cursor)}.`;
    return left(invalid('invalid-cursor', '', problem));
  }
  const digests = log.split('.').slice(1);
  return right({
    log: new Map(digests.map((digest, index) => [Number(count) - (BACK[index] ?? 0), digest])),
    tables: tables.split('_').slice(1),
  });
}

/** How many of a client's events still stand, and those that follow them. */
export function logAfter(held: Held, seen: Seen): { keep: number; events: BaseEvent[] } {
  const events: BaseEvent[] = [];
  let at = seen;
  for (; at.last && held.log.get(at.count) !== at.digest; at = at.last.earlier) {
    events.push(copyJson(at.last.event));
  }
  return { keep: at.count, events: events.reverse() };
}
