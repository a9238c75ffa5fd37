import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  codeOf,
  destinations,
  endPhase,
  listed,
  move,
  pass,
  position,
  previewOf,
  rules,
  walk,
} from './positions.js';
import { distance, HEXES, neighbours } from './printed-board.js';

const TANK = { tank: 'red armoured 0605' };

describe('movement', () => {
  it('§5 a unit moves up to its allowance', () => {
    const state = position({ ...TANK, foot: 'red infantry 0202' }, rules('ignore-rivers'));
    expect(destinations(state, 'foot')).toEqual(neighbours('0202'));
    expect(destinations(state, 'tank')).toEqual(
      HEXES.filter((hex) => hex !== '0605' && distance(hex, '0605') <= 3),
    );
  });

  it('§5 a unit moves once a turn, and saves nothing for the next', () => {
    const state = after(position(TANK), move('tank', '0606'));
    expect(codeOf(state, move('tank', '0607'))).toBe('already-moved');
    expect(codeOf(pass(state, 2), move('tank', '0609'))).toBeUndefined();
    expect(codeOf(pass(state, 2), move('tank', '0610'))).toBe('too-far');
  });

  it("§5 a faction cannot move the enemy's units", () => {
    const state = position({ foe: 'blue infantry 0605' });
    expect(codeOf(state, move('foe', '0606'))).toBe('unknown-unit');
  });

  it('§5 a unit neither enters nor passes through an enemy, but may go round it', () => {
    const state = position({ ...TANK, foe: 'blue infantry 0606' });
    expect(codeOf(state, move('tank', '0606'))).toBe('enemy-occupied');
    expect(codeOf(state, walk('tank', '0606', '0607'))).toBe('enemy-occupied');
    expect(codeOf(state, move('tank', '0608'))).toBe('no-route');
    expect(previewOf(state, move('tank', '0607')).cost).toBe(3);
  });

  it('§5 a chosen path may not meet an enemy at any step', () => {
    const state = position({ ...TANK, foe: 'blue infantry 0607' });
    expect(codeOf(state, walk('tank', '0606', '0607', '0608'))).toBe('enemy-occupied');
  });

  it('§5 a unit neither enters nor passes through terrain that its card forbids', () => {
    const state = position(
      { ...TANK, foot: 'red infantry 0505' },
      { terrain: { woods: ['0606'] } },
    );
    expect(codeOf(state, move('tank', '0606'))).toBe('prohibited-terrain');
    expect(codeOf(state, walk('tank', '0606', '0607'))).toBe('prohibited-terrain');
    expect(destinations(state, 'foot')).toContain('0606');
  });

  it('§5 a unit may not leave the board', () => {
    const state = position({ foot: 'red infantry 0111' });
    expect(destinations(state, 'foot')).toEqual(['0110', '0211', '0212']);
    expect(codeOf(state, move('foot', '0112'))).toBe('off-board');
  });

  it('§5 a chosen path must be unbroken, within the allowance, and end where the move does', () => {
    const state = position(TANK);
    expect(previewOf(state, walk('tank', '0505', '0606')).path).toEqual(['0505', '0606']);
    expect(codeOf(state, walk('tank', '0607'))).toBe('broken-path');
    expect(codeOf(state, { ...walk('tank', '0606'), to: '0607' })).toBe('broken-path');
    expect(codeOf(state, walk('tank', '0505', '0506', '0607', '0606'))).toBe('too-far');
  });
});

describe('rivers', () => {
  it('§5.2 a unit crosses a river only by a bridge', () => {
    const state = position({ foot: 'red infantry 0208' });
    expect(destinations(state, 'foot')).toEqual(['0107', '0108', '0207', '0209', '0307']);
    expect(codeOf(state, move('foot', '0308'))).toBe('river');
  });

  it.each([
    ['0208', '0209'],
    ['0209', '0208'],
    ['1004', '1005'],
    ['1005', '1004'],
  ])('§5.2 a bridge leads from %s to %s', (from, to) => {
    expect(destinations(position({ foot: `red infantry ${from}` }), 'foot')).toContain(to);
  });
});

describe('strategic movement', () => {
  const scouts = (foe) =>
    position(
      { scout: 'red reconnaissance 0603', foe: `blue infantry ${foe}` },
      { period: 'modern' },
    );

  it('§5.3 reconnaissance that moves three hexes may not attack in that turn', () => {
    const state = after(scouts('0607'), move('scout', '0606'), endPhase());
    expect(codeOf(state, attack(['scout'], '0607'))).toBe('already-attacked');
    expect(listed(after(pass(state, 2), endPhase()), 'attack')).toHaveLength(1);
  });

  it('§5.3 reconnaissance that moves two hexes may attack', () => {
    const state = after(scouts('0606'), move('scout', '0605'), endPhase());
    expect(listed(state, 'attack')).toEqual([attack(['scout'], '0606')]);
  });

  it('§5.3 it is the length of the path that counts, not the distance', () => {
    const detour = walk('scout', '0503', '0504', '0605');
    expect(previewOf(scouts('0606'), detour)).toMatchObject({ strategic: true, mayAttack: false });
  });

  it('§5.3 a type without a starred move has none', () => {
    const state = position({ horse: 'red cavalry 0603' }, { period: 'napoleonic' });
    expect(codeOf(state, move('horse', '0606'))).toBe('too-far');
  });
});
