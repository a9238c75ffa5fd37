import fc from 'fast-check';
import { expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { PERIODS } from '../../src/battle/model/names.js';
import { orThrow } from '../../src/core/index.js';
import { arbitraryOptionalRules, checkContract } from '../../src/testing/index.js';

it('keeps the contract in every scenario', () => {
  expect(() => checkContract(battle, { games: 1, maxActions: 200 })).not.toThrow();
});

it('keeps the contract under any optional rules', () => {
  const options = fc
    .record({
      period: fc.constantFrom(...PERIODS),
      optionalRules: arbitraryOptionalRules(battle.optionalRules),
      turnLimit: fc.integer({ min: 1, max: 12 }),
    })
    .map((chosen) =>
      chosen.optionalRules['user-defined']
        ? { ...chosen, terrain: { woods: ['0504', '0708'] } }
        : chosen,
    );
  expect(() => checkContract(battle, { options, games: 12, maxActions: 150 })).not.toThrow();
});

it('a playout takes each legal move as often as the next', () => {
  const units = [
    { id: 'tank', player: 'red', type: 'armoured', at: '0101' },
    { id: 'foot', player: 'red', type: 'infantry', at: '0102' },
    { id: 'foe', player: 'blue', type: 'infantry', at: '0202' },
  ];
  const state = orThrow(battle.setup({ terrain: {}, position: { units } }, 1));
  const key = (next) => JSON.stringify(battle.view(next, null));
  const counts = new Map(
    battle
      .legalActions(state, 'red')
      .map((action) => [key(orThrow(battle.apply(state, action))), 0]),
  );
  for (let seed = 0; seed < 300 * counts.size; seed++) {
    const reached = key(battle.playout(state, seed, 1).state);
    counts.set(reached, counts.get(reached) + 1);
  }
  for (const count of counts.values()) expect(Math.abs(count - 300)).toBeLessThan(70);
});
