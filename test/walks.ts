import { createRandom, orThrow } from '../src/core/index.js';

/** The decisions of a random game. A type of action is drawn first, so that rare ones come up. */
export function* decisionsOf(ruleset, start, seed, length) {
  const random = createRandom(seed);
  for (let [state, taken] = [start, 0]; taken < length && !ruleset.result(state); taken++) {
    const player = random.pick(ruleset.toAct(state));
    const actions = ruleset.legalActions(state, player);
    const type = random.pick([...new Set(actions.map((action) => action.type))]);
    const action = random.pick(actions.filter((other) => other.type === type));
    const step = orThrow(ruleset.step(state, action));
    yield { state, player, actions, action, step };
    state = step.state;
  }
}
