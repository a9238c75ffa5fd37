import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import { checkContract } from '../../src/testing/index.js';
import { skirmishes } from './random-battles.js';

it('keeps the contract in the first scenario', () => {
  const options = fc.constant({ ...fieldOfBattle.scenarios.napoleonic.options, turnLimit: 3 });
  expect(() =>
    checkContract(fieldOfBattle, { options, openTable: true, games: 1, maxActions: 60 }),
  ).not.toThrow();
});

it('keeps the contract in any period, on any ground and under any optional rules', () => {
  const games = Number(process.env.SANDTABLE_RUNS ?? 2);
  const settings = { options: fc.noShrink(skirmishes), openTable: true, games, maxActions: 80 };
  expect(() => checkContract(fieldOfBattle, settings)).not.toThrow();
});
