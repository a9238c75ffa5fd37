import { describe, expect, it } from 'vitest';
import {
  after,
  codeOf,
  destinations,
  endTurn,
  hexOf,
  move,
  position,
  previewOf,
  refusalOf,
  walk,
} from './positions.js';

describe('manoeuvres', () => {
  it('§8.1 a unit moves as many hexes as its MF', () => {
    const state = position({ R5: 'F10' });
    expect(destinations(state, 'R5')).toHaveLength(6 + 12 + 18 + 24);
    expect(hexOf(after(state, move('R5', 'F14')), 'R5')).toBe('F14');
    expect(refusalOf(state, move('R5', 'F15'))).toMatchObject({ code: 'too-far', rule: '§8.1' });
  });

  it('§8.1 a unit moves once in a turn, and saves nothing for the next', () => {
    const state = after(position({ R5: 'F10' }), move('R5', 'F11'));
    expect(codeOf(state, move('R5', 'F12'))).toBe('already-moved');
    expect(codeOf(endTurn(state), move('R5', 'F15'))).toBeUndefined();
    expect(codeOf(endTurn(state), move('R5', 'F16'))).toBe('too-far');
  });

  it('§8.1 a path must be unbroken, within the MF, and end where the move does', () => {
    const state = position({ R5: 'F10' });
    expect(codeOf(state, walk('R5', 'F11', 'F13'))).toBe('broken-path');
    expect(codeOf(state, { ...walk('R5', 'F11'), to: 'F12' })).toBe('broken-path');
    expect(codeOf(state, walk('R5', 'E10', 'E11', 'E12', 'F12', 'F11'))).toBe('too-far');
    expect(codeOf(state, move('R5', 'F10'))).toBe('already-there');
  });

  it('§8.1 a faction moves only its own units on the map', () => {
    const state = position({ R5: {}, B1: 'F10' });
    expect(codeOf(state, move('R5', 'F12'))).toBe('unknown-unit');
    expect(codeOf(state, { ...move('B1', 'F12'), player: 'red' })).toBe('unknown-unit');
  });

  it('§8.1 without terrain effects, every hex costs 1', () => {
    const terrain = { woods: ['F11'], mountain: ['F12'], river: ['F13'] };
    const state = position({ R3: 'F10' }, { terrain, roads: [['F13', 'F14']] });
    expect(previewOf(state, walk('R3', 'F11', 'F12', 'F13', 'F14')).cost).toBe(4);
  });

  it('§8.1.1 half-hexes on the edge cannot be used', () => {
    const state = position({ R5: 'B1' });
    for (const hex of ['A0', 'A1', 'B0', 'Z9']) {
      expect(refusalOf(state, move('R5', hex))).toMatchObject({
        code: 'off-board',
        rule: '§8.1.1',
      });
    }
    expect(codeOf(state, walk('R5', 'B0', 'C1'))).toBe('off-board');
  });

  it('§8.1.1 two half-hexes on the join are one hex, under either label', () => {
    const state = position({ R5: 'J9' });
    expect(after(state, move('R5', 'aa15'))).toEqual(after(state, move('R5', 'K10')));
    expect(hexOf(after(state, move('R5', 'AA15')), 'R5')).toBe('K10');
  });
});

