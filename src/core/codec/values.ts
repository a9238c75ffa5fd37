import * as t from 'io-ts';
import { custom, mismatch, type Codec } from './codec.js';
import { matchName, unknownName } from './names.js';
import { isStored } from './stored.js';

const LONGEST_TEXT = 200;

const isShort = (text: string, context: t.Context): boolean =>
  text.length <= LONGEST_TEXT || isStored(context);

function guarded<A>(
  name: string,
  accepts: (input: unknown, context: t.Context) => input is A,
): Codec<A> {
  return custom(name, (input, context) =>
    accepts(input, context) ? t.success(input) : mismatch(name, input, context),
  );
}

interface Range {
  readonly min: number;
  readonly max: number | undefined;
  /** The maximum of options and actions, if no other is given. */
  readonly guard: number;
}

function ranged(name: string, { min, max, guard }: Range, isKind: (n: number) => boolean) {
  const range = `${name} from ${min} to ${max ?? guard}`;
  const fits = (n: number, context: t.Context) =>
    n >= min && (n <= (max ?? guard) || (max === undefined && isStored(context)));
  return custom<number>(range, (input, context) =>
    typeof input === 'number' && isKind(input) && fits(input, context)
      ? t.success(input + 0) // JSON has no -0
      : mismatch(range, input, context),
  );
}

/** `true` or `false`. */
export const boolean = guarded('true or false', (input) => typeof input === 'boolean');

/** An id or a name: text of 1 to 200 characters, kept as it is. */
export const text = guarded(
  `text of 1 to ${LONGEST_TEXT} characters`,
  (input, context): input is string =>
    typeof input === 'string' && input.length > 0 && isShort(input, context),
);

/** A whole number in a range. Without `max`, one in options or an action is at most a million. */
export function integer(min = 0, max?: number): Codec<number> {
  return ranged('a whole number', { min, max, guard: 1_000_000 }, Number.isInteger);
}

/** A finite number in a range. Without `max`, one in options or an action is at most 10⁹. */
export function number(min = 0, max?: number): Codec<number> {
  return ranged('a number', { min, max, guard: 1_000_000_000 }, Number.isFinite);
}

/** One of some names, typed in any letter case. `what` names their kind: `'period'`. */
export function oneOf<const Name extends string>(
  what: string,
  names: readonly Name[],
): Codec<Name> {
  const expected = `one of ${names.join(', ')}`;
  return custom(expected, (input, context) => {
    if (typeof input !== 'string') return mismatch(expected, input, context);
    const name = matchName(input, names);
    return name === undefined
      ? t.failure(input, context, unknownName(what, input, names))
      : t.success(name);
  });
}

/** Text that `tidy` puts in its standard form, or gives `null` for. */
export function formatted(name: string, tidy: (text: string) => string | null): Codec<string> {
  return custom(name, (input, context) => {
    const result = typeof input === 'string' && isShort(input, context) ? tidy(input) : null;
    return result === null || !isShort(result, context)
      ? mismatch(name, input, context)
      : t.success(result);
  });
}

/** A value or `null`. */
export function nullable<A>(codec: Codec<A>): Codec<A | null> {
  return custom<A | null>(`${codec.name} or null`, (input, context) =>
    input === null ? t.success(null) : codec.validate(input, context),
  );
}
