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

/** A deep, writable copy of a JSON value. Many times faster than `structuredClone`. */
export function copyJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  // Keys added one by one would turn a large object into a slow dictionary in V8.
  const copy = { ...value } as T;
  for (const key in value) copy[key] = copyJson(value[key]);
  return copy;
}

/** A deeply frozen copy of a JSON value, which shares the parts that are frozen already. */
export function frozenCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as T;
  const copy = { ...value } as T;
  for (const key in value) copy[key] = frozenCopy(value[key]);
  return Object.freeze(copy);
}

/** JSON text with sorted keys, so that equal values give equal strings. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (!isObject(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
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
