/* global self */
import { heuristic, random, search } from 'sandtable/bots';
import { rulesets } from 'sandtable/rulesets';

const bots = { random, heuristic, search };

// No state comes here, so a bot knows only what a person in its seat would.
self.onmessage = ({ data: { bot, rulesetId, view, actions, seed } }) => {
  self.postMessage(bots[bot].choose({ ruleset: rulesets[rulesetId], view, actions, seed }));
};
