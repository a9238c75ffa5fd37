import { expect, test } from 'vitest';
import { createRandom, orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { game } from './positions.js';

test.each(['b-aggression', 'combined-operations'])(
  "in %s, one unit's actions are just its share of the whole list",
  (name) => {
    const random = createRandom(name);
    let state = game(kriegspiel.scenarios[name].options);
    for (let count = 0; count < 150 && !kriegspiel.result(state); count++) {
      const [player] = kriegspiel.toAct(state);
      const all = kriegspiel.legalActions(state, player);
      const action = random.pick(all);
      const { unit = 'R1' } = action;
      const share = all.filter((each) => each.unit === unit);
      expect(kriegspiel.legalActions(state, player, { unit })).toEqual(share);
      state = orThrow(kriegspiel.apply(state, action));
    }
  },
);
