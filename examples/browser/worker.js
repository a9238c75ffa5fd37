/* global self */
import { heuristic, random, search } from 'sandtable/bots';

const bots = { random, heuristic, search };

// A question would be lost if it came while this module was still waiting for the games.
const loading = import('./games.js');

// No state comes here, so a bot knows only what a person in its seat would.
async function answer({ bot, rulesetId, view, actions, seed }) {
  const toolkit = (await loading).games.get(rulesetId);
  if (!toolkit) throw new Error((await loading).problems.join(' '));
  self.postMessage(bots[bot].choose({ ruleset: toolkit.ruleset, toolkit, view, actions, seed }));
}

self.onmessage = ({ data }) => answer(data).catch((error) => self.reportError(error));
