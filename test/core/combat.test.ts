import { describe, expect, test } from 'vitest';
import {
  chanceOf,
  oddsOf,
  opposedOdds,
  opposedRoll,
  passChance,
  poolRoll,
  tableRoll,
  thresholdRoll,
  totalOdds,
} from '../../src/core/index.js';
import { thrownDice } from '../../src/core/dice/thrown.js';

const die = (sides = 6) => ({ sides, player: 'red', purpose: 'test' });
const showing = (...faces) => thrownDice(() => faces.shift());
const adding = (modifier, sides) => ({ die: die(sides), modifier });

describe('an opposed roll', () => {
  test("adds each side's modifier to its face, the attacker's first", () => {
    expect(opposedRoll(adding(2), adding(1))(showing(3, 6))).toEqual({ attack: 5, defence: 7 });
  });

  test('throws equal totals again, if it is told to', () => {
    const roll = opposedRoll(adding(2), adding(0), 'again');
    expect(roll(showing(1, 3, 4, 4))).toEqual({ attack: 6, defence: 4 });
    expect(opposedOdds(roll)).toEqual({ win: 26 / 32, tie: 0, lose: 6 / 32 });
  });

  test.each([-7, -2, 0, 1, 9])('has the odds that counting gives, with a lead of %i', (lead) => {
    const ways = { win: 0, tie: 0, lose: 0 };
    for (let a = 1; a <= 8; a++) {
      for (let b = 1; b <= 6; b++) ways[a + lead > b ? 'win' : a + lead < b ? 'lose' : 'tie']++;
    }
    expect(opposedOdds(opposedRoll(adding(lead, 8), adding(0)))).toEqual({
      win: ways.win / 48,
      tie: ways.tie / 48,
      lose: ways.lose / 48,
    });
  });
});

test('a threshold is met by its own number, and may be out of reach or certain', () => {
  expect(thresholdRoll(die(), { atLeast: 5 })(showing(5))).toEqual({ face: 5, passed: true });
  expect(thresholdRoll(die(), { atMost: 2 })(showing(3))).toEqual({ face: 3, passed: false });
  const chances = [0, 3, 7].map((atLeast) => passChance(thresholdRoll(die(), { atLeast })));
  expect(chances).toEqual([1, 4 / 6, 0]);
});

test('a pool gives a chance for each total from 0', () => {
  const hits = poolRoll([die(), die(), die()], (face) => Number(face >= 5));
  expect(hits(showing(5, 1, 6))).toBe(2);
  expect(totalOdds(hits)).toEqual([8, 12, 6, 1].map((ways) => expect.closeTo(ways / 27, 12)));
  expect(totalOdds(poolRoll([die(2), die(2)]))).toEqual([0, 0, 0.25, 0.5, 0.25]);
});

test("a table's equal cells are one result", () => {
  const roll = tableRoll(die(), ['AE', '-', '-', 'DR', 'DR', 'DR']);
  expect(roll(showing(4))).toBe('DR');
  expect(oddsOf(roll)).toEqual([
    { result: 'AE', probability: 1 / 6 },
    { result: '-', probability: 2 / 6 },
    { result: 'DR', probability: 3 / 6 },
  ]);
});

test('a roll may throw again on some faces', () => {
  const exploding = (dice) => (dice.roll(die()) === 6 ? 6 + dice.roll(die()) : 0);
  expect(chanceOf(exploding, (total) => total > 10)).toBeCloseTo(2 / 36, 12);
});
