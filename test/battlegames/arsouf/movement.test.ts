import { describe, expect, it } from 'vitest';
import { arsouf } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import { destinations, ended, fought, move, moved, piece, position, seen } from './positions.js';

const refusalOf = (state, unit, to) => arsouf.apply(state, move(state, unit, to)).left?.code;

describe('moving', () => {
  it('§5 a piece moves up to its allowance, once a turn', () => {
    const state = position(['knights I6', 'infantry I12']);
    expect([destinations(state, 'I6').length, destinations(state, 'I12').length]).toEqual([18, 6]);
    expect(destinations(position(['saladin I6'], { toMove: 'moslems' }), 'I6')).toHaveLength(36);
    expect(refusalOf(state, 'I6', 'I9')).toBe('too-far');
    expect(refusalOf(moved(state, 'I6', 'I7'), 'I6', 'I8')).toBe('already-moved');
  });

  it('§1 infantry and baggage move two only when they start on the road and keep to it', () => {
    const state = position(['baggage D15', 'infantry F8']);
    expect(destinations(state, 'D15')).toEqual([
      'C14',
      'C15',
      'D13',
      'D14',
      'D16',
      'D17',
      'E14',
      'E15',
    ]);
    expect(refusalOf(state, 'F8', 'E6')).toBe('too-far');
  });

  it('§5 no piece enters or passes an occupied hex, unless friends are let through', () => {
    const pieces = ['knights I6', 'infantry I7', 'skirmishers I5'];
    expect(['I7', 'I8', 'I4'].map((to) => refusalOf(position(pieces), 'I6', to))).toEqual([
      'occupied',
      'no-route',
      'no-route',
    ]);
    const open = position(pieces, {}, { passThroughFriends: true });
    expect(['I7', 'I8', 'I4'].map((to) => refusalOf(open, 'I6', to))).toEqual([
      'occupied',
      undefined,
      'no-route',
    ]);
  });

  it('§4 the river is crossed only at the ford, and the marsh not at all', () => {
    const state = position(['infantry A19', 'infantry C19', 'infantry D19']);
    expect([
      refusalOf(state, 'A19', 'A18'),
      refusalOf(state, 'C19', 'C18'),
      refusalOf(state, 'D19', 'E19'),
    ]).toEqual(['no-route', undefined, 'prohibited-terrain']);
  });

  it('§6 a wounded piece moves one space, even on the road', () => {
    const state = position([
      'knights I6 wounded',
      'infantry D15 wounded',
      'skirmishers I9',
      'skirmishers G14',
    ]);
    expect([destinations(state, 'I6').length, destinations(state, 'D15').length]).toEqual([6, 6]);
  });

  it('previews the way, and the hex that a charge is aimed at', () => {
    const state = position(['knights I6']);
    expect(orThrow(arsouf.preview(seen(state), move(state, 'I6', 'I8')))).toEqual({
      kind: 'move',
      path: ['I7', 'I8'],
      cost: 2,
      chargeAt: 'I9',
    });
  });
});

describe('winning', () => {
  const arrived = (...types) =>
    types.map((type, i) => ({ id: `in-${i}`, player: 'crusaders', type, fate: 'arrived' }));

  it('§3 the crusaders win when two baggage pieces and any two others have arrived', () => {
    const almost = (types) =>
      moved(position(['baggage B3'], { offBoard: arrived(...types) }), 'B3', 'B2');
    expect(arsouf.result(almost(['baggage', 'knights', 'infantry']))).toEqual({
      winners: ['crusaders'],
      reason: 'arsouf-reached',
    });
    expect(arsouf.result(almost(['baggage', 'baggage', 'baggage']))?.winners).toEqual([
      'crusaders',
    ]);
    expect(arsouf.result(almost(['richard', 'knights', 'infantry']))).toBeNull();
    expect(arsouf.metrics(almost([])).arrivals).toBe(1);
  });

  it('§3 a piece that enters Arsouf goes no further', () => {
    expect(refusalOf(position(['knights B3', 'skirmishers C2']), 'B3', 'C1')).toBe('no-route');
  });

  it('§3 the Moslems may not enter Arsouf', () => {
    expect(refusalOf(position(['saladin B3'], { toMove: 'moslems' }), 'B3', 'B2')).toBe(
      'closed-town',
    );
  });

  it('§3 the Moslems win as soon as too little baggage, or too few pieces, are left', () => {
    const after = (victim, others) => {
      const units = [`${victim} I6 wounded`, 'mamelukes I7', ...others].map(piece);
      const state = orThrow(
        arsouf.setup({ position: { units, toMove: 'moslems', phase: 'combat' } }, 1),
      );
      return arsouf.result(fought(state, 'I7', 'I6', [6, 1]));
    };
    const stopped = { winners: ['moslems'], reason: 'march-stopped' };
    expect(after('baggage', ['baggage A5', 'knights A6', 'knights A7', 'knights A8'])).toEqual(
      stopped,
    );
    expect(after('knights', ['baggage A5', 'baggage A6', 'knights A7'])).toEqual(stopped);
    expect(after('baggage', ['baggage A5', 'baggage A6', 'knights A7', 'knights A8'])).toBeNull();
  });

  it('§3 a position with too few crusaders is lost at the end of the turn', () => {
    const units = ['knights I6', 'saladin N1'].map(piece);
    const state = orThrow(arsouf.setup({ position: { units, toMove: 'moslems' } }, 1));
    expect(arsouf.result(ended(state))).toBeNull();
    expect(arsouf.result(ended(ended(state)))?.reason).toBe('march-stopped');
  });

  it('§3 the Moslems have stopped a march that has not arrived by the turn limit', () => {
    const state = position(
      ['saladin I6'],
      { toMove: 'moslems', phase: 'combat', turn: 3 },
      { turnLimit: 3 },
    );
    expect(arsouf.result(ended(state))).toEqual({ winners: ['moslems'], reason: 'turn-limit' });
  });
});
