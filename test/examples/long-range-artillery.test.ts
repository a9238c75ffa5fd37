import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { orThrow } from '../../dist/index.js';
import variant from '../../examples/house-rules/long-range-artillery.js';

it('the house rule for artillery is under 25 lines', () => {
  const text = readFileSync('examples/house-rules/long-range-artillery.js', 'utf8');
  expect(text.split('\n').length).toBeLessThan(25);
});

it.each([
  ['artillery', '0605', true],
  ['artillery', '0606', true],
  ['mechanised-artillery', '0606', true],
  ['artillery', '0607', false],
  ['armoured', '0606', false],
])('whether %s in 0604 may attack %s is %s', (type, target, isLegal) => {
  const { ruleset } = variant;
  const units = [
    { id: 'unit', player: 'red', type, at: '0604' },
    { id: 'foe', player: 'blue', type: 'infantry', at: target },
  ];
  const options = { period: 'modern', terrain: {}, position: { units, phase: 'combat' } };
  const actions = ruleset.legalActions(orThrow(ruleset.setup(options, 1)), 'red');
  expect(actions.some((action) => action.target === target)).toBe(isLegal);
});
