import { expect, it } from 'vitest';
import { decode } from '../../src/core/codec/codec.js';
import {
  dieSize,
  everyOpposed,
  opposed,
  rollOpposed,
  shifted,
  sidesOf,
  totalOf,
} from '../../src/core/dice/ladder.js';

it('§1.1 a die moves up and down the ladder, as in the examples', () => {
  expect([1, 2, 3].map((shift) => shifted('D8', shift))).toEqual(['D10', 'D12', 'D12+1']);
  expect(shifted('D10', -2)).toBe('D6');
  expect(shifted('D8', 1 - 4)).toBe('D4');
  expect(shifted('D10', 4)).toBe('D12+3');
  expect(shifted('D12+1', -2)).toBe('D10');
});

it('§1.1 a step above the D12 adds to the face, up to a total of 12', () => {
  expect(['D4', 'D6', 'D8', 'D10', 'D12', 'D12+3'].map(sidesOf)).toEqual([4, 6, 8, 10, 12, 12]);
  expect([1, 9, 11].map((face) => totalOf('D12+3', face))).toEqual([4, 12, 12]);
  expect(totalOf('D10', 7)).toBe(7);
});

it('§1.11 an opposed roll keeps the natural faces, and takes its margin from the totals', () => {
  expect(opposed('D12+1', 7, 'D6', 4)).toEqual({
    die: 'D12+1',
    face: 7,
    against: 'D6',
    againstFace: 4,
    margin: 4,
  });
  expect(opposed('D8', 4, 'D12+2', 11).margin).toBe(-8);
});

it('§1.1 the enemy throws the opposing die', () => {
  const asked = [];
  const dice = { roll: (die) => asked.push(die) };
  expect(rollOpposed(dice, 'fire', ['red', 'blue'], ['D12+1', 'D6'])).toMatchObject({
    face: 1,
    againstFace: 2,
    margin: 0,
  });
  expect(asked).toEqual([
    { sides: 12, player: 'red', purpose: 'fire' },
    { sides: 6, player: 'blue', purpose: 'fire' },
  ]);
});

it('lists each way for two dice to fall once', () => {
  const rolls = everyOpposed('D12+2', 'D4');
  expect(rolls).toHaveLength(48);
  expect(new Set(rolls.map(({ face, againstFace }) => `${face} ${againstFace}`)).size).toBe(48);
});

it('has no top die that could only tie with itself', () => {
  const top = shifted('D12', 99);
  expect(everyOpposed(top, top).some(({ margin }) => margin !== 0)).toBe(true);
});

it('reads a die in any letter case and spacing, and refuses what is not on the ladder', () => {
  const read = (text) => decode(dieSize, text, 'invalid-options');
  expect(['d8', ' d12 + 1 '].map((text) => read(text).right)).toEqual(['D8', 'D12+1']);
  for (const text of ['D20', 'D10+1', 'D12+0', 'D12+11', '', 8]) {
    expect(read(text).left.code).toBe('invalid-options');
  }
});
