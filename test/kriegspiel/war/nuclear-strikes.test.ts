import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  blue,
  chanceOf,
  codeOf,
  combat,
  launch,
  listed,
  onTo,
  placeOf,
  position,
  preparation,
  question,
  red,
  rolling,
  seen,
  stocksOf,
  strike,
  tactics,
} from './positions.js';

const NUCLEAR = ['replacement-factors', 'nuclear-weapons'];
const mark = (hex) => red('mark', { hex });
const aim = (hex) => red('aim', { hex });
const isHit = (state) => placeOf(state, 'B1') === 'eliminated';

describe('a strike', () => {
  it('§19 comes first in the combat phase, and there may be several', () => {
    const start = combat(NUCLEAR, { R5: 'D9', B14: 'D10' });
    expect(codeOf(start, attack(['R5'], 'D10'))).toBe('wrong-phase');
    expect(question(after(start, ...strike('rocket', 'G9', 'G8', 'G7')))).toBe('red strikes');
    expect(codeOf(after(start, red('pass')), red('launch', { weapon: 'rocket' }))).toBe(
      'wrong-phase',
    );
  });

  it('§19 needs a weapon in the reserve', () => {
    const state = combat(NUCLEAR, {}, { stocks: { red: { icbm: 0 } } });
    expect(codeOf(state, red('launch', { weapon: 'icbm' }))).toBe('cannot-afford');
  });

  it('§19 a rocket reaches 10 hexes from its site, and an ICBM the whole map', () => {
    const start = combat(NUCLEAR, {});
    const rocket = after(start, ...launch('rocket'));
    expect(codeOf(rocket, mark('FF13'))).toBeUndefined();
    expect(codeOf(rocket, mark('GG12'))).toBe('out-of-range');
    expect(listed(after(start, ...launch('icbm')), 'mark')).toContainEqual(mark('JJ1'));
  });

  it('§19 a decoy may be out of range, but the real target may not', () => {
    const state = after(combat(NUCLEAR, {}), ...launch('rocket', 'FF13', 'GG12', 'EE13'));
    expect(listed(state, 'aim')).toEqual([aim('FF13'), aim('EE13')]);
  });

  it('§19 the three markers are in different hexes, no more than 3 from one another', () => {
    const state = after(combat(NUCLEAR, {}), ...launch('rocket', 'D9', 'D11'));
    const codes = ['D7', 'D8', 'D9', 'D12', 'D13'].map((hex) => codeOf(state, mark(hex)));
    expect(codes).toEqual([
      'markers-apart',
      undefined,
      'markers-apart',
      undefined,
      'markers-apart',
    ]);
    expect(codeOf(state, aim('D9'))).toBe('markers-first');
  });

  it.each([
    ['D9', 'D9'],
    ['D10', 'eliminated'],
  ])(
    '§19 fails only if the defender turns the real marker, and uses up the weapon (%s)',
    (hex, place) => {
      const marked = after(
        combat(NUCLEAR, { B1: 'D9', B2: 'D10' }),
        ...launch('rocket', 'D9', 'D10', 'D11'),
      );
      const state = after(marked, aim('D9'), blue('intercept', { hex }));
      expect([placeOf(state, 'B1'), placeOf(state, 'B2')]).toEqual([place, 'D10']);
      expect(stocksOf(state).rocket).toBe(4);
    },
  );

  it('§19 an ICBM also strikes two adjacent hexes that the attacker picks, friends and all', () => {
    const start = combat(NUCLEAR, { B1: 'FF12', B2: 'FF13', B3: 'EE12', R5: 'FF11' });
    const hit = after(
      start,
      ...strike('icbm', 'FF12', 'FF13', 'FF14'),
      red('spread', { hex: 'FF13' }),
    );
    expect(codeOf(hit, red('spread', { hex: 'FF13' }))).toBe('not-a-choice');
    expect(codeOf(hit, red('spread', { hex: 'FF14' }))).toBe('not-a-choice');
    const state = after(hit, red('spread', { hex: 'FF11' }));
    expect(seen(state).units.map(({ id }) => id)).toEqual(['B3']);
    expect(seen(state).strikes).toHaveLength(3);
  });

  it('§19 spares no step, no fortified position and no logistic unit', () => {
    const rules = [...NUCLEAR, 'step-loss-by-factors', 'fortified-position', 'logistic-units'];
    const start = combat(rules, { B1: 'D9', B14: 'D9 fortified' }, { logistics: ['blue D9'] });
    const state = after(start, ...strike('rocket', 'D9', 'D10', 'D11'));
    expect(seen(state)).toMatchObject({ units: [], logistics: [] });
  });

  it('§19 a unit whose only enemy has been struck owes no battle', () => {
    const start = combat(NUCLEAR, { R5: 'D8', B1: 'D9' });
    const state = after(start, ...strike('rocket', 'D9', 'D10', 'D11'), red('pass'));
    expect(codeOf(state, red('end-phase'))).toBeUndefined();
  });

  it('§19 no advance enters the hex', () => {
    const state = after(
      combat(NUCLEAR, { R1: 'D9', B14: 'D10' }),
      ...strike('rocket', 'D11', 'D12', 'D13'),
      red('pass'),
      attack(['R1'], 'D10'),
      ...tactics('escalating-assault', 'standfast'),
    );
    expect(codeOf(state, red('advance', { unit: 'R1', to: 'D11' }))).toBe('struck');
  });

  it("§19 the hex is closed until the end of the defender's movement phase", () => {
    const hit = after(combat(NUCLEAR, { B1: 'D10' }), ...strike('rocket', 'D9', 'D10', 'D11'));
    const state = onTo(hit, 1, 'blue');
    expect(codeOf(state, blue('move', { unit: 'B1', to: 'D9' }))).toBe('struck');
    expect(seen(after(state, blue('end-phase'))).strikes).toEqual([]);
  });
});

