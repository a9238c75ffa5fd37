import fc from 'fast-check';
import { expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  after,
  codeOf,
  game,
  hexOf,
  listed,
  move,
  position,
  previewOf,
  rules,
  seen,
  walk,
} from './positions.js';
import { distance, HEXES } from './printed-board.js';
import { CARDS, randomPositions } from './random-games.js';

const TANK = { tank: 'red armoured 0604' };

it('§5 a path may end where it began, and uses up the move', () => {
  const start = position(TANK);
  expect(previewOf(start, walk('tank', '0605', '0604'))).toMatchObject({
    cost: 2,
    mayAttack: true,
    displaces: null,
  });
  const state = after(start, walk('tank', '0605', '0604'));
  expect(seen(state, 'red')).toMatchObject({
    moved: ['tank'],
    spent: [],
    decision: { kind: 'movement' },
  });
  expect(codeOf(state, move('tank', '0605'))).toBe('already-moved');
});

it('§5.3 a round trip beyond the normal allowance costs the attack', () => {
  expect(seen(after(position(TANK), walk('tank', '0605', '0704', '0604'))).spent).toEqual(['tank']);
});

it('§4.4 a round trip turns over the units that it comes near', () => {
  const start = position({ ...TANK, foot: 'blue infantry 0607' }, rules('fog-of-war'));
  expect(seen(start).faceDown).toHaveLength(2);
  const state = after(start, walk('tank', '0605', '0604'));
  expect([hexOf(state, 'tank'), seen(state).faceDown]).toEqual(['0604', []]);
});

it('§5 staying put is no path, and a round trip is held to the allowance', () => {
  const state = position({ ...TANK, foot: 'red infantry 0202' });
  expect(codeOf(state, walk('tank', '0604'))).toBe('broken-path');
  expect(codeOf(state, walk('foot', '0203', '0202'))).toBe('too-far');
});

it('§5.1 a unit cannot make room by coming back', () => {
  const state = after(position({ ...TANK, foot: 'red infantry 0603' }), move('foot', '0604'));
  expect(codeOf(state, walk('tank', '0605', '0604'))).toBe('must-make-room');
});

it('§5 a unit with two hexes to spend can go to any empty hex beside it that it may enter, and back', () => {
  let trips = 0;
  const property = fc.property(randomPositions({ radius: 2, most: 8 }), (options) => {
    const state = game({ ...options, optionalRules: {} });
    for (const { id, type, at } of seen(state).units.filter(({ player }) => player === 'red')) {
      const row = CARDS[options.period].units[type];
      const empty = HEXES.filter(
        (hex) => distance(hex, at) === 1 && !seen(state).units.some((unit) => unit.at === hex),
      );
      for (const hex of empty) {
        const isLegal = !codeOf(state, walk(id, hex)) && (row.strategicMove ?? row.move) >= 2;
        const { right: next } = battle.apply(state, walk(id, hex, at));
        expect(next !== undefined).toBe(isLegal);
        if (!next) continue;
        expect(battle.violations(next)).toEqual([]);
        expect(listed(next, 'move').filter(({ unit }) => unit === id)).toEqual([]);
        trips++;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
  expect(trips).toBeGreaterThan(20);
});
