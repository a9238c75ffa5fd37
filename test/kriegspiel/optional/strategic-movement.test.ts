import { expect, it } from 'vitest';
import {
  after,
  codeOf,
  destinations,
  drop,
  move,
  position,
  previewOf,
  rules,
  walk,
} from '../positions.js';

const STRATEGIC = rules('strategic-movement');

it('§26.3 a unit that keeps out of enemy ZOC has 2 MF more', () => {
  const state = position({ R5: 'F6' }, STRATEGIC);
  expect(previewOf(state, move('R5', 'F10')).strategic).toBe(false);
  expect(previewOf(state, move('R5', 'F12'))).toMatchObject({ cost: 6, strategic: true });
  expect(codeOf(state, move('R5', 'F13'))).toBe('too-far');
});

it('§26.3 it cannot use them to engage', () => {
  const state = position({ R5: 'F6', B14: 'F12' }, STRATEGIC);
  expect(destinations(state, 'R5')).not.toContain('F11');
  expect(codeOf(state, move('R5', 'F11'))).toBeDefined();
  expect(codeOf(position({ R5: 'F7', B14: 'F12' }, STRATEGIC), move('R5', 'F11'))).toBeUndefined();
});

it('§26.3 a unit that starts in an enemy ZOC has none', () => {
  const state = position({ R5: 'F6', B14: 'F5' }, STRATEGIC);
  expect([codeOf(state, move('R5', 'F10')), codeOf(state, move('R5', 'F11'))]).toEqual([
    undefined,
    'too-far',
  ]);
});

it('§26.3 armour that breaks through a ZOC has none', () => {
  const state = position(
    { R1: 'F6', B14: 'E8' },
    rules('strategic-movement', 'armoured-breakthrough'),
  );
  const path = ['F7', 'F8', 'F9', 'F10', 'F11', 'F12'];
  expect(codeOf(state, walk('R1', ...path))).toBeUndefined();
  expect(codeOf(state, walk('R1', ...path, 'F13'))).toBe('too-far');
});

it('§26.3 there is none after a drop', () => {
  const state = after(position({ R4: 'H11' }, STRATEGIC), drop('R4', 'F6'));
  expect(codeOf(state, move('R4', 'F10'))).toBe('too-far');
});
