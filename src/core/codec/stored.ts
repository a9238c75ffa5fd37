import { custom, type Codec } from './codec.js';

/*
 * A codec that is given no maximum has one of its own, which guards against outsize options and actions.
 * Play may outgrow it, as a count does that starts at its limit. What play made must always be read
 * back, so those guards do not hold there. A maximum that the game names always holds.
 */

let depth = 0;

/** Whether the codecs are reading what play has made. */
export const isStored = (): boolean => depth > 0;

/** The codec of a state, a view, an event or a record. */
export function stored<A>(codec: Pick<Codec<A>, 'name' | 'validate'>): Codec<A> {
  return custom(codec.name, (input, context) => {
    depth++;
    try {
      return codec.validate(input, context);
    } finally {
      depth--;
    }
  });
}
