import fc from 'fast-check';
import { createRandom, orThrow } from '../../src/core/index.js';

/** Some starts, from those of an arbitrary's options that `setup` accepts. */
export const startsOf = (ruleset, options, count) =>
  fc
    .sample(fc.noBias(options), { seed: 1, numRuns: count })
    .flatMap((drawn, seed) => ruleset.setup(drawn, seed).right ?? []);

/** Each decision of a random game in which blows are struck wherever they can be. */
export function* walk(ruleset, start, most) {
  const random = createRandom(1);
  let state = start;
  for (let taken = 0; taken < most && !ruleset.result(state); taken++) {
    const legal = ruleset.legalActions(state, ruleset.toAct(state)[0]);
    const blows = legal.filter(({ target }) => target);
    const others = legal.filter(({ type }) => type !== 'end-phase');
    const ends = legal.filter(({ type }) => type === 'end-phase');
    const choices = [blows, random.below(4) === 0 ? ends : others, legal];
    const action = random.pick(choices.find(({ length }) => length > 0));
    yield { state, action, legal };
    state = orThrow(ruleset.apply(state, action));
  }
}

/** An action's preview in data and in words, and each of its outcomes as a spectator sees it. */
export function foresee(ruleset, state, action) {
  const preview = orThrow(ruleset.preview(ruleset.view(state, action.player), action));
  const outcomes = orThrow(ruleset.outcomes(state, action)).map((outcome) => ({
    ...outcome,
    view: ruleset.view(outcome.state, null),
  }));
  const chanceOf = (holds) =>
    outcomes.reduce((sum, { view, probability }) => sum + (holds(view) ? probability : 0), 0);
  return {
    before: ruleset.view(state, null),
    preview,
    text: ruleset.describe(preview),
    outcomes,
    chanceOf,
  };
}

export const unitIn = ({ units }, id) => units.find((unit) => unit.id === id);