describe('alternative ABM', () => {
  const ABM = [...NUCLEAR, 'alternative-abm'];
  const spend = (points) => blue('spend-abm', { points });
  const aimed = () =>
    after(
      combat(ABM, { B1: 'D9' }, { stocks: { blue: { abmPoints: 20 } } }),
      ...launch('rocket'),
      aim('D9'),
    );

  it('§19.2 four points come in each turn in which the faction controls its capital', () => {
    expect(stocksOf(onTo(preparation(ABM, {}), 2, 'red')).abmPoints).toBe(8);
    const lost = { control: { blue: ['D4'] }, stocks: { red: { abmPoints: 5 } } };
    expect(stocksOf(preparation(ABM, {}, lost)).abmPoints).toBe(5);
  });

  it('§19.2 the defender knows the target, and spends any of its points, win or lose', () => {
    const state = aimed();
    expect(seen(state, 'blue').decision).toMatchObject({ kind: 'open-strike', target: 'D9' });
    expect(codeOf(state, spend(21))).toBe('cannot-afford');
    const ends = [3, 4].map((face) => rolling(state, spend(7), face));
    expect(ends.map(isHit)).toEqual([false, true]);
    expect(ends.map((end) => stocksOf(end, 'blue').abmPoints)).toEqual([13, 13]);
  });

  it.each([
    [0, 3, 5],
    [4, 6, 4],
    [7, 9, 3],
    [10, 12, 2],
    [13, 20, 1],
  ])(
    '§19.2 Table 8: against %i to %i points a strike succeeds %i times in 6',
    (least, most, faces) => {
      const state = aimed();
      for (const points of [least, most]) {
        expect(chanceOf(state, spend(points), isHit)).toBeCloseTo(faces / 6, 12);
      }
    },
  );
});

describe('solitaire ABM', () => {
  it('§29 a strike fails on a 5 or a 6, and the defender is not asked', () => {
    const state = after(combat([...NUCLEAR, 'solitaire-abm'], { B1: 'D9' }), ...launch('rocket'));
    const hits = [1, 2, 3, 4, 5, 6].map((face) => isHit(rolling(state, aim('D9'), face)));
    expect(hits).toEqual([true, true, true, true, false, false]);
    expect(codeOf(state, aim('GG12'))).toBe('out-of-range');
  });
});

it("§19 a faction's own markers outlast its movement phase, where it has two halves in a row", () => {
  const strikes = [
    { hex: 'D9', by: 'red' },
    { hex: 'D10', by: 'blue' },
  ];
  const state = after(position(NUCLEAR, {}, { strikes }), red('end-phase'));
  expect(seen(state).strikes).toEqual([{ hex: 'D9', by: 'red' }]);
});
