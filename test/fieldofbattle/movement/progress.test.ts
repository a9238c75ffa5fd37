import { expect, it } from 'vitest';
import { act, at, officer, ONE_WON_EVEN, step, view } from '../positions.js';
import { drill, fence, GUNS, move, place } from './drill.js';

/** R1 sets off from y = 40 to y = 32, toward a battery. */
const setOff = (settings) =>
  act(drill({ R1: at(36, 40), B1: at(36, 18, GUNS) }, ONE_WON_EVEN, settings), move(8));
const fire = (after) => ({ type: 'fire', unit: 'B1', target: 'R1', after });
const MISS = [1, 6];
const TWO_BACK = [4, 2];

const IN_THE_WAY = { blue: { officers: { B: { at: { x: 38, y: 36 } } } } };

it('§3.1 §7.1 an officer whom a mover has met tests before the fire that drives it back', () => {
  const state = act(setOff(IN_THE_WAY), fire(6), [2, ...TWO_BACK]);
  expect(officer(state, 'B').lost).toBe(true);
  expect(place(state).y).toBe(36);
});

it('§3.1 §7.1 an officer is spared if the mover is driven back short of him, and else met later', () => {
  expect(step(setOff(IN_THE_WAY), fire(2), TWO_BACK).rolls).toHaveLength(2);
  expect(officer(act(setOff(IN_THE_WAY), fire(2), [...MISS, 1]), 'B').lost).toBe(true);
});

it('§3.1 §4.27 a mover that is driven back has broken the fences that it passed, and no others', () => {
  const gaps = (after, faces) =>
    view(act(setOff({ terrain: [fence('fence')] }), fire(after), faces)).gaps;
  expect(gaps(6, TWO_BACK)).toHaveLength(1);
  expect(gaps(3, TWO_BACK)).toEqual([]);
  expect(gaps(3, MISS)).toHaveLength(1);
  expect(gaps(6, MISS)).toHaveLength(1);
});
