import { isObject } from './json.js';
import { LIMITS } from './limits.js';

/*
 * The order of an object's keys is no part of its value, and a database may change it. So a rule that
 * goes through a table of a state, a view or an event takes the keys in one of these orders.
 */

const withLongNumbers = (key: string): string =>
  key.replace(/\d+/g, (digits) => digits.padStart(16, '0'));

/** Keys in alphabetical order, but with `R2` before `R10`. It is the same in every locale. */
function sorted<Key extends string>(keys: readonly Key[]): Key[] {
  return keys
    .map((key) => ({ key, rank: `${withLongNumbers(key)}\0${key}` }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ key }) => key);
}

/** The keys of a table: those of `usual` in that order, and then any others alphabetically. */
export function keysInOrder<Key extends string>(
  table: Readonly<Partial<Record<Key, unknown>>>,
  usual: readonly string[] = [],
): Key[] {
  const keys = Object.keys(table) as Key[];
  const known = usual.filter((key): key is Key => Object.hasOwn(table, key));
  if (known.length === keys.length) return known;
  return known.concat(sorted(keys.filter((key) => !usual.includes(key))));
}

/** The entries of a table, in the order of `keysInOrder`. */
export function entriesInOrder<Key extends string, Value>(
  table: Readonly<Partial<Record<Key, Value>>>,
  usual?: readonly string[],
): [Key, Value][] {
  return keysInOrder(table, usual).map((key) => [key, table[key] as Value]);
}

/** A copy of unchecked input, with the keys of each object in alphabetical order. */
export function withSortedKeys(input: unknown): unknown {
  const copies = new Map<unknown, unknown>();
  const copyOf = (value: unknown, depth: number): unknown => {
    const isList = Array.isArray(value) && value.length <= LIMITS.optionsBytes;
    // What is too long, too deep or circular is left for a codec to refuse.
    if (!(isList || isObject(value)) || depth > LIMITS.nesting) return value;
    if (copies.has(value)) return copies.get(value);
    copies.set(value, value);
    const inner = (part: unknown) => copyOf(part, depth + 1);
    const copy = isObject(value)
      ? Object.fromEntries(entriesInOrder(value).map(([key, part]) => [key, inner(part)]))
      : Array.from(value as unknown[], inner);
    copies.set(value, copy);
    return copy;
  };
  return copyOf(input, 0);
}
