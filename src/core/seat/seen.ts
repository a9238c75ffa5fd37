import { canonicalJson } from '../json.js';
import type { Log, Match } from '../match/match.js';
import { hashSeed } from '../random.js';
import type { BaseAction, BaseEvent } from '../ruleset.js';

/** The events that one viewer may see, newest first. */
export interface Seen {
  readonly count: number;
  /** Of this event and all before it, as the viewer sees them, so it tells of nothing else. */
  readonly digest: string;
  readonly last: { readonly event: BaseEvent; readonly earlier: Seen } | null;
}

/** 64 bits of some text, in 14 letters and digits. */
export function digestOf(text: string): string {
  const words = hashSeed(text).slice(0, 2);
  return words.map((word) => (word >>> 0).toString(36).padStart(7, '0')).join('');
}

/** A cache, so that a look costs what has happened since the last, and not the whole game. */
const known = new WeakMap<Log<BaseAction, BaseEvent>, Map<string | null, Seen>>();

export function seenBy({ ruleset, log }: Match, viewer: string | null): Seen {
  const fresh: (readonly BaseEvent[])[] = [];
  let old = log;
  for (; old && !known.get(old)?.has(viewer); old = old.earlier) fresh.push(old.entry.events);

  let seen = (old && known.get(old)?.get(viewer)) ?? { count: 0, digest: digestOf(''), last: null };
  for (const event of ruleset.viewEvents(fresh.reverse().flat(), viewer)) {
    const digest = digestOf(seen.digest + canonicalJson(event));
    seen = { count: seen.count + 1, digest, last: { event, earlier: seen } };
  }
  if (log) known.set(log, new Map(known.get(log)).set(viewer, seen));
  return seen;
}
