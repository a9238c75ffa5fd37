import { createRandom, orThrow, play, startMatch } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';

/** A match of a scenario, by default the first, with some options changed. */
export function matchOf(id, scenario, changes = {}) {
  const { scenarios } = rulesets[id];
  const { options } = scenarios[scenario ?? Object.keys(scenarios)[0]];
  return orThrow(startMatch(rulesets[id], { ...options, ...changes }, 1));
}

export const played = (match, ...actions) =>
  actions.reduce((before, action) => orThrow(play(before, action)), match);

/** Each action of a random game, with the match on either side of it. Rare types come up often. */
export function* stepsOf(start, length) {
  const { ruleset } = start;
  const random = createRandom(ruleset.id);
  let before = start;
  while (before.length < length && !ruleset.result(before.state)) {
    const legal = ruleset.legalActions(before.state, random.pick(ruleset.toAct(before.state)));
    const type = random.pick([...new Set(legal.map((action) => action.type))]);
    const action = random.pick(legal.filter((other) => other.type === type));
    const after = orThrow(play(before, action));
    yield { before, action, after };
    before = after;
  }
}

export const after = (start, length) => [...stepsOf(start, length)].at(-1).after;

export const overTheWire = (value) => JSON.parse(JSON.stringify(value));
