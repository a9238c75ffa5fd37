/*
 * What a caller hands in may change later, or be a proxy of Vue, MobX or Immer. The rules share parts
 * between states and cache lookups by identity, so they work only on data that can never change.
 */

type Parts = Record<string, unknown>;

/** Values that are known never to change. */
const settled = new WeakSet<object>();

/** A value with fewer parts is quicker to look through again than to remember. */
const WORTH_REMEMBERING = 32;

/** How many parts one call has looked through. */
interface Tally {
  parts: number;
}

const isNested = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

/** Notes that a value which the library made is frozen all the way down, or is never written to. */
export function vouchFor<T extends object>(value: T): T {
  settled.add(value);
  return value;
}

function settleList(list: readonly unknown[], model: unknown, seen: Tally): readonly unknown[] {
  const like: readonly unknown[] = Array.isArray(model) ? model : [];
  const copy: unknown[] = [];
  let isSettled = Object.isFrozen(list);
  let isAlike = like === model && like.length === list.length;
  for (let index = 0, { length } = list; index < length; index++) {
    const item = list[index];
    const own = isNested(item) ? settle(item, like[index], seen) : item;
    isSettled &&= own === item;
    isAlike &&= own === like[index];
    copy.push(own);
  }
  if (isSettled) return list;
  return isAlike ? like : Object.freeze(copy);
}

function settleObject(object: Parts, model: unknown, seen: Tally): Parts {
  const like = isNested(model) && !Array.isArray(model) ? model : undefined;
  const keys = Object.keys(object);
  const likeKeys = like ? Object.keys(like) : [];
  let copy: Parts | undefined;
  let isAlike = keys.length === likeKeys.length;
  let index = 0;
  for (const key of keys) {
    const part = object[key];
    const own = isNested(part) ? settle(part, like?.[key], seen) : part;
    if (own !== part) (copy ??= { ...object })[key] = own;
    isAlike &&= key === likeKeys[index++] && own === like?.[key];
  }
  if (!copy && Object.isFrozen(object)) return object;
  return like && isAlike ? like : Object.freeze(copy ?? { ...object });
}

/** The value if it cannot change, or else the settled `model` if that is equal, or else a frozen copy. */
function settle(value: object, model: unknown, seen: Tally): object {
  if (value === model || settled.has(value)) return value;
  const before = seen.parts++;
  const own = Array.isArray(value)
    ? settleList(value, model, seen)
    : settleObject(value as Parts, model, seen);
  if (seen.parts - before >= WORTH_REMEMBERING) settled.add(own);
  return own;
}

/** A JSON value as plain data that is frozen all the way down. Only what could change is copied. */
export function owned<T>(value: T): T {
  return isNested(value) ? (settle(value, undefined, { parts: 0 }) as T) : value;
}

/** A cache: it decides which of two equal values is used, and nothing else. */
const last: { adopted?: object } = {};

/**
 * A state, a view or a table from outside, as frozen data that `cachedByIdentity` can trust. Each copy
 * shares its equal parts with the one before, so that the lookups over a board are not built again.
 */
export function adopted<T extends object>(value: T): T {
  if (!isNested(value) || settled.has(value)) return value;
  last.adopted = vouchFor(settle(value, last.adopted, { parts: 0 }));
  return last.adopted as T;
}

class Opaque {}

/** A frozen object that Vue, MobX and Immer hold as it is, since it is not a plain one. */
export function opaque<T extends object>(members: T): T {
  return Object.freeze(Object.assign(new Opaque(), members));
}
