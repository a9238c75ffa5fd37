import { expect, it } from 'vitest';
import { at, legal, position, rectangle, refusal } from '../positions.js';
import {
  aimed,
  ANGLES,
  fire,
  fireRefusal,
  fireShifts,
  guns,
  horse,
  slanted,
  town,
  veterans,
} from './fights.js';

const hill = (y, depth, level = 1) => ({
  kind: 'hill',
  id: `hill-${y}`,
  class: 2,
  level,
  outline: rectangle(20, y, 32, depth),
});
const woods = (grade, y, depth) => ({
  kind: 'woods',
  id: 'woods',
  class: grade,
  outline: rectangle(20, y, 32, depth),
});
const EARLY = { period: 'spanish-succession' };

it('§5.1 mounted cavalry, limbered guns, columns of march and routers cannot fire', () => {
  const firers = [
    horse(36, 30),
    guns(36, 30, { formation: 'limbered' }),
    at(36, 30, { formation: 'march' }),
    at(36, 30, { status: 'routed' }),
  ];
  for (const R1 of firers) expect(fireRefusal({ R1, B1: at(36, 26) })).toBe('cannot-fire');
  const troopers = (formation) => ({
    R1: at(36, 30, { type: 'light-cavalry', formation }),
    B1: at(36, 26),
  });
  expect(fireRefusal(troopers('line'), { period: 'american-civil-war' })).toBe('cannot-fire');
  expect(fireRefusal(troopers('dismounted'), { period: 'american-civil-war' })).toBeUndefined();
});

it('§5.1 a side fires only its own units, and only at the enemy', () => {
  const state = position({ R1: at(36, 30), R2: at(36, 24), B1: at(42, 26) });
  expect(refusal(state, fire('B1', 'B1')).code).toBe('unknown-unit');
  expect(refusal(state, fire('R1', 'R2')).code).toBe('unknown-target');
});

it('§5.11 range runs from the centre of the front to the nearest point of the target, at any angle', () => {
  for (const degrees of ANGLES) {
    expect(aimed(slanted({ R1: guns(36, 30), B1: at(45, 22) }, degrees)).range).toBe(10);
    expect(fireShifts(slanted({ R1: veterans(36, 30), B1: at(36, 28) }, degrees))).toEqual({
      range: 1,
    });
    expect(fireShifts(slanted({ R1: veterans(36, 30), B1: at(36, 24) }, degrees))).toEqual({
      range: -1,
    });
    expect(fireRefusal(slanted({ R1: at(36, 30), B1: at(36, 23.9) }, degrees))).toBe(
      'out-of-range',
    );
  }
});

it('§5.12 each weapon has its bands, and the end of a band belongs to the nearer', () => {
  const bands = (type, ranges) =>
    ranges.map(
      (range) => fireShifts({ R1: at(36, 44, { type }), B1: at(36, 44 - range) }).range ?? 0,
    );
  expect(bands('infantry', [2, 2.1, 4, 4.1, 6])).toEqual([1, 0, 0, -1, -1]);
  expect(bands('rifles', [1, 8, 8.1, 12])).toEqual([0, 0, -1, -1]);
  for (const weight of ['light', 'heavy']) {
    expect(bands(`${weight}-artillery`, [6, 12, 18, 24, 24.1, 36])).toEqual([2, 1, 0, -1, -2, -2]);
  }
  expect(fireRefusal({ R1: guns(36, 44), B1: at(36, 7.9) })).toBe('out-of-range');
});

it('§5.12 ranges shrink with the scale of the table', () => {
  expect(aimed({ R1: at(36, 30), B1: at(36, 27) }, { scale: 0.5 }).range).toBe(6);
  expect(fireRefusal({ R1: at(36, 30), B1: at(36, 26.9) }, { scale: 0.5 })).toBe('out-of-range');
});

it('§5.11 half of the target must lie within 45 degrees of a front corner, at any angle', () => {
  for (const degrees of ANGLES) {
    for (const side of [-1, 1]) {
      const units = (aside) =>
        slanted({ R1: guns(36, 30), B1: at(36 + side * aside, 20) }, degrees);
      expect(fireRefusal(units(11.5))).toBeUndefined();
      expect(fireRefusal(units(11.8))).toBe('out-of-arc');
    }
  }
  expect(fireRefusal({ R1: at(36, 30), B1: at(36, 34, { facing: 0 }) })).toBe('out-of-arc');
});

