import fc from 'fast-check';
import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { arbitraryOptionalRules, checkContract } from '../../src/testing/index.js';

const optionalRules = arbitraryOptionalRules(kriegspiel.optionalRules);

it('keeps the contract in the introductory game and in §31', () => {
  for (const name of ['introductory', 'b-aggression']) {
    const options = fc.constant({ ...kriegspiel.scenarios[name].options, turnLimit: 8 });
    expect(() => checkContract(kriegspiel, { options, games: 1, maxActions: 150 })).not.toThrow();
  }
});

it('keeps the contract under any optional rules, with the armies in contact', () => {
  const units = [
    ...['R1 J9', 'R2 J11', 'R3 E4', 'R4 H11', 'R5 K10', 'R23 G17', 'R42 I9', 'R6 BB13'],
    ...['B1 BB15', 'B2 K12', 'B9 DD8', 'B14 BB16', 'B17 GG8', 'B28 CC15', 'B15 H16'],
  ].map((entry) => ({ id: entry.split(' ')[0], at: entry.split(' ')[1] }));
  const afterSetup = kriegspiel.optionalRules.filter(({ id }) => !/deployment|challenge/.test(id));
  const options = arbitraryOptionalRules(afterSetup).map((rules) => ({
    optionalRules: rules,
    turnLimit: 7,
    figures: { defeatBelow: { red: 1, blue: 1 } },
    position: {
      units: [...units, { id: 'R7' }, { id: 'B3', pool: 'eliminated' }],
      turn: 3,
      phase: 'preparation',
    },
  }));
  expect(() => checkContract(kriegspiel, { options, games: 6, maxActions: 100 })).not.toThrow();
});

it('plays any valid selection of optional rules to the end, and stays sound', () => {
  const property = fc.property(optionalRules, fc.nat(), (rules, seed) => {
    const game = kriegspiel.fork(
      orThrow(kriegspiel.setup({ optionalRules: rules, turnLimit: 8 }, seed)),
      seed,
    );
    while (!game.result()) {
      game.playout(20);
      expect(kriegspiel.violations(game.snapshot())).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
