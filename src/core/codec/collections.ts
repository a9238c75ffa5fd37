import { isLeft } from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { isObject, type Json, type JsonObject } from '../json.js';
import { LIMITS } from '../limits.js';
import { custom, madeOf, mismatch, type Codec } from './codec.js';
import { isStored } from './stored.js';

function listOf<A>(
  item: Codec<A>,
  min: number,
  most: number,
  mayGrow: boolean,
): Codec<readonly A[]> {
  const name = min === most ? `a list of ${min}` : `a list of ${min} to ${most} items`;
  return madeOf<readonly A[]>(['list', item, min, most, mayGrow], name, (input, context) => {
    if (!Array.isArray(input)) return mismatch('a list', input, context);
    const isTooLong = input.length > most && !(mayGrow && isStored(context));
    if (input.length < min || isTooLong) return mismatch(name, input, context);
    const items: A[] = [];
    for (const [index, value] of (input as unknown[]).entries()) {
      const result = item.validate(value, t.appendContext(context, `${index}`, item, value));
      if (isLeft(result)) return result;
      items.push(result.right);
    }
    return t.success(items);
  });
}

/** A list whose length is in a range. Without `max`, one in options or an action has at most 40,000 items. */
export function array<A>(item: Codec<A>, min = 0, max?: number): Codec<readonly A[]> {
  return listOf(item, min, max ?? LIMITS.cells, max === undefined);
}

/** A list that has at most `most` items in options, and to which play may add. */
export function growing<A>(item: Codec<A>, most: number): Codec<readonly A[]> {
  return listOf(item, 0, most, true);
}

/** A table whose keys are names of one kind. Any of them may be absent. */
export function record<Key extends string, A>(
  key: Codec<Key>,
  value: Codec<A>,
): Codec<{ readonly [K in Key]?: A }> {
  return madeOf(['record', key, value], 'an object', (input, context) => {
    if (!isObject(input)) return mismatch('an object', input, context);
    const table: { [K in Key]?: A } = {};
    for (const [typed, member] of Object.entries(input)) {
      if (member === undefined) continue;
      const here = t.appendContext(context, typed, value, member);
      const name = key.validate(typed, here);
      if (isLeft(name)) return name;
      if (name.right in table) {
        const problem = Object.hasOwn(table, name.right) ? 'is given twice' : 'is a reserved name';
        return t.failure(typed, here, `"${name.right}" ${problem}.`);
      }
      const result = value.validate(member, here);
      if (isLeft(result)) return result;
      table[name.right] = result.right;
    }
    return t.success(table);
  });
}

const anyKey = custom<string>('a key', (input) => t.success(String(input)));

const json: Codec<Json> = custom<Json>('a JSON value', (input, context) => {
  if (input === null || typeof input === 'string' || typeof input === 'boolean') {
    return t.success(input);
  }
  if (typeof input === 'number' && Number.isFinite(input)) return t.success(input + 0);
  if (typeof input !== 'object') return mismatch('a JSON value', input, context);
  const deepest =
    context.length >= LIMITS.nesting && isStored(context) ? LIMITS.saveNesting : LIMITS.nesting;
  if (context.length >= deepest) {
    return t.failure(input, context, `nested more than ${deepest} deep.`);
  }
  return (Array.isArray(input) ? jsonArray : jsonObject).validate(input, context);
});

const jsonArray = array(json);

/** Any JSON object. */
export const jsonObject = record(anyKey, json) as Codec<JsonObject>;
