import type { Situation } from '../bot.js';

/** The iterations of a search whose guide names none. */
export const USUAL_ITERATIONS = 100;

/** With fewer playouts than this, a search is little better than chance. */
const FEWEST_ITERATIONS = 24;

/** The legal actions that the playouts of one decision may have to choose among, all told. */
const WORK = 30_000;

/** What taking an action costs, as a number of legal actions. */
const OVERHEAD = 8;

/** The legal actions are counted once in this many. */
const STRIDE = 4;

/** How many playouts to the end of the game a decision can afford, to judge by the size of one. */
export function affordablePlayouts({ ruleset, view, seed }: Situation): number {
  let state = ruleset.determinize(view, seed);
  let work = 0;
  while (work < WORK / FEWEST_ITERATIONS) {
    const [player] = ruleset.toAct(state);
    if (player === undefined) return Math.min(USUAL_ITERATIONS, Math.floor(WORK / work));
    const choices = ruleset.legalActions(state, player).length;
    const played = ruleset.playout(state, `${seed}:${work}`, STRIDE);
    work += played.actions * (OVERHEAD + choices);
    state = played.state;
  }
  return FEWEST_ITERATIONS;
}
