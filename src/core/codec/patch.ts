import type { Either } from 'fp-ts/lib/Either.js';
import type { RuleError } from '../errors.js';
import { copyJson, isObject } from '../json.js';
import { entriesInOrder } from '../key-order.js';
import { decode, madeOf, type Codec } from './codec.js';
import { jsonObject } from './collections.js';
import { matchName } from './names.js';
import { withoutSchemaKey } from './schema-key.js';

/** A JSON Merge Patch (RFC 7386) of a table: objects merge, lists replace, `null` removes. */
export type Patch<T> = T extends readonly unknown[] ? T : T extends object ? TablePatch<T> : T;

/** The patch of an object. Without a name, it would be spelt out in tooltips and declarations. */
export type TablePatch<T> = { readonly [K in keyof T]?: Patch<T[K]> | null };

/**
 * An option that patches a table. What it makes of the table is checked at set-up. The codec of the
 * `table` gives the option its JSON Schema.
 */
export function patch<T>(table?: Codec<T>): Codec<Patch<T>> {
  const codec = madeOf(['patch', table ?? jsonObject], jsonObject.name, jsonObject.validate);
  return codec as Codec<unknown> as Codec<Patch<T>>;
}

function merge(base: unknown, changes: unknown, keepsNull: boolean): unknown {
  if (!isObject(changes)) return changes;
  const merged = new Map(Object.entries(isObject(base) ? base : {}));
  const known = [...merged.keys()];
  for (const [typed, change] of entriesInOrder(changes)) {
    const key = matchName(typed, known) ?? typed;
    if (change === null && !keepsNull) merged.delete(key);
    else if (change !== undefined) merged.set(key, merge(merged.get(key), change, keepsNull));
  }
  return Object.fromEntries(merged);
}

/** Lays the option at `path` over a default table, and checks the result. */
export function patchTable<T>(
  codec: Codec<T>,
  table: NoInfer<T>,
  changes: object | undefined,
  path: string,
): Either<RuleError<'invalid-options'>, T> {
  return decode(codec, merge(table, changes ?? {}, false), 'invalid-options', path);
}

/**
 * Lays some options over others, such as a scenario's. A `null` is kept, so that it still removes
 * its key when the result is laid over the ruleset's defaults. A `$schema` is dropped.
 */
export function overlayOptions<Options>(options: Options, changes: Patch<Options>): Options {
  return copyJson(withoutSchemaKey(merge(options, changes, true))) as Options;
}