it('§5.11 an enemy at a front corner may be fired at, at the shortest range, whatever the arc', () => {
  for (const degrees of ANGLES) {
    const state = position(slanted({ R1: at(36, 30), B1: at(42, 30) }, degrees));
    expect(legal(state, 'fire')).toHaveLength(1);
    expect(aimed(slanted({ R1: at(36, 30), B1: at(42, 30) }, degrees))).toMatchObject({
      range: 0,
      aspect: 'front',
    });
  }
});

it('§5.11 an enemy on a flank is not in frontal contact, and is out of the arc', () => {
  const units = { R1: at(36, 30), B1: at(39, 30.75, { facing: 270 }) };
  for (const degrees of ANGLES) expect(fireRefusal(slanted(units, degrees))).toBe('out-of-arc');
  expect(fireRefusal(units, EARLY)).toBe('out-of-arc');
});

it('§5.11 friends and enemies block sight, unless half of the target shows', () => {
  for (const screen of ['R2', 'B2']) {
    const units = (x) => ({ R1: guns(36, 40), B1: at(36, 20), [screen]: at(x, 30) });
    expect(fireRefusal(units(36))).toBe('out-of-sight');
    expect(fireRefusal(units(38.8))).toBe('out-of-sight');
    expect(fireRefusal(units(39.2))).toBeUndefined();
  }
});

it('§5.11 no line of sight runs through the join between two units or two town sections', () => {
  const units = (gap) => ({
    R1: guns(36, 40),
    R2: at(33 - gap, 30),
    R3: at(39 + gap, 30),
    B1: at(36, 20),
  });
  for (const degrees of ANGLES)
    expect(fireRefusal(slanted(units(0), degrees), EARLY)).toBe('out-of-sight');
  expect(fireRefusal(units(0.25), EARLY)).toBeUndefined();
  const terrain = [town('west', 33, 30), town('east', 39, 30)];
  expect(fireRefusal({ R1: guns(36, 40), B1: at(36, 20) }, { ...EARLY, terrain })).toBe(
    'out-of-sight',
  );
});

it('§5.11 a hill blocks sight across it, even for a unit that touches its foot', () => {
  const terrain = [hill(26, 6)];
  expect(fireRefusal({ R1: guns(36, 40), B1: at(36, 20) }, { terrain })).toBe('out-of-sight');
  expect(fireRefusal({ R1: guns(36, 32), B1: at(36, 20) }, { terrain })).toBe('out-of-sight');
  expect(fireRefusal({ R1: guns(36, 40), B1: at(36, 26) }, { terrain })).toBe('out-of-sight');
  expect(fireRefusal({ R1: guns(36, 28), B1: at(36, 20) }, { terrain })).toBeUndefined();
});

it('§5.11 example, corrected: guns on a hill fire over a unit that is 8 inches or more from the target', () => {
  const terrain = [hill(40, 6)];
  const units = (y) => ({ R1: guns(36, 40), R2: at(36, 32), B1: horse(36, y) });
  expect([23, 24, 24.5].map((y) => fireRefusal(units(y), { terrain }))).toEqual([
    undefined,
    undefined,
    'out-of-sight',
  ]);
  expect(fireRefusal(units(23))).toBe('out-of-sight');
});

it('§5.11 overhead fire needs the guns or the target above the unit between, and is for guns only', () => {
  const units = { R1: guns(36, 40), R2: at(36, 32), B1: at(36, 23) };
  expect(fireRefusal(units, { terrain: [hill(17, 6)] })).toBeUndefined();
  expect(fireRefusal(units, { terrain: [hill(30, 16)] })).toBe('out-of-sight');
  const rifles = { R1: at(36, 40, { type: 'rifles' }), R2: at(36, 38), B1: at(36, 29) };
  expect(fireRefusal(rifles, { terrain: [hill(40, 6)] })).toBe('out-of-sight');
});

