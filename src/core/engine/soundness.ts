import { map } from 'fp-ts/lib/Either.js';
import * as c from '../codec/index.js';
import { stored } from '../codec/stored.js';
import { owned } from '../ownership.js';
import { momentOf, type Rules, type State } from './moment.js';

/** A codec that also refuses whatever stands for a state that the rules cannot run on. */
export function sound<A>(rules: Rules, codec: c.Codec<A>, stateOf: (value: A) => State) {
  return c.refine(stored(codec), (value) => {
    try {
      const state = stateOf(value);
      const [violation] = rules.violations(state);
      if (violation !== undefined) return violation;
      return momentOf(rules, state)?.toAct.length === 0 ? 'nobody is to act.' : null;
    } catch (error) {
      // Something damaged may lack what even the invariants take for granted.
      return `its parts do not agree. ${(error as Error).message}`;
    }
  });
}

/** Accepts only sound states, and freezes them like any other. */
export function soundStates(rules: Rules): c.Codec<State> {
  const codec = sound(rules, rules.codecs.state, (state) => state);
  return c.custom(codec.name, (input, context) =>
    map(owned<State>)(codec.validate(input, context)),
  );
}
