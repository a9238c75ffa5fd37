import { unknownName } from '../codec/names.js';
import { isObject } from '../json.js';

/* Checks of the members of something that a user wrote. Each throws a `TypeError` that says where. */

/** The kind of value under each name. A question mark lets it be left out. */
export type Members = Readonly<
  Record<string, `${'string' | 'number' | 'function' | 'object'}${'' | '?'}`>
>;

export function fail(path: string, problem: string): never {
  throw new TypeError(`Invalid definition${path && ` at ${path}`}: ${problem}`);
}

export const objects = (names: readonly string[]): Members =>
  Object.fromEntries(names.map((name) => [name, 'object']));

export function requireMembers(path: string, value: unknown, members: Members): void {
  if (!isObject(value)) fail(path, 'expected an object.');
  for (const [name, wanted] of Object.entries(members)) {
    const kind = wanted.replace('?', '');
    const member = value[name];
    if (member === undefined ? kind !== wanted : member !== null && typeof member === kind) {
      continue;
    }
    const fault = member === undefined ? 'is missing. It must be' : 'must be';
    fail(path, `"${name}" ${fault} ${kind === 'object' ? 'an' : 'a'} ${kind}.`);
  }
}

export function requireKnown(
  path: string,
  what: string,
  value: object,
  known: readonly string[],
): void {
  const stray = Object.keys(value).find((name) => !known.includes(name));
  if (stray !== undefined) fail(path, unknownName(what, stray, known));
}

export function requireExactly(path: string, value: unknown, members: Members): void {
  if (isObject(value)) requireKnown(path, 'member', value, Object.keys(members));
  requireMembers(path, value, members);
}