describe('stacking and terrain', () => {
  it('§8.1.2 a unit neither stops in nor passes through the hex of a friend', () => {
    const state = position({ R5: 'F10', R6: 'F11' });
    expect(refusalOf(state, move('R5', 'F11'))).toMatchObject({ code: 'stacking', rule: '§8.1.2' });
    expect(codeOf(state, walk('R5', 'F11', 'F12'))).toBe('stacking');
    expect(previewOf(state, move('R5', 'F12')).cost).toBe(3);
    expect(codeOf(state, move('R5', 'F14'))).toBe('no-route');
  });

  it('§8.1.2 a unit never enters the hex of an enemy', () => {
    expect(codeOf(position({ R5: 'F10', B1: 'F11' }), move('R5', 'F11'))).toBe('enemy-occupied');
  });

  const terrain = { woods: ['F9'], mountain: ['F11'], sea: ['E9'], river: ['E10'], beach: ['G10'] };
  it.each([
    ['armoured', 'R1', 'river beach'],
    ['combined arms', 'B1', 'river beach'],
    ['infantry', 'R5', 'woods river beach'],
    ['airborne', 'R4', 'woods river beach'],
    ['amphibious', 'R23', 'woods river beach'],
    ['artillery', 'R42', 'woods river beach'],
    ['special operations', 'R3', 'woods mountain river beach'],
    ['mountaineer', 'R24', 'woods mountain river beach'],
  ])('§8.1.3 a unit that is %s (%s) may enter %s', (_type, id, open) => {
    const state = position({ [id]: 'F10' }, { terrain, toMove: move(id, '').player });
    for (const [kind, [hex]] of Object.entries(terrain)) {
      expect(codeOf(state, move(id, hex))).toBe(
        open.includes(kind) ? undefined : 'prohibited-terrain',
      );
    }
  });
});

describe('zones of control', () => {
  it('§6 a ZOC covers the six hexes around a unit', () => {
    const stops = (from, hex, to) =>
      codeOf(position({ R5: from, B14: 'E10' }), walk('R5', hex, to)) === 'enemy-zoc';
    expect(stops('E8', 'E9', 'F9')).toBe(true);
    expect(stops('G10', 'F10', 'F9')).toBe(true);
    expect(stops('G12', 'F11', 'F12')).toBe(true);
    expect(stops('E12', 'E11', 'F12')).toBe(true);
    expect(stops('C10', 'D10', 'D11')).toBe(true);
    expect(stops('C9', 'D9', 'D8')).toBe(true);
    expect(stops('E7', 'E8', 'F9')).toBe(false);
  });

  it('§6 a ZOC reaches into terrain that its unit may not enter', () => {
    const state = position({ R3: 'E8', B1: 'E10' }, { terrain: { mountain: ['E9'] } });
    expect(codeOf(state, walk('R3', 'E9', 'F9'))).toBe('enemy-zoc');
  });

  it('§6 a ZOC does not reach across the sea', () => {
    const state = position({ R5: 'E7', B1: 'E10' }, { terrain: { sea: ['E9'] } });
    expect(codeOf(state, walk('R5', 'E8', 'F9'))).toBeUndefined();
  });

  it('§6 units with one hex between them hold a line', () => {
    const state = position({ R1: 'D8', B14: 'B9', B15: 'D10', B16: 'F11', B1: 'H12' });
    expect(destinations(state, 'R1')).toContain('E10');
    for (const hex of ['C10', 'E11', 'E12', 'D11'])
      expect(destinations(state, 'R1')).not.toContain(hex);
  });

  it('§8.1.4 a unit stops on entering an enemy ZOC', () => {
    const state = position({ R5: 'E8', B14: 'E10' });
    expect(codeOf(state, move('R5', 'E9'))).toBeUndefined();
    expect(refusalOf(state, walk('R5', 'E9', 'F9'))).toMatchObject({
      code: 'enemy-zoc',
      rule: '§8.1.4',
      details: { unit: 'R5', hex: 'E9' },
    });
  });

  it("§8.1.4 a unit does not step from one enemy's ZOC into another's", () => {
    const state = position({ R5: 'E9', B14: 'E10', B15: 'E7' });
    expect(codeOf(state, walk('R5', 'E8'))).toBe('enemy-zoc');
  });

  it('§8.1.4 Figure 3: a unit disengages before it engages again', () => {
    const state = position({ R10: 'E10', B14: 'E11', B4: 'B9' });
    for (const hex of ['D10', 'F11']) expect(codeOf(state, walk('R10', hex))).toBe('enemy-zoc');
    for (const path of [['D9'], ['F10'], ['D9', 'D10'], ['D9', 'C9']]) {
      expect(codeOf(state, walk('R10', ...path))).toBeUndefined();
    }
    expect(previewOf(state, move('R10', 'D10')).path).toEqual(['D9', 'D10']);
  });
});
