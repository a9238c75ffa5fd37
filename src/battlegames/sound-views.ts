import * as c from '../core/codec/index.js';
import { createRandom, type Random, type Rng } from '../core/random.js';

/** Accepts only views of a game that could be, so that `determinize` and the picture can trust them. */
export function soundViews<View, Guess>(
  codec: c.Codec<View>,
  determinize: (view: View, random: Random) => Guess,
  violations: (state: Guess & { rng: Rng }) => readonly string[],
): c.Codec<View> {
  return c.refine(codec, (view) => {
    try {
      const random = createRandom(0);
      return violations({ ...determinize(view, random), rng: random.position() })[0] ?? null;
    } catch (error) {
      return `its parts do not agree. ${(error as Error).message}`;
    }
  });
}
