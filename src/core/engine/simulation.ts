import { isLeft, right } from 'fp-ts/lib/Either.js';
import { seededFaces, thrownDice } from '../dice/thrown.js';
import { copyJson, frozenCopy } from '../json.js';
import { vouchFor } from '../ownership.js';
import { createRandom, type Seed } from '../random.js';
import type { Simulation } from '../ruleset.js';
import { admit } from './admission.js';
import { legalActions } from './listing.js';
import { NOBODY, thawed, type Action, type Rules, type State } from './moment.js';
import { drawLegal } from './sampling.js';
import { InPlaceTransition } from './transition.js';

function workingCopy(rules: Rules, state: State): State {
  const copy: Record<string, unknown> = { ...state };
  for (const field in copy) {
    const isConstant = rules.constants?.includes(field as keyof State);
    copy[field] = isConstant ? frozenCopy(copy[field]) : copyJson(copy[field]);
  }
  return copy as unknown as State;
}

export function fork(rules: Rules, original: State, seed: Seed): Simulation<State, Action> {
  const state = rules.copy?.(thawed(original)) ?? workingCopy(rules, original);
  // A fork that reuses the game's own seed must still not foresee its dice.
  const random = createRandom(`fork:${seed}`);
  const dice = thrownDice(seededFaces(() => random));
  const transition = new InPlaceTransition(rules, state, dice);

  return {
    toAct: () => [...(transition.moment?.toAct ?? NOBODY)],
    legalActions: (player, only) => legalActions(transition.moment, player, only),
    result: () => frozenCopy(state.result),
    play(input) {
      const action = admit(transition, input);
      if (isLeft(action)) return action;
      transition.take(action.right);
      return right(undefined);
    },
    playout(maxActions = Infinity) {
      let taken = 0;
      for (; taken < maxActions; taken++) {
        const { moment } = transition;
        const player = moment?.toAct[0];
        if (!moment || player === undefined) break;
        transition.take(drawLegal(moment, player, random));
      }
      return taken;
    },
    snapshot: () => vouchFor(frozenCopy({ ...state, rng: random.position() })),
  };
}
