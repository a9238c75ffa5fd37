import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  blue,
  codeOf,
  combat,
  game,
  isValidChoice,
  listed,
  onTo,
  placeOf,
  position,
  previewOf,
  question,
  red,
  seen,
  selectionOf,
  tactics,
  unitOf,
} from './positions.js';

const FORT = ['fortified-position'];
const DUG_IN = ['dug-in-infantry'];
const fortify = (unit) => red('fortify', { unit });
const unfortify = (unit) => red('unfortify', { unit });
const move = (unit, to, faction = red) => faction('move', { unit, to });

describe.each([
  ['§18.1', FORT],
  ['§18.2', DUG_IN],
])('%s', (_, rules) => {
  it('§18 a unit fortifies only if it has not moved, and is out of enemy ZOC', () => {
    const start = position(rules, { R5: 'D9', R6: 'FF12', R7: 'G9', B14: 'FF13' });
    const state = after(start, move('R7', 'G8'));
    expect(listed(state, 'fortify')).toEqual([fortify('R5')]);
    expect(codeOf(state, fortify('R6'))).toBe('enemy-zoc');
    expect(codeOf(state, fortify('R7'))).toBe('already-moved');
  });

  it('§18 a fortified unit cannot move, nor can it in the turn in which it un-fortifies', () => {
    const state = position(rules, { R5: 'D9 fortified' });
    expect(codeOf(state, move('R5', 'D10'))).toBe('fortified');
    const freed = after(state, unfortify('R5'));
    expect(codeOf(freed, move('R5', 'D10'))).toBe('already-moved');
    expect(codeOf(onTo(freed, 2, 'red'), move('R5', 'D10'))).toBeUndefined();
  });

  it('§18 a unit cannot un-fortify in an enemy ZOC', () => {
    const state = position(rules, { R5: 'D9 fortified', B14: 'D10' });
    expect(codeOf(state, unfortify('R5'))).toBe('enemy-zoc');
  });

  it('§18 a unit may start the game fortified', () => {
    const start = game({ optionalRules: selectionOf(rules) });
    const state = after(start, red('deploy', { unit: 'R5', to: 'D9' }), fortify('R5'));
    expect(seen(state, 'red').units).toMatchObject([{ id: 'R5', fortified: true }]);
  });
});

describe('fortified positions', () => {
  const garrisoned = { R1: 'FF11', R2: 'GG11', B14: 'FF12 fortified', B9: 'FF12' };

  it('§18 the two rules exclude each other', () => {
    expect(isValidChoice(...FORT, ...DUG_IN)).toBe(false);
  });

  it('§18.1 any ground unit can become a position, which does not count for stacking', () => {
    const start = position(FORT, { R1: 'D9', R5: 'D10', R6: 'D8' });
    const state = after(start, fortify('R1'), move('R5', 'D9'));
    expect(placeOf(state, 'R5')).toBe('D9');
    expect(codeOf(state, move('R6', 'D9'))).toBe('stacking');
    expect(codeOf(onTo(state, 2, 'red'), unfortify('R1'))).toBe('stacking');
  });

  it('§18.1 with §26.2, two units may occupy a position', () => {
    const units = { R1: 'D9 fortified', R5: 'D9', R6: 'D8', R7: 'D10' };
    const state = after(position([...FORT, 'stacking'], units), move('R6', 'D9'));
    expect(codeOf(state, move('R7', 'D9'))).toBe('stacking');
  });

  it('§18.1 a position doubles its garrison, and adds nothing of its own', () => {
    expect(previewOf(combat(FORT, garrisoned), attack(['R1', 'R2'], 'FF12'))).toMatchObject({
      defenders: [{ unit: 'B9', cf: 6, multiplier: 2 }],
      defence: 12,
    });
  });

  it('§18.1 a garrison attacks with its plain factor, and a position not at all', () => {
    const state = combat(FORT, { R1: 'D9 fortified', R5: 'D9', B14: 'D10' });
    expect(listed(state, 'attack')).toEqual([attack(['R5'], 'D10')]);
    expect(previewOf(state, attack(['R5'], 'D10')).attack).toBe(4);
  });

  it('§18.1 a unit that moves next to an empty position un-fortifies it, and must fight it', () => {
    const start = position(FORT, { R1: 'FF9', B14: 'FF12 fortified' });
    const state = after(start, move('R1', 'FF11'), red('end-phase'));
    expect(unitOf(state, 'B14').fortified).toBe(false);
    expect(codeOf(state, red('end-phase'))).toBe('battles-owed');
    expect(previewOf(state, attack(['R1'], 'FF12')).defence).toBe(3);
  });

  it('§18.1 an empty position stops even armour that could break through', () => {
    const units = { R1: 'FF10', B14: 'FF12 fortified' };
    const state = position([...FORT, 'armoured-breakthrough'], units);
    const past = red('move', { unit: 'R1', to: 'EE12', path: ['FF11', 'EE12'] });
    expect(codeOf(state, past)).toBe('enemy-zoc');
  });

  describe('once the garrison has been driven out', () => {
    const driven = () =>
      after(
        combat(FORT, garrisoned),
        attack(['R1', 'R2'], 'FF12'),
        ...tactics('blitzkrieg', 'fighting-retreat'),
        red('force-retreat'),
        red('retreat', { unit: 'B9', to: 'FF14' }),
      );

    it('§18.1 the position stays, and an advance ignores its ZOC but cannot enter it', () => {
      const state = driven();
      expect(codeOf(state, red('advance', { unit: 'R1', to: 'FF12' }))).toBe('enemy-occupied');
      const past = red('advance', { unit: 'R1', to: 'EE13', path: ['EE12', 'EE13'] });
      expect(unitOf(after(state, past), 'B14')).toMatchObject({ at: 'FF12', fortified: true });
    });

    it('§18.1 a new garrison must fight the attackers next to it', () => {
      const manned = after(onTo(driven(), 1, 'blue'), move('B9', 'FF12', blue), blue('end-phase'));
      expect(codeOf(manned, blue('end-phase'))).toBe('battles-owed');
    });

    it('§18.1 left empty, it is un-fortified as the attackers start their turn, and holds them', () => {
      const state = onTo(driven(), 2, 'red');
      expect(unitOf(state, 'B14').fortified).toBe(false);
      expect(listed(state, 'move')).toEqual([]);
    });
  });
});

