/** Any value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A JSON value with named members. */
export interface JsonObject {
  readonly [key: string]: Json;
}

/** Whether a value is an object of named members, which an array, a `Map` or a `Date` is not. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

const isNested = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** A deep, writable copy of a JSON value. Many times faster than `structuredClone`. */
export function copyJson<T>(value: T): T {
  if (!isNested(value)) return value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  // Keys added one by one would turn a large object into a slow dictionary in V8.
  const copy = { ...value };
  for (const key in value) {
    const part = value[key];
    if (isNested(part)) copy[key] = copyJson(part);
  }
  return copy;
}

/** A deeply frozen copy of a JSON value, which shares the parts that are frozen already. */
export function frozenCopy<T>(value: T): T {
  if (!isNested(value) || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as T;
  const copy = { ...value };
  for (const key in value) {
    const part = value[key];
    if (isNested(part)) copy[key] = frozenCopy(part);
  }
  return Object.freeze(copy);
}

/** A copy of a list that is quick to go through. `slice`, `map` and spreading all take a slow path on a frozen one. */
export function unfrozen<Item>(list: readonly Item[]): Item[] {
  const copy: Item[] = [];
  for (let index = 0; index < list.length; index++) copy.push(list[index] as Item);
  return copy;
}

/** JSON text with sorted keys, so that equal values give equal strings. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (!isObject(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/**
 * Text that is the same for equal values, and empty for one that equals `base`. It skips the parts
 * that they share, so it is quick for a state and its successors.
 */
export function changesFrom(base: unknown, value: unknown): string {
  if (base === value) return '';
  if (Array.isArray(base) && Array.isArray(value)) return changesInList(base, value);
  if (!isObject(base) || !isObject(value)) return canonicalJson(value) ?? 'gone';
  const changes: string[] = [];
  for (const key of Object.keys(value)) {
    const change = changesFrom(base[key], value[key]);
    if (change) changes.push(`${JSON.stringify(key)}:${change}`);
  }
  for (const key of Object.keys(base)) {
    if (!(key in value)) changes.push(`${JSON.stringify(key)}:gone`);
  }
  return changes.length > 0 ? `<${changes.sort().join()}>` : '';
}

/** A list that has lost items names them, and not all those that have moved up behind them. */
function changesInList(base: readonly unknown[], list: readonly unknown[]): string {
  let changes = '';
  let lost = 0;
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    if (item === base[index + lost]) continue;
    const change = changesFrom(base[index + lost], item);
    if (!change) continue;
    const isNext = list.length + lost < base.length && !changesFrom(base[index + lost + 1], item);
    if (isNext) lost++;
    changes += `${index}:${isNext ? 'next' : change},`;
  }
  return changes || list.length !== base.length ? `<${changes}${list.length}>` : '';
}

/** `Object.entries` for a table whose keys are known. */
export function entriesOf<K extends string, V>(table: Partial<Record<K, V>>): [K, V][] {
  return Object.entries(table) as [K, V][];
}

/** Builds a table with one value for each key. */
export function tabulate<K extends string, V>(
  keys: readonly K[],
  valueOf: (key: K) => V,
): Record<K, V> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<K, V>;
}
