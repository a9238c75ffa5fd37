import fc from 'fast-check';
import { createRandom, matchFrom, orThrow, play } from '../../src/core/index.js';
import { arbitraryOptionalRules } from '../../src/testing/optional-rules.js';
import { speltOut, startingFrom } from './spelling.js';

const MOST_SNAPSHOTS = 250;
const SAVED_ACTIONS = 12;

/** The value that an arbitrary gives for a seed. */
export const draw = (arbitrary, seed) =>
  fc.sample(arbitrary, { seed, numRuns: 1, unbiased: true })[0];

/** States of one random game: one for each pile of frames that it meets, so rare ones count as much. */
function statesOf(ruleset, start, random) {
  const game = ruleset.fork(start, random.below(1e9));
  const byStack = new Map();
  for (let count = 0; count < MOST_SNAPSHOTS && !game.result(); count++) {
    game.playout(1 + random.below(8));
    const state = game.snapshot();
    const stack = `${state.stack.map(({ kind }) => kind)} ${state.result?.reason}`;
    const seen = byStack.get(stack) ?? [];
    byStack.set(stack, [...seen, state]);
  }
  return [start, ...[...byStack.values()].flatMap((seen) => [random.pick(seen), seen.at(-1)])];
}

/** A match of a few random actions from a state. */
export function matchAfter(ruleset, state, random) {
  let match = matchFrom(ruleset, state);
  while (match.length < SAVED_ACTIONS && !ruleset.result(match.state)) {
    const player = random.pick(ruleset.toAct(match.state));
    match = orThrow(play(match, random.pick(ruleset.legalActions(match.state, player))));
  }
  return match;
}

/** Valid input from one game. Games take the scenarios in turn, two in three with random rules. */
export function sampleGame(ruleset, number) {
  const random = createRandom(`${ruleset.id}:${number}`);
  const scenarios = Object.entries(ruleset.scenarios);
  const [scenario, { options: plain }] = scenarios[number % scenarios.length];
  const rules = draw(arbitraryOptionalRules(ruleset.optionalRules), random.below(1e9));
  const varied = { ...plain, optionalRules: rules };
  const typed = random.below(3) > 0 && ruleset.setup(varied, number).right ? varied : plain;

  const start = orThrow(ruleset.setup(typed, number));
  const states = statesOf(ruleset, start, random);
  const spelt = speltOut(ruleset, typed, start);
  const positions = [typed, typed, spelt].map((options) =>
    startingFrom(ruleset, options, random.pick(states)),
  );
  return { scenario, states, options: [typed, spelt, spelt, ...positions] };
}
