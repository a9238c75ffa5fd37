import { expect, it } from 'vitest';
import { codeOf, position, red } from './positions.js';

const RULES = ['ground-support-and-cap', 'unlimited-asf', 'air-lift'];
const CAPITAL = ['D4', 'E4', 'E5'];

const liftCode = (units, to, settings = {}) =>
  codeOf(
    position(RULES, units, { stocks: { red: { airFactors: 2 } }, ...settings }),
    red('air-lift', { unit: 'R5', to }),
  );

it.each(CAPITAL)('§17.3 no lift goes to %s while any hex of its city is in an enemy ZOC', (to) => {
  for (const enemy of ['F6', 'E3', 'E6', 'F4']) {
    expect(liftCode({ R5: 'H11', B14: enemy }, to)).toBe('enemy-zoc');
  }
  expect(liftCode({ R5: 'H11', B14: 'G6' }, to)).toBeUndefined();
});

it('§17.3 a lift neither starts nor ends in a city of which the enemy controls a part', () => {
  const contested = { control: { blue: ['D4'] } };
  expect(liftCode({ R5: 'H11' }, 'E5', contested)).toBe('not-friendly-city');
  expect(liftCode({ R5: 'E5' }, 'H11', contested)).toBe('not-from-city');
});

it('§17.3 a unit may be lifted out of a city that is in an enemy ZOC', () => {
  expect(liftCode({ R5: 'E5', B14: 'F6' }, 'H11')).toBeUndefined();
});
