import * as t from 'io-ts';
import { madeOf, mismatch, type Codec } from './codec.js';
import { matchName, unknownName } from './names.js';
import type { Keywords, Recipe } from './recipe.js';
import { isStored } from './stored.js';

const LONGEST_TEXT = 200;

const isShort = (text: string, context: t.Context): boolean =>
  text.length <= LONGEST_TEXT || isStored(context);

function guarded<A>(
  recipe: Recipe,
  name: string,
  accepts: (input: unknown, context: t.Context) => input is A,
): Codec<A> {
  return madeOf(recipe, name, (input, context) =>
    accepts(input, context) ? t.success(input) : mismatch(name, input, context),
  );
}

interface Range {
  readonly min: number;
  readonly max: number | undefined;
  /** The maximum of options and actions, if no other is given. */
  readonly guard: number;
}

function ranged(kind: 'integer' | 'number', { min, max, guard }: Range) {
  const name = kind === 'integer' ? 'a whole number' : 'a number';
  const isKind = kind === 'integer' ? Number.isInteger : Number.isFinite;
  const range = `${name} from ${min} to ${max ?? guard}`;
  const isOpen = (context: t.Context) => max === undefined && isStored(context);
  const fits = (n: number, context: t.Context) =>
    n >= min && (n <= (max ?? guard) || isOpen(context));
  return madeOf<number>([kind, min, max, guard], range, (input, context) =>
    typeof input === 'number' && isKind(input) && fits(input, context)
      ? t.success(input + 0) // JSON has no -0
      : mismatch(isOpen(context) ? `${name} from ${min} up` : range, input, context),
  );
}

/** `true` or `false`. */
export const boolean = guarded(
  ['keywords', { type: 'boolean' }],
  'true or false',
  (input) => typeof input === 'boolean',
);

/** An id or a name: text of 1 to 200 characters, kept as it is. */
export const text = guarded(
  ['text', LONGEST_TEXT, { minLength: 1 }],
  `text of 1 to ${LONGEST_TEXT} characters`,
  (input, context): input is string =>
    typeof input === 'string' && input.length > 0 && isShort(input, context),
);

/** A whole number in a range. Without `max`, one in options or an action is at most a million. */
export function integer(min = 0, max?: number): Codec<number> {
  return ranged('integer', { min, max, guard: 1_000_000 });
}

/** A finite number in a range. Without `max`, one in options or an action is at most 10⁹. */
export function number(min = 0, max?: number): Codec<number> {
  return ranged('number', { min, max, guard: 1_000_000_000 });
}

/** One of some names, typed in any letter case. `what` names their kind: `'period'`. */
export function oneOf<const Name extends string>(
  what: string,
  names: readonly Name[],
): Codec<Name> {
  const expected = `one of ${names.join(', ')}`;
  return madeOf(['names', names], expected, (input, context) => {
    if (typeof input !== 'string') return mismatch(expected, input, context);
    const name = matchName(input, names);
    return name === undefined
      ? t.failure(input, context, unknownName(what, input, names))
      : t.success(name);
  });
}

/** Text that `tidy` puts in its standard form, or gives `null` for. `keywords` give that form in JSON Schema. */
export function formatted(
  name: string,
  tidy: (text: string) => string | null,
  keywords?: Keywords,
): Codec<string> {
  return madeOf(
    ['text', LONGEST_TEXT, { description: name, ...keywords }],
    name,
    (input, context) => {
      const result = typeof input === 'string' && isShort(input, context) ? tidy(input) : null;
      return result === null || !isShort(result, context)
        ? mismatch(name, input, context)
        : t.success(result);
    },
  );
}

/** A value or `null`. */
export function nullable<A>(codec: Codec<A>): Codec<A | null> {
  return madeOf<A | null>(['nullable', codec], `${codec.name} or null`, (input, context) =>
    input === null ? t.success(null) : codec.validate(input, context),
  );
}
