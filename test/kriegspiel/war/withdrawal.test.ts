import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  blue,
  codeOf,
  listed,
  onTo,
  PEACE,
  position,
  preparation,
  question,
  red,
  seen,
  talks,
} from './positions.js';

const RULES = [...PEACE, 'supply-cities'];
const move = (unit, to) => red('move', { unit, to });
const withdrawing = (units, rules = [], settings = {}) =>
  after(position([...RULES, ...rules], units, settings), ...talks('nuclear-ban', 'a'));

describe('a withdrawal under a peace deal', () => {
  it('§22.1 a unit goes as far toward home as it can, and the phase cannot end until it has', () => {
    const state = withdrawing({ R5: 'FF12' });
    expect(new Set(listed(state, 'move').map(({ to }) => to.slice(0, 2)))).toEqual(new Set(['BB']));
    expect(codeOf(state, move('R5', 'CC14'))).toBe('must-withdraw');
    expect(codeOf(after(state, move('R5', 'BB14')), red('end-phase'))).toBeUndefined();
  });

  it("§22.1 no further unit enters the defender's nation", () => {
    const state = withdrawing({ R5: 'FF12', R6: 'J12', R4: 'D4' });
    expect(codeOf(state, move('R6', 'BB13'))).toBe('must-withdraw');
    expect(codeOf(state, red('drop', { unit: 'R4', to: 'FF9' }))).toBe('must-withdraw');
    expect(codeOf(state, move('R6', 'K12'))).toBeUndefined();
  });

  it('§22.1 a unit must take an air lift that gets it further', () => {
    const settings = { captured: ['FF4'], stocks: { red: { airFactors: 2 } } };
    const state = withdrawing({ R5: 'FF4' }, ['air-lift'], settings);
    expect(listed(state, 'move')).toEqual([]);
    expect(seen(after(state, red('air-lift', { unit: 'R5', to: 'H11' }))).deals).toEqual([]);
  });

  it('§22.1 neither faction fights or strikes until the last unit is out', () => {
    const start = withdrawing({ R5: 'FF12', R1: 'K8', B14: 'K7' });
    const state = after(start, move('R5', 'BB14'), red('end-phase'));
    expect(question(state)).toBe('red combat');
    expect(codeOf(state, attack(['R1'], 'K7'))).toBe('peace-deal');
    expect(codeOf(onTo(state, 1, 'blue', 'combat'), attack(['B14'], 'K8', blue))).toBe(
      'peace-deal',
    );
    const out = after(onTo(state, 2, 'red'), move('R5', 'K12'), red('end-phase'), red('pass'));
    expect(codeOf(out, red('end-phase'))).toBe('battles-owed');
  });

  it('§22.1 a unit that cannot move does not hold up the phase', () => {
    const state = withdrawing({ R5: 'FF12', B14: 'FF11', B15: 'FF13' });
    expect(codeOf(state, red('end-phase'))).toBeUndefined();
  });

  it.each(['fortified-position', 'dug-in-infantry'])(
    '§22.1 with %s, a unit must un-fortify, and cannot fortify to stay',
    (rule) => {
      const state = withdrawing({ R5: 'FF12 fortified', R6: 'FF9', R7: 'D9' }, [rule]);
      expect(codeOf(state, red('fortify', { unit: 'R6' }))).toBe('must-withdraw');
      expect(listed(state, 'fortify')).toEqual([red('fortify', { unit: 'R7' })]);
      const marched = after(
        state,
        listed(state, 'move').find(({ unit }) => unit === 'R6'),
      );
      expect(codeOf(marched, red('end-phase'))).toBe('must-withdraw');
      expect(
        codeOf(after(marched, red('unfortify', { unit: 'R5' })), red('end-phase')),
      ).toBeUndefined();
    },
  );

  it('§22.1 a unit cannot stay to rest and recuperate', () => {
    const rules = [...RULES, 'step-loss-by-factors', 'rest-and-recuperation'];
    const start = preparation(rules, { R5: 'FF12 reduced', R6: 'D9 reduced' });
    const state = after(start, ...talks('nuclear-ban', 'a'));
    expect(listed(state, 'recover')).toEqual([red('recover', { unit: 'R6' })]);
  });
});
