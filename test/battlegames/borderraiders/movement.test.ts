import { describe, expect, it } from 'vitest';
import { borderRaiders } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import { after, band, by, END, move, raid, refusalOf, seen } from './positions.js';

const tried = (man, to, others = []) => {
  const toMove = man.startsWith('k') ? 'karl' : 'conrad';
  return refusalOf(raid([man, ...others], { toMove }), move(man.split(' ')[0], to));
};

describe('moving', () => {
  it('§6 each piece moves up to its allowance, along rows and columns', () => {
    expect([tried('kl A5', 'C5'), tried('kl A5', 'C6')]).toEqual([undefined, 'too-far']);
    expect([tried('km A5', 'C6'), tried('km A5', 'C7')]).toEqual([undefined, 'too-far']);
    expect([tried('ka A5', 'C7'), tried('ka A5', 'D7')]).toEqual([undefined, 'too-far']);
  });

  it('§5 a piece moves once in a turn, and only for its own side', () => {
    const state = after(raid(['km A5', 'cm A3']), move('km', 'B5'));
    expect(refusalOf(state, move('km', 'C5'))).toBe('already-moved');
    expect(refusalOf(state, move('cm', 'A4'))).toBe('unknown-unit');
    expect(refusalOf(after(state, END, END), move('km', 'C5'))).toBeUndefined();
  });

  it('§5 a side has at most four men in a space, but may pass through it', () => {
    expect(tried('kl A5', 'B5', band('km', 3, 'B5'))).toBeUndefined();
    expect(tried('kl A5', 'B5', band('km', 4, 'B5'))).toBe('stacking');
    expect(tried('kl A5', 'C5', band('km', 4, 'B5'))).toBeUndefined();
    expect(tried('kl A5', 'B5', band('cm', 4, 'B5'))).toBeUndefined();
  });

  it('§5 the town and Castle Grimmigen hold any number, but a castle holds four', () => {
    expect(tried('kl H3', 'I3')).toBeUndefined();
    expect(tried('cl A2', 'A1', band('cm', 5, 'A1'))).toBeUndefined();
    expect(tried('cl A2', 'A3', band('cm', 4, 'A3'))).toBe('stacking');
  });

  it('§6 nobody enters hills, and rivers are crossed at bridges and fords', () => {
    expect(tried('ka C2', 'C1')).toBe('prohibited-terrain');
    expect(tried('ka C3', 'D3')).toBe('prohibited-terrain');
    expect(tried('km C3', 'E3')).toBe('no-route');
    expect([tried('kl C2', 'E2'), tried('kl C4', 'E4')]).toEqual([undefined, undefined]);
  });

  it('§6 only archers enter forests and swamps', () => {
    expect([tried('ka E1', 'F1'), tried('ka E1', 'H1')]).toEqual([undefined, undefined]);
    expect(tried('km E1', 'F1')).toBe('prohibited-terrain');
    expect(tried('km G2', 'G1')).toBe('prohibited-terrain');
    expect(tried('km E1', 'H1')).toBe('no-route');
  });

  it("§6 Karl's men keep out of castles and the town, and Conrad's out of Grimmigen", () => {
    expect(tried('km A2', 'A1')).toBe('prohibited-terrain');
    expect(tried('km A2', 'A3', ['cm A3'])).toBe('prohibited-terrain');
    expect(tried('km A2', 'A4')).toBe('no-route');
    expect(tried('cm G5', 'H5')).toBe('border');
  });

  it('§8 a piece cannot pass through the enemy, and goes round if it can', () => {
    expect(tried('km A5', 'C5', ['cm B5'])).toBe('no-route');
    const state = raid(['ka A5', 'cm B5']);
    const preview = orThrow(borderRaiders.preview(seen(state), by(state, move('ka', 'C5'))));
    expect(preview).toEqual({ kind: 'move', path: ['A4', 'B4', 'C4', 'C5'], cost: 4, fight: null });
  });
});
