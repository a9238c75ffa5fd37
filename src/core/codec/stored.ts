import { mapLeft } from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import { madeOf, type Codec } from './codec.js';

/*
 * A codec that is given no maximum has one of its own, which guards against outsize options and actions.
 * Play may outgrow it, as a count does that starts at its limit. What play made must always be read
 * back, so those guards do not hold there. A maximum that the game names always holds.
 */

const isMark = (entry: t.ContextEntry): boolean => 'isStored' in entry;

/** Whether a codec is reading a part of what play has made. */
export const isStored = (context: t.Context): boolean => context.some(isMark);

/** A mark is no step of the path to a fault. */
const unmarked = mapLeft((errors: t.Errors) =>
  errors.map((error) => ({ ...error, context: error.context.filter((entry) => !isMark(entry)) })),
);

/** The codec of a state, a view, an event or a record. */
export function stored<A>(codec: Codec<A>): Codec<A> {
  const mark = { key: '', type: codec, isStored: true };
  return madeOf(['stored', codec], codec.name, (input, context) =>
    unmarked(codec.validate(input, [...context, mark])),
  );
}
