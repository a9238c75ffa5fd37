import { expect, it } from 'vitest';
import {
  after,
  battlesOffered,
  codeOf,
  destinations,
  drop,
  endPhase,
  endTurn,
  listed,
  move,
  onPrintedMap,
  refusalOf,
  reinforce,
} from './positions.js';

it('§8.1.6 an airborne unit drops from a friendly city anywhere on the map, and has its full MF', () => {
  const state = after(onPrintedMap({ R4: 'H11' }), drop('R4', 'HH11'));
  expect(codeOf(state, move('R4', 'HH14'))).toBeUndefined();
  expect(codeOf(state, move('R4', 'HH15'))).toBe('too-far');
});

it('§8.1.6 no other type drops', () => {
  expect(codeOf(onPrintedMap({ R3: 'H11' }), drop('R3', 'E9'))).toBe('wrong-type');
});

it('§8.1.6 the drop zone is not prohibited, occupied or in an enemy ZOC', () => {
  const state = onPrintedMap({ R4: 'H11', R5: 'E9', B1: 'HH11' });
  const codes = {
    B9: 'prohibited-terrain',
    C3: 'prohibited-terrain',
    E9: 'stacking',
    HH11: 'enemy-occupied',
    HH12: 'enemy-zoc',
    E7: undefined,
  };
  for (const [hex, code] of Object.entries(codes)) {
    expect(codeOf(state, drop('R4', hex))).toBe(code);
    expect(destinations(state, 'R4', 'drop').includes(hex)).toBe(!code);
  }
});

it('§8.1.6 the unit must start its turn in the city', () => {
  const action = drop('R4', 'E9');
  expect(refusalOf(onPrintedMap({ R4: 'G10' }), action)).toMatchObject({
    code: 'not-from-city',
    rule: '§8.1.6',
  });
  expect(codeOf(after(onPrintedMap({ R4: 'G10' }), move('R4', 'H11')), action)).toBe(
    'already-moved',
  );
  const reserve = onPrintedMap({ R4: {} }, { turn: 4, phase: 'preparation' });
  expect(codeOf(after(reserve, reinforce('R4', 'D4')), action)).toBe('not-from-city');
});

it("§8.1.6 a city in the enemy's nation is friendly once it is captured", () => {
  const state = onPrintedMap({ R4: 'DD17' });
  expect(codeOf(state, drop('R4', 'E9'))).toBe('not-from-city');
  expect(codeOf(endTurn(state), drop('R4', 'E9'))).toBeUndefined();
});

it('§8.1.6 any number of units drop, each once in a turn and again in later ones', () => {
  const state = after(onPrintedMap({ R4: 'H11', R11: 'D4' }), drop('R4', 'G17'), drop('R11', 'E9'));
  expect(listed(state, 'drop')).toEqual([]);
  expect(codeOf(endTurn(state), drop('R4', 'H11'))).toBeUndefined();
});

it('§8.1.6 a unit may engage and fight after its drop', () => {
  const state = after(
    onPrintedMap({ R4: 'H11', B14: 'HH11' }),
    drop('R4', 'HH13'),
    move('R4', 'HH12'),
  );
  expect(battlesOffered(after(state, endPhase()))).toEqual(['R4 HH11']);
});
