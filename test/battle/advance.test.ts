import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  advance,
  after,
  attack,
  codeOf,
  combat,
  endPhase,
  hexOf,
  listed,
  pass,
  position,
  positionOptions,
  refusalOf,
  rules,
  setupRefusal,
} from './positions.js';

const ASSAULT = {
  tank: 'red armoured 0605',
  foot: 'red infantry 0505',
  idle: 'red infantry 0705',
  foe: 'blue artillery 0606',
};

const victory = (settings = {}) =>
  after(combat(ASSAULT, settings), attack(['tank', 'foot'], '0606'), endPhase());

describe('advances', () => {
  it('§7 only the victors may advance, and need not', () => {
    expect(battle.legalActions(victory(), 'red')).toEqual([
      advance('foot', '0606'),
      advance('tank', '0606'),
      endPhase(),
    ]);
    expect(codeOf(victory(), advance('idle', '0606'))).toBe('did-not-attack');
    expect(codeOf(victory(), advance('tank', '0604'))).toBe('did-not-attack');
  });

  it('§7 they come after all combats', () => {
    const state = after(combat(ASSAULT), attack(['tank', 'foot'], '0606'));
    expect(codeOf(state, advance('tank', '0606'))).toBe('wrong-phase');
  });

  it('§7 one unit at most advances into a hex', () => {
    const state = after(victory(), advance('tank', '0606'));
    expect(hexOf(state, 'tank')).toBe('0606');
    expect(codeOf(state, advance('foot', '0606'))).toBe('occupied');
    expect(battle.legalActions(state, 'red')).toEqual([endPhase()]);
  });

  it('§7 no unit advances into terrain that it cannot enter', () => {
    const state = victory({ terrain: { woods: ['0606'] } });
    expect(listed(state, 'advance')).toEqual([advance('foot', '0606')]);
    expect(refusalOf(state, advance('tank', '0606'))).toMatchObject({
      code: 'prohibited-terrain',
      rule: '§7',
    });
  });

  it('§7 no unit advances on a defender that held', () => {
    const state = after(combat(ASSAULT), attack(['foot'], '0606'), endPhase());
    expect(listed(state, 'advance')).toEqual([]);
    expect(codeOf(state, advance('foot', '0606'))).toBe('occupied');
  });

  it('§7 the chance to advance ends with the phase', () => {
    expect(listed(after(pass(victory(), 2), endPhase(), endPhase()), 'advance')).toEqual([]);
  });

  it('§7 an advance crosses a river only where a move could', () => {
    const units = {
      a: 'red armoured 0209',
      b: 'red armoured 0308',
      c: 'red armoured 0207',
      foe: 'blue infantry 0208',
    };
    const able = (...ids) => {
      const state = after(
        combat(units, rules('to-the-other-shore', ...ids)),
        attack(['a', 'b', 'c'], '0208'),
        endPhase(),
      );
      return listed(state, 'advance').map(({ unit }) => unit);
    };
    expect(able()).toEqual(['a', 'c']);
    expect(able('stop-on-crossing')).toEqual(['a', 'b', 'c']);
  });

  it('§7 a position may begin with an advance to make, but not by a headquarters', () => {
    const settings = { phase: 'advance', vacated: [{ hex: '0606', attackers: ['a'] }] };
    expect(listed(position({ a: 'red infantry 0605' }, settings), 'advance')).toHaveLength(1);
    expect(
      setupRefusal(positionOptions({ a: 'red headquarters 0605' }, settings)).message,
    ).toContain('"a" cannot have attacked 0606');
  });
});
