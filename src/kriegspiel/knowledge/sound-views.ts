import * as c from '../../core/codec/index.js';
import { createRandom } from '../../core/random.js';
import { viewCodec } from '../model/state.js';
import { violations } from '../violations/violations.js';
import { determinize } from './determinize.js';

/** Accepts a view only if a guess at the game behind it is one that the rules can run on. */
export const soundViews = c.refine(viewCodec, (view) => {
  try {
    return violations(determinize(view, createRandom(0)))[0] ?? null;
  } catch (error) {
    return `its parts do not agree. ${(error as Error).message}`;
  }
});
