import * as c from '../codec/index.js';
import type { Rng } from '../random.js';

const WORD = c.integer(-0x8000_0000, 0x7fff_ffff);

const rng = c.refine(c.array(WORD, 4, 4), (words) =>
  words.some((word) => word !== 0) ? null : 'a generator cannot be all zeros.',
) as c.Codec<unknown> as c.Codec<Rng>;

const resultFields = { winners: c.array(c.text), reason: c.text };

const result = c.nullable(c.object(resultFields));

/** The fields that every state's codec has, beside its `stack`. */
export const stateFields = { rng, result };

/** The fields that every view's codec has, beside its `phase` and `decision`. */
export const viewFields = {
  /** Whose view it is. `null` is a spectator. */
  viewer: c.nullable(c.text),
  turn: c.integer(),
  /** Who must decide now. */
  toAct: c.array(c.text),
  /** How the game ended, or `null` while it goes on. No winners is a draw. */
  result,
};

/** The events that every game's codec has. */
export const eventVariants = {
  /** The last event of every game. */
  'game-ended': resultFields,
};