it('§5.13 fire in or through woods reaches 6, 4 or 2 inches by their class', () => {
  for (const [grade, reach] of [
    [1, 6],
    [2, 4],
    [3, 2],
  ]) {
    const units = (range) => ({ R1: at(36, 30, { type: 'rifles' }), B1: at(36, 30 - range) });
    for (const terrain of [[woods(grade, 10, 30)], [woods(grade, 28.5, 1)]]) {
      expect(fireRefusal(units(reach), { terrain })).toBeUndefined();
      expect(fireRefusal(units(reach + 0.25), { terrain })).toBe('out-of-sight');
    }
  }
});

it('§5.13 a unit on the edge of woods fires out without penalty, and may be fired at', () => {
  const units = { R1: veterans(36, 30, { type: 'rifles' }), B1: at(36, 22) };
  expect(fireShifts(units, { terrain: [woods(3, 30, 6)] })).toEqual({});
  expect(fireShifts(units, { terrain: [woods(3, 16, 6)] })).toEqual({ 'cover-3': -2 });
});

it('§5.17 a garrison fires all round from its border, and is fired at to its border', () => {
  const terrain = [town('farm', 36, 24)];
  for (const degrees of [0, 90, 180, 270]) {
    const { B1 } = slanted({ B1: at(36, 17) }, degrees);
    expect(aimed({ R1: { town: 'farm' }, B1 }, { terrain }).range).toBe(4);
    const { R1 } = slanted({ R1: at(36, 31) }, degrees);
    expect(aimed({ R1, B1: { town: 'farm' } }, { terrain }).range).toBe(4);
  }
});

it('§5.17 a garrison fires from another point of its border when the nearest is masked', () => {
  const units = { R1: { town: 'farm', type: 'rifles' }, R2: guns(36, 17.5), B1: at(36, 13) };
  const terrain = [town('farm', 36, 24)];
  expect(aimed(units, { terrain }).range).toBe(8);
  expect(fireRefusal({ ...units, R2: at(36, 18, { formation: 'line' }) }, { terrain })).toBe(
    'out-of-sight',
  );
});

it('§5.17 the next section is at the shortest range, and no fire goes through a section', () => {
  const terrain = [town('south', 36, 30), town('middle', 36, 24), town('north', 36, 18)];
  const R1 = { town: 'south', type: 'rifles' };
  expect(aimed({ R1, B1: { town: 'middle' } }, { terrain }).range).toBe(0);
  expect(fireRefusal({ R1, B1: { town: 'north' } }, { terrain })).toBe('out-of-sight');
  expect(fireRefusal({ R1: guns(36, 40), B1: at(36, 10) }, { terrain })).toBe('out-of-sight');
});

it('§5.11 a square fires all round, from its nearest side', () => {
  const R1 = at(36, 22.5, { formation: 'square' });
  for (const degrees of [0, 90, 180, 270]) {
    expect(aimed({ R1, ...slanted({ B1: at(36, 18.5) }, degrees) }).range).toBe(4);
  }
  expect(aimed({ R1, B1: at(41.5, 22, { facing: 270 }) }).range).toBe(4);
});

it('§10.0 early infantry fire straight ahead, at any part of a target, and guns keep their arc', () => {
  const periods = {
    'english-civil-war': 'commanded-shot',
    'spanish-succession': 'infantry',
    'great-northern-war': 'infantry',
  };
  for (const [period, type] of Object.entries(periods)) {
    const width = type === 'infantry' ? 6 : 5;
    for (const degrees of ANGLES) {
      const units = (aside) =>
        slanted({ R1: at(36, 30, { type }), B1: at(36 + aside, 26, { type }) }, degrees);
      expect(fireRefusal(units(width - 0.1), { period })).toBeUndefined();
      expect(fireRefusal(units(width + 0.1), { period })).toBe('out-of-arc');
    }
  }
  expect(fireRefusal({ R1: guns(36, 30), B1: at(50, 20) }, EARLY)).toBeUndefined();
  expect(fireRefusal({ R1: guns(36, 30), B1: at(53, 20) }, EARLY)).toBe('out-of-arc');
});
