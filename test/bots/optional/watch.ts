import { heuristic } from '../../../src/tools/bots.js';
import { orThrow } from '../../../src/core/index.js';

const LONGEST = 50;

/** Each of the first actions of a game between heuristics, with the view that it was chosen on. */
export function* watch(ruleset, start, game = 1) {
  let state = start;
  for (let count = 0; count < LONGEST; count++) {
    const seed = `${game} ${count}`;
    const [player] = ruleset.toAct(state);
    if (!player) return;
    const view = ruleset.view(state, player);
    const action = heuristic.choose({
      ruleset,
      view,
      actions: ruleset.legalActions(state, player),
      seed,
    });
    yield { action, view };
    state = orThrow(ruleset.apply(state, action));
  }
}

/** A test for an action that has these fields. */
export const like = (fields) => (action) =>
  Object.entries(fields).every(([key, value]) => action[key] === value);

/** In place of a test: any move that the same game without the rule refuses. */
export const OTHERWISE_REFUSED = Symbol('otherwise refused');