describe('dug-in infantry', () => {
  it('§18.2 only infantry digs in', () => {
    expect(codeOf(position(DUG_IN, { R1: 'D9' }), fortify('R1'))).toBe('wrong-type');
  });

  it('§18.2 red may have four units dug in, and blue two', () => {
    const reds = {
      R5: 'D7 fortified',
      R6: 'D8 fortified',
      R7: 'D9 fortified',
      R12: 'D10',
      R13: 'D11',
    };
    const blues = { B14: 'FF10 fortified', B15: 'FF11', B16: 'FF12' };
    const state = after(position(DUG_IN, { ...reds, ...blues }), fortify('R12'));
    expect(codeOf(state, fortify('R13'))).toBe('too-many-dug-in');
    const later = after(onTo(state, 1, 'blue'), blue('fortify', { unit: 'B15' }));
    expect(codeOf(later, blue('fortify', { unit: 'B16' }))).toBe('too-many-dug-in');
  });

  it('§18.2 a dug-in unit counts as two for stacking', () => {
    const units = { R5: 'D9 fortified', R6: 'D8', R7: 'G9', R12: 'G9' };
    const state = position([...DUG_IN, 'stacking'], units);
    const through = red('move', { unit: 'R6', to: 'D10', path: ['D9', 'D10'] });
    expect(codeOf(state, through)).toBe('stacking');
    expect(codeOf(state, fortify('R7'))).toBe('stacking');
  });

  it('§18.2 its ZOC stops armour that could break through', () => {
    const past = red('move', { unit: 'R1', to: 'EE12', path: ['FF11', 'EE12'] });
    const rules = [...DUG_IN, 'armoured-breakthrough'];
    expect(codeOf(position(rules, { R1: 'FF10', B14: 'FF12' }), past)).toBeUndefined();
    expect(codeOf(position(rules, { R1: 'FF10', B14: 'FF12 fortified' }), past)).toBe('enemy-zoc');
  });

  it('§18.2 it defends at double its factor, and attacks with its plain one', () => {
    const state = combat(DUG_IN, { R5: 'FF11 fortified', B14: 'FF12 fortified' });
    expect(previewOf(state, attack(['R5'], 'FF12'))).toMatchObject({ attack: 4, defence: 6 });
  });

  it('§18.2 terrain multiplies its defence again', () => {
    const state = combat([...DUG_IN, 'terrain-effects'], { R5: 'FF15', B14: 'FF16 fortified' });
    expect(previewOf(state, attack(['R5'], 'FF16')).defence).toBe(12);
  });

  it('§18.2 it takes casualties at its plain factor', () => {
    const rules = [...DUG_IN, 'new-crt'];
    const state = after(
      combat(rules, { R1: 'FF11', R5: 'GG11', B14: 'FF12 fortified' }),
      attack(['R1', 'R5'], 'FF12'),
      ...tactics('engage-and-hold', 'standfast'),
      red('lose', { unit: 'R1' }),
    );
    expect([placeOf(state, 'B14'), question(state)]).toEqual(['eliminated', 'red combat']);
  });

  it('§18.2 it never retreats, and an advance may pass through its ZOC', () => {
    const state = after(
      combat(DUG_IN, { R1: 'FF11', B14: 'FF12 fortified' }),
      attack(['R1'], 'FF12'),
      ...tactics('blitzkrieg', 'fighting-retreat'),
    );
    expect(question(state)).toBe('red advance');
    const past = red('advance', { unit: 'R1', to: 'FF13', path: ['EE12', 'EE13', 'FF13'] });
    expect(placeOf(after(state, past), 'B14')).toBe('FF12');
  });
});
