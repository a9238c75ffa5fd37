import { expect, it } from 'vitest';
import {
  after,
  battlesOffered,
  codeOf,
  destinations,
  drop,
  endPhase,
  move,
  onPrintedMap,
  position,
  refusalOf,
  rules,
} from '../positions.js';

const LIMITED = rules('limited-paratroopers');

it('§24.1 paratroopers drop only on a clear hex or a road', () => {
  const state = onPrintedMap({ R4: 'H11' }, rules('clear-dz'));
  for (const hex of ['E9', 'D6']) expect(codeOf(state, drop('R4', hex))).toBeUndefined();
  for (const hex of ['E7', 'B4', 'B2', 'DD8']) {
    expect(refusalOf(state, drop('R4', hex))).toMatchObject({ code: 'not-clear', rule: '§24.1' });
    expect(destinations(state, 'R4', 'drop')).not.toContain(hex);
  }
});

it('§24.1 they may march into other terrain afterwards', () => {
  const state = after(onPrintedMap({ R4: 'H11' }, rules('clear-dz')), drop('R4', 'E8'));
  expect(codeOf(state, move('R4', 'E7'))).toBeUndefined();
});

it('§24.2 a unit may drop into an enemy ZOC, where it stays and fights', () => {
  const state = after(position({ R4: 'H11', B14: 'E10' }, LIMITED), drop('R4', 'E9'));
  expect(destinations(state, 'R4')).toEqual([]);
  expect(battlesOffered(after(state, endPhase()))).toEqual(['R4 E10']);
});

it('§24.2 after any other drop it moves one hex, and not into an enemy ZOC', () => {
  const state = after(position({ R4: 'H11', B14: 'E10' }, LIMITED), drop('R4', 'E8'));
  expect(destinations(state, 'R4')).toEqual(['D7', 'D8', 'E7', 'F8', 'F9']);
  expect(codeOf(state, move('R4', 'E9'))).toBe('enemy-zoc');
  expect(codeOf(state, move('R4', 'E6'))).toBe('too-far');
});

it('§24.2 neither a road nor strategic movement takes it further', () => {
  const settings = rules('limited-paratroopers', 'terrain-effects', 'strategic-movement');
  const state = after(
    position({ R4: 'H11' }, { ...settings, roads: [['E8', 'E9', 'E10']] }),
    drop('R4', 'E8'),
  );
  expect(destinations(state, 'R4')).toHaveLength(6);
});

it('§24.2 an airborne unit that does not drop has its full MF', () => {
  expect(codeOf(position({ R4: 'H11' }, LIMITED), move('R4', 'H14'))).toBeUndefined();
});
