import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddsCodec, oddsColumn } from '../../src/core/combat/odds-columns.js';
import { matchingColumn } from '../../src/core/combat/odds-columns.js';

const RISING = ['1:3', '1:2', '1:1', '3:2', '2:1', '3:1'];

test("odds round in the defender's favour, in whatever order the columns come", () => {
  const factor = fc.integer({ min: 1, max: 30 });
  const columns = fc.shuffledSubarray(RISING, { minLength: RISING.length });
  const ratios = [1 / 3, 1 / 2, 1, 1.5, 2, 3];
  const property = fc.property(columns, factor, factor, (shuffled, attack, defence) => {
    const reached = RISING.filter((_, index) => ratios[index] <= attack / defence);
    expect(oddsColumn(shuffled, attack, defence)).toBe(reached.at(-1) ?? '1:3');
  });
  fc.assert(property, { seed: 1 });
});

test('shifts move the column, and stop at either end', () => {
  expect([-9, -1, 1, 9].map((shifts) => oddsColumn(RISING, 5, 5, shifts))).toEqual([
    '1:3',
    '1:2',
    '3:2',
    '3:1',
  ]);
  expect(oddsColumn(RISING, 1, 100, 1)).toBe('1:2');
});

test('a side with no strength has the worst odds', () => {
  expect([oddsColumn(RISING, 0, 4), oddsColumn(RISING, 4, 0)]).toEqual(['1:3', '3:1']);
});

test("a column is matched to another table's", () => {
  expect(
    ['1:4', '3:2', '4:1'].map((column) => matchingColumn(['1:2', '1:1', '2:1'], column)),
  ).toEqual(['1:2', '1:1', '2:1']);
});

test('odds are read as people type them', () => {
  expect(oddsCodec.decode(' 3 : 2 ').right).toBe('3:2');
  for (const text of ['0:1', '2', '2-1', '1.5:1', 2])
    expect(oddsCodec.decode(text).left).toBeDefined();
});
