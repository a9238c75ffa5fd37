import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { after, codeOf, endPhase, hexOf, move, position, seen, walk } from './positions.js';

const PAIR = { a: 'red infantry 0605', b: 'red infantry 0606' };

describe('stacking', () => {
  it('§5.1 a unit may pass through friends and its headquarters', () => {
    const state = position({
      tank: 'red armoured 0601',
      hq: 'red headquarters 0602',
      foot: 'red infantry 0603',
    });
    expect(hexOf(after(state, walk('tank', '0602', '0603', '0604')), 'tank')).toBe('0604');
  });

  it('§5.1 two units may swap places', () => {
    const state = after(position(PAIR), move('a', '0606'), move('b', '0605'), endPhase());
    expect([hexOf(state, 'a'), hexOf(state, 'b')]).toEqual(['0606', '0605']);
  });

  it('§5.1 three units may rotate', () => {
    const start = position({ ...PAIR, c: 'red infantry 0505' });
    const state = after(start, move('a', '0606'), move('b', '0505'), move('c', '0605'), endPhase());
    expect(['a', 'b', 'c'].map((id) => hexOf(state, id))).toEqual(['0606', '0505', '0605']);
  });

  it('§5.1 while two units share a hex, only the one that was there first may act', () => {
    const state = after(position({ ...PAIR, c: 'red infantry 0202' }), move('a', '0606'));
    expect(seen(state, 'red').decision).toEqual({ kind: 'make-room', unit: 'b' });
    expect(battle.legalActions(state, 'red').map(({ unit }) => unit)).toEqual(Array(6).fill('b'));
    expect(codeOf(state, move('c', '0203'))).toBe('must-make-room');
    expect(codeOf(state, endPhase())).toBe('must-make-room');
  });

  it('§5.1 a move may not end on a friend that has moved, or on the headquarters', () => {
    const state = position({ ...PAIR, hq: 'red headquarters 0604' }, { moved: ['b'] });
    expect(codeOf(state, move('a', '0606'))).toBe('cannot-make-room');
    expect(codeOf(state, move('a', '0604'))).toBe('cannot-make-room');
  });

  it('§5.1 a move may not end on a friend that has no way out', () => {
    const cornered = {
      foot: 'red infantry 0201',
      tank: 'red armoured 0203',
      x: 'blue infantry 0101',
      y: 'blue infantry 0301',
      gate: 'red infantry 0202',
    };
    expect(codeOf(position(cornered, { moved: ['gate'] }), move('tank', '0201'))).toBe(
      'cannot-make-room',
    );
    expect(codeOf(position(cornered), move('tank', '0201'))).toBeUndefined();
  });
});
