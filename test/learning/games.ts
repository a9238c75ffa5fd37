import { memoized } from '../../src/core/cache.js';
import { orThrow } from '../../src/core/index.js';
import { encodingOf } from '../../src/learning/index.js';
import { toolkits } from '../../src/tools/rulesets.js';

export const firstOptions = ({ scenarios }) => Object.values(scenarios)[0].options;

/** The encoding of a game's first scenario. */
export const encodingFor = memoized((id) =>
  orThrow(encodingOf(toolkits[id], firstOptions(toolkits[id].ruleset))),
);

/** Picks at random to the end of an episode, and gives the rewards of each step. */
export function playOut(episode, random) {
  const rewards = [];
  while (!episode.result) rewards.push(orThrow(episode.step(random.pick(episode.picking.legal))));
  return rewards;
}
