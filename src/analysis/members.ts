import { matchName } from '../core/codec/names.js';
import { isObject } from '../core/json.js';

function keyIn(parent: unknown, typed: string): string | undefined {
  const isNested = isObject(parent) || Array.isArray(parent);
  return isNested ? matchName(typed, Object.keys(parent)) : undefined;
}

/** A member of an object or a list, named in any letter case. */
export function memberOf(parent: unknown, typed: string): unknown {
  const key = keyIn(parent, typed);
  return key === undefined ? undefined : (parent as Record<string, unknown>)[key];
}

/** The value that some keys lead to. */
export function valueAt(root: unknown, keys: readonly string[]): unknown {
  return keys.reduce(memberOf, root);
}

/** A copy that lacks the value that some keys lead to. */
export function without(parent: unknown, [typed = '', ...rest]: readonly string[]): unknown {
  const key = keyIn(parent, typed);
  const kept = Object.entries(parent as object).flatMap(([name, value]: [string, unknown]) => {
    if (name !== key) return [[name, value] as const];
    return rest.length > 0 ? [[name, without(value, rest)] as const] : [];
  });
  return Array.isArray(parent) ? kept.map(([, value]) => value) : Object.fromEntries(kept);
}
