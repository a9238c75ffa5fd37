import { describe, expect, it } from 'vitest';
import { borderRaiders } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import { after, band, BOARD, END, legal, optionsFor, refusalOf, seen } from './positions.js';

const start = orThrow(borderRaiders.setup({}, 1));
const deploy = (unitType, to) => ({ type: 'deploy', unitType, to });
const complaint = (options) => borderRaiders.setup(options, 1).left?.message;

describe('the start', () => {
  it('§1 Karl has ten pieces, with the printed values', () => {
    const rows = Object.values(seen(start).rules.armies.karl).map((row) => Object.values(row));
    expect(rows.map(String)).toEqual(['1,6,2', '1,6,2', '6,3,3', '2,2,4']);
  });

  it('§3 the board has twice what Karl needs, and every other feature', () => {
    const { board, goal } = seen(start).rules;
    const count = (sign) => board.join('').split(sign).length - 1;
    expect(goal).toEqual({ fields: 5, villages: 3, flocks: 2, herds: 2 });
    expect([...'FVSHTG'].map(count)).toEqual([10, 6, 4, 4, 1, 1]);
    for (const sign of 'C^~=:*%+') expect(count(sign)).toBeGreaterThan(1);
  });

  it("§4 Karl's men all start in Castle Grimmigen", () => {
    expect(seen(start).units.map(({ at }) => at)).toEqual(Array(10).fill('P7'));
    expect(borderRaiders.toAct(start)).toEqual(['conrad']);
  });

  it('§4 Conrad puts five men in the town and the rest one to a castle, and §5 Karl starts', () => {
    const types = ['archers', 'archers', 'men-at-arms', 'men-at-arms', 'men-at-arms'];
    const town = after(start, ...types.map((type) => deploy(type, 'B7')));
    expect(refusalOf(town, deploy('leader', 'B7'))).toBe('garrison-full');
    expect(refusalOf(town, deploy('leader', 'C7'))).toBe('not-a-garrison');
    expect(refusalOf(town, deploy('archers', 'J7'))).toBe('not-in-reserve');
    const one = after(town, deploy('leader', 'J7'));
    expect(refusalOf(one, deploy('knights', 'J7'))).toBe('garrison-full');
    const ready = after(one, deploy('knights', 'E3'), deploy('men-at-arms', 'E11'));
    expect(seen(ready)).toMatchObject({ phase: 'movement', toAct: ['karl'], turn: 1 });
    expect(seen(after(ready, END))).toMatchObject({ toAct: ['conrad'], turn: 1 });
    expect(seen(after(ready, END, END))).toMatchObject({ toAct: ['karl'], turn: 2 });
  });

  it('§4 the castles cannot take the men who are owed to the town', () => {
    const armies = { conrad: { 'men-at-arms': { count: 3 } } };
    const sevenMen = orThrow(borderRaiders.setup({ armies }, 1));
    const state = after(sevenMen, deploy('leader', 'J7'), deploy('knights', 'E3'));
    expect(refusalOf(state, deploy('archers', 'E11'))).toBe('town-undermanned');
    expect(new Set(legal(state).map(({ to }) => to))).toEqual(new Set(['B7']));
  });
});

describe('options', () => {
  const redrawn = (row, line) => complaint(optionsFor([], {}, { board: BOARD.with(row, line) }));

  it('names the square at fault in a wrong board', () => {
    expect(redrawn(4, '. . ? . . . . +. +.')).toContain('C5');
    expect(redrawn(4, '. T . . . . . +. +.')).toContain('B5 is a second town');
    expect(redrawn(4, '. . . . . . . +V +.')).toContain('village in H5');
    expect(redrawn(0, 'T . ^ ~ . * % +. +G')).toContain('I3 is a second Castle Grimmigen');
    expect(redrawn(0, '. . ^ ~ . * % +. +.')).toContain('no town');
    expect(complaint({ board: 'T F ^ +G' })).toContain('to the field in B1');
  });

  it('refuses tables that cannot be played', () => {
    expect(complaint({ goal: { herds: 5 } })).toContain('/goal/herds');
    expect(complaint({ figures: { stackLimit: 3 } })).toContain('/figures/menToSack');
    expect(complaint({ armies: { conrad: { archers: { count: 4 } } } })).toContain('take 8 men');
    expect(complaint({ armies: { conrad: { archer: {} } } })).toContain('archers');
  });

  it('refuses impossible positions', () => {
    expect(complaint(optionsFor(['km Z9']))).toContain('/position/units/0/at');
    expect(complaint(optionsFor(['km F1']))).toContain('km may not be in F1');
    expect(complaint(optionsFor(band('cm', 5, 'A3')))).toContain('too many');
    expect(complaint(optionsFor(['km E5'], { moved: ['x'] }))).toContain('/position/moved/0');
  });

  it('lists reconstructed data until an option replaces it', () => {
    const paths = (options) =>
      borderRaiders.provenance(orThrow(borderRaiders.setup(options, 1))).map(({ path }) => path);
    expect(paths({})).toEqual(expect.arrayContaining(['/board', '/armies/conrad/archers']));
    expect(paths(optionsFor([]))).not.toContain('/board');
  });
});
