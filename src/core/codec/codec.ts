import { isRight, left, type Either } from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { failure, type CoreErrorCode, type RuleError } from '../errors.js';
import type { Keywords, Recipe } from './recipe.js';

/** An io-ts codec that checks JSON from outside and returns a fresh, tidy copy of it. */
export type Codec<A> = t.Type<A, A, unknown>;

/** The type of what a codec gives. */
export type TypeOf<C extends { readonly _A: unknown }> = C['_A'];

/** Makes a codec that keeps what it was made of. */
export function madeOf<A>(
  recipe: Recipe,
  name: string,
  validate: t.Validate<unknown, A>,
): Codec<A> {
  const is = (input: unknown): input is A => isRight(validate(input, []));
  return Object.assign(new t.Type(name, is, validate, t.identity), { recipe });
}

/**
 * Makes a codec. `name` finishes the sentence "expected …". `schema` says what it takes, as JSON
 * Schema or as a codec that takes the same.
 */
export function custom<A>(
  name: string,
  validate: t.Validate<unknown, A>,
  schema: Keywords | t.Any = {},
): Codec<A> {
  return madeOf(['keywords', schema], name, validate);
}

/** A value as an error message shows it: short, whatever its size. */
export function shown(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return `${value}`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value !== 'object') return `a ${typeof value}`;
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return kind === 'Object' ? 'an object' : `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** The failure for a value of the wrong kind. */
export function mismatch<A>(name: string, input: unknown, context: t.Context): t.Validation<A> {
  return t.failure(input, context, `expected ${name}, but found ${shown(input)}.`);
}

/**
 * A codec with a further condition. `problem` says what is wrong, or gives `null`. `keywords` say
 * the same in JSON Schema.
 */
export function refine<A>(
  codec: Codec<A>,
  problem: (value: A) => string | null,
  keywords?: Keywords,
): Codec<A> {
  return madeOf(['refined', codec, keywords], codec.name, (input, context) => {
    const result = codec.validate(input, context);
    const message = isRight(result) ? problem(result.right) : null;
    return message === null ? result : t.failure(input, context, message);
  });
}

/** The refusal of input that is wrong at `path`, a JSON Pointer. */
export function invalid<Code extends CoreErrorCode & `invalid-${string}`>(
  code: Code,
  path: string,
  problem: string,
): RuleError<Code> {
  const where = path === '' ? '' : ` at ${path}`;
  const message = `Invalid ${code.slice('invalid-'.length)}${where}: ${problem}`;
  return failure(code, message, { path, problem });
}

/** Decodes input, or says where it is wrong and what was expected. `base` is its own place. */
export function decode<A, Code extends CoreErrorCode & `invalid-${string}`>(
  codec: t.Decoder<unknown, A>,
  input: unknown,
  code: Code,
  base = '',
): Either<RuleError<Code>, A> {
  const result = codec.validate(input, []);
  if (isRight(result)) return result;
  const { context = [], message, value } = result.left[0] ?? {};
  const path = context.map(({ key }) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`);
  const expected = context.at(-1)?.type.name ?? codec.name;
  const problem = message ?? `expected ${expected}, but found ${shown(value)}.`;
  return left(invalid(code, base + path.join(''), problem));
}
