import { isLeft } from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { isObject, tabulate } from '../json.js';
import { madeOf, mismatch, type Codec } from './codec.js';
import { unknownName } from './names.js';
import type { Fields } from './recipe.js';
import { oneOf } from './values.js';

export type { Fields };

/** Marks a member of an object that may be left out. */
export interface Optional<A> {
  readonly optional: Codec<A>;
}

/** Shows an intersection as one object in tooltips. */
export type Flat<T> = { [K in keyof T]: T[K] } & {};

type ValueOf<Field> = Field extends
  { readonly _A: infer A } | { optional: { readonly _A: infer A } }
  ? A
  : never;

/** The object that some fields describe. */
export type Shape<F extends Fields> = Flat<
  { readonly [K in keyof F as F[K] extends { optional: unknown } ? never : K]: ValueOf<F[K]> } & {
    readonly [K in keyof F as F[K] extends { optional: unknown } ? K : never]?: ValueOf<F[K]>;
  }
>;

/** One of several objects, told apart by the member `Tag`. */
export type Variant<Tag extends string, Members extends Record<string, Fields>> = {
  [Name in keyof Members]: Flat<{ readonly [K in Tag]: Name } & Shape<Members[Name]>>;
}[keyof Members];

/** A member that may be left out. `null` counts as left out, as it does in a merge patch. */
export function optional<A>(codec: Codec<A>): Optional<A> {
  return { optional: codec };
}

function objectOf<A>(fields: Fields): Codec<A> {
  const keys = Object.keys(fields);
  const members = Object.entries(fields).map(([key, field]) => {
    const isOptional = 'optional' in field;
    return { key, isOptional, codec: isOptional ? field.optional : field };
  });

  return madeOf(['object', fields], 'an object', (input, context) => {
    if (!isObject(input)) return mismatch('an object', input, context);
    for (const key of Object.keys(input)) {
      if (!keys.includes(key)) return t.failure(input, context, unknownName('key', key, keys));
    }
    const decoded: Record<string, unknown> = {};
    for (const { key, isOptional, codec } of members) {
      const value = input[key];
      if (isOptional && (value === undefined || value === null)) continue;
      const result = codec.validate(value, t.appendContext(context, key, codec, value));
      if (isLeft(result)) return result;
      decoded[key] = result.right;
    }
    return t.success(decoded as A);
  });
}

/** An object with these members and no others. */
export function object<F extends Fields>(fields: F): Codec<Shape<F>> {
  return objectOf(fields);
}

/** An object with the same kind of value under each of some keys, such as one for each player. */
export function each<Key extends string, A>(
  keys: readonly Key[],
  value: Codec<A>,
): Codec<Readonly<Record<Key, A>>> {
  return objectOf(tabulate(keys, () => value));
}

/** One of several objects, told apart by the member `tag`: an action's `type`, a frame's `kind`. */
export function variants<Tag extends string, Members extends Record<string, Fields>>(
  tag: Tag,
  members: Members,
): Codec<Variant<Tag, Members>> {
  const names = oneOf(tag, Object.keys(members));
  const codecs = new Map(
    Object.entries(members).map(([name, fields]) => [
      name,
      objectOf<Variant<Tag, Members>>({ [tag]: oneOf(tag, [name]), ...fields }),
    ]),
  );

  return madeOf(['variants', tag, members], 'an object', (input, context) => {
    if (!isObject(input)) return mismatch('an object', input, context);
    const name = names.validate(input[tag], t.appendContext(context, tag, names, input[tag]));
    if (isLeft(name)) return name;
    return (codecs.get(name.right) as Codec<Variant<Tag, Members>>).validate(input, context);
  });
}
