import { expect, it } from 'vitest';
import { after, destinations, endTurn, move, position, rules } from '../positions.js';

const COMMAND = rules('command-and-control');

/** How many hexes a unit in row 6 can go down its column. */
function allowance(state, id, column) {
  const rows = destinations(state, id).filter((hex) => new RegExp(`^${column}\\d`).test(hex));
  return Math.max(...rows.map((hex) => Number(hex.slice(1)))) - 6;
}

it('§26.4 armour and infantry of one corps keep 6 and 4 MF at 3 hexes, and have 5 and 3 beyond', () => {
  const near = position({ R1: 'C6', R5: 'F6' }, COMMAND);
  expect([allowance(near, 'R1', 'C'), allowance(near, 'R5', 'F')]).toEqual([6, 4]);
  const far = position({ R1: 'C6', R5: 'G6' }, COMMAND);
  expect([allowance(far, 'R1', 'C'), allowance(far, 'R5', 'G')]).toEqual([5, 3]);
});

it('§26.4 one unit of its own corps nearby is enough, and one of another is no help', () => {
  expect(allowance(position({ R1: 'C6', R5: 'G6', R6: 'D6' }, COMMAND), 'R1', 'C')).toBe(6);
  expect(allowance(position({ R1: 'C6', R5: 'G6', R12: 'D6' }, COMMAND), 'R1', 'C')).toBe(5);
});

it('§26.4 the distance at the start of the turn is what counts', () => {
  const parted = after(position({ R1: 'C6', R5: 'F6' }, COMMAND), move('R5', 'H6'));
  expect(allowance(parted, 'R1', 'C')).toBe(6);
  const joined = after(position({ R1: 'C6', R5: 'G6' }, COMMAND), move('R5', 'E6'));
  expect(allowance(joined, 'R1', 'C')).toBe(5);
  expect(allowance(endTurn(joined), 'R1', 'C')).toBe(6);
});

it('§26.4 the last unit of a corps is not slowed', () => {
  expect(allowance(position({ R1: 'C6', R5: {} }, COMMAND), 'R1', 'C')).toBe(6);
});

it('§26.4 the penalty adds to the weather and to strategic movement', () => {
  const settings = {
    ...rules('command-and-control', 'weather', 'strategic-movement'),
    weather: 'mud',
  };
  expect(allowance(position({ R1: 'C6', R5: 'G6' }, settings), 'R1', 'C')).toBe(6 - 1 - 2 + 2);
});
