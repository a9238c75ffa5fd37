import { createRandom, orThrow } from '../../src/core/index.js';

/** A game that is still going on after so many actions is taken for one that cannot end. */
const MOST_ACTIONS = 500_000;

/** The states of a game played in place, with each action as likely as the next. */
function* onAFork(ruleset, start, seed) {
  const fork = ruleset.fork(start, seed);
  while (fork.playout(1) > 0) yield fork.snapshot();
}

/** The states of a game played through `step`. Drawing a type first brings out rare actions. */
function* byType(ruleset, start, seed) {
  const random = createRandom(seed);
  for (let state = start; !ruleset.result(state);) {
    const legal = ruleset.legalActions(state, random.pick(ruleset.toAct(state)));
    if (legal.length === 0) throw new Error('A player is to act, and has no legal action.');
    const type = random.pick([...new Set(legal.map((action) => action.type))]);
    const action = random.pick(legal.filter((other) => other.type === type));
    const step = orThrow(ruleset.step(state, action));
    for (const item of [action, ...step.events]) ruleset.describe(item);
    yield (state = step.state);
  }
}

/** The codecs refuse what no game could give, and must never take a real state or view for that. */
function checkCodecs(ruleset, state) {
  const views = [null, ...ruleset.players(state)].map((viewer) => [
    'view',
    ruleset.view(state, viewer),
  ]);
  for (const [part, value] of [['state', state], ...views]) {
    const { left } = ruleset.codecs[part].decode(JSON.parse(JSON.stringify(value)));
    if (left) throw new Error(`A ${part} is refused by its codec: ${left[0].message}`);
  }
}

/** Plays one game to its end, and throws at the first thing wrong. Gives the count of actions. */
export function soakGame(ruleset, start, seed) {
  let [last, actions] = [start, 0];
  for (last of (seed % 2 === 0 ? onAFork : byType)(ruleset, start, seed)) {
    const [violation] = ruleset.violations(last);
    if (violation !== undefined) throw new Error(`After action ${actions + 1}: ${violation}`);
    if (++actions > MOST_ACTIONS) throw new Error('The game does not end.');
    if ((actions + seed) % 200 === 0) checkCodecs(ruleset, last);
  }
  if (!ruleset.result(last)) throw new Error('Play stopped before the game had a result.');
  checkCodecs(ruleset, last);
  return actions;
}
