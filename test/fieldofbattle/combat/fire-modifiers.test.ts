import { expect, it } from 'vitest';
import { at, position, preview, rectangle, turnCard } from '../positions.js';
import {
  aimed,
  ANGLES,
  fire,
  fireRefusal,
  fireShifts,
  guns,
  shifts,
  shoot,
  slanted,
  town,
  veterans,
} from './fights.js';

const area = (kind, grade, y, depth) => ({
  kind,
  id: kind,
  class: grade,
  outline: rectangle(20, y, 32, depth),
});
const volley = (red = {}, blue = {}, settings = {}) =>
  fireShifts({ R1: veterans(36, 30, red), B1: at(36, 26, blue) }, settings);
const ECW = { period: 'english-civil-war' };

it('§5.15 example: a first volley at a line on a hill 5 inches off is Down 1 in all', () => {
  const shot = aimed({ R1: at(36, 30), B1: at(36, 25) }, { terrain: [area('hill', 2, 19, 6)] });
  expect(shifts(shot)).toEqual({ range: -1, 'first-fire': 1, 'target-uphill': -1 });
  expect(shot).toMatchObject({ shift: -1, die: 'D8', against: 'D6' });
});

it('§5.15 §1.1 the shifts are added up before the die meets its floor', () => {
  const R1 = at(36, 30, { combatDie: 'D8', integrity: 1, status: 'disordered' });
  expect(aimed({ R1, B1: at(36, 25.5, { facing: 0 }) })).toMatchObject({ shift: -1, die: 'D6' });
  expect(aimed({ R1, B1: at(36, 25) })).toMatchObject({ shift: -4, die: 'D4' });
});

it('§5.18 first fire is for formed regular infantry in the open, once', () => {
  const isFirst = (R1, settings) => 'first-fire' in fireShifts({ R1, B1: at(36, 26) }, settings);
  expect(isFirst(at(36, 30))).toBe(true);
  expect(isFirst(at(36, 30, { type: 'light-infantry', formation: 'skirmish' }))).toBe(false);
  expect(isFirst(at(36, 30, { type: 'irregulars' }))).toBe(false);
  expect(isFirst(guns(36, 30))).toBe(false);
  expect(isFirst({ town: 'farm' }, { terrain: [town('farm', 36, 33)] })).toBe(false);
  expect(
    isFirst(at(36, 30, { type: 'light-cavalry', formation: 'dismounted' }), {
      period: 'american-civil-war',
    }),
  ).toBe(false);
  const reloaded = turnCard(
    shoot(position({ R1: at(36, 30), B1: at(36, 26) }), [1, 6]),
    'infantry-fire',
  );
  expect(shifts(preview(reloaded, fire()))).toEqual({});
});

it('§5.18 fire from the flank zone is Up 1 and from the rear zone Up 2, at any angle', () => {
  const firers = [
    [guns(36, 38), 'front', 0],
    [guns(52, 24.5, { facing: 270 }), 'front', 0],
    [guns(52, 23.5, { facing: 270 }), 'flank', 1],
    [guns(39.5, 8, { facing: 180 }), 'flank', 1],
    [guns(38.5, 8, { facing: 180 }), 'rear', 2],
  ];
  for (const degrees of ANGLES) {
    for (const [R1, aspect, shift] of firers) {
      expect(aimed(slanted({ R1, B1: at(36, 24) }, degrees))).toMatchObject({ aspect, shift });
    }
  }
});

it('§5.18 fire in frontal contact is frontal, at any angle', () => {
  for (let degrees = 0; degrees < 90; degrees += 7) {
    expect(fireShifts(slanted({ R1: veterans(36, 30), B1: at(37, 30) }, degrees))).toEqual({
      range: 1,
    });
  }
});

it('§5.18 a square has no flank or rear', () => {
  expect(volley({}, { formation: 'square', facing: 0, at: { x: 36, y: 23 } })).toEqual({});
});

it('§5.18 a target is uphill by the centre of its facing side, even from the foot of the hill', () => {
  expect(volley({}, {}, { terrain: [area('hill', 2, 20, 10)] })).toEqual({ 'target-uphill': -1 });
  expect(volley({}, {}, { terrain: [area('hill', 2, 20, 20)] })).toEqual({});
  expect(volley({}, {}, { terrain: [area('hill', 2, 28, 10)] })).toEqual({});
  expect(volley({}, {}, { terrain: [area('hill', 2, 20, 5.5)] })).toEqual({});
});

it('§5.18 §5.42 a disordered firer is Down 1', () => {
  expect(volley({ status: 'disordered' })).toEqual({ disordered: -1 });
});

it('§5.18 columns, squares and skirmishers in the open fire Down 1', () => {
  for (const formation of ['attack-column', 'square', 'skirmish']) {
    expect(volley({ type: 'light-infantry', formation })).toEqual({
      [`firer-in-${formation}`]: -1,
    });
  }
  expect(
    volley(
      { type: 'light-infantry', formation: 'skirmish' },
      {},
      { terrain: [area('woods', 2, 30, 6)] },
    ),
  ).toEqual({});
  expect(volley({ formation: 'company-column' }, {}, { period: 'franco-prussian-war' })).toEqual({
    range: 1,
  });
});

it('§5.18 the formation of the target counts one way for infantry and another for guns', () => {
  const targets = [
    [{}, 0, 0],
    [{ type: 'light-infantry', formation: 'skirmish' }, -1, -2],
    [{ type: 'medium-artillery' }, -1, -1],
    [{ type: 'medium-artillery', formation: 'limbered' }, 0, 0],
    [{ formation: 'attack-column' }, 0, 1],
    [{ formation: 'march' }, 0, 1],
    [{ formation: 'square' }, 0, 1],
  ];
  for (const [more, infantry, artillery] of targets) {
    const shiftOf = (R1) => aimed({ R1, B1: at(36, 26, more) }).shift;
    expect([shiftOf(veterans(36, 30)), shiftOf(guns(36, 40))]).toEqual([infantry, artillery]);
  }
});

it('§5.18 §5.11 cover goes by the centre of the side that faces the firer', () => {
  const cover = (grade, depth) => volley({}, {}, { terrain: [area('works', grade, 20, depth)] });
  expect([cover(1, 6), cover(2, 6), cover(3, 6), cover(3, 5.5)]).toEqual([
    {},
    { 'cover-2': -1 },
    { 'cover-3': -2 },
    {},
  ]);
  const fromBehind = { R1: veterans(36, 20.5, { facing: 180 }), B1: at(36, 26) };
  expect(fireShifts(fromBehind, { terrain: [area('works', 2, 25.5, 2)] })).toEqual({ rear: 2 });
});

it('§5.17 example: a volley at 2 inches into a Class III town is Down 1, from any side', () => {
  for (const degrees of [0, 90, 180]) {
    const units = { ...slanted({ R1: veterans(36, 29) }, degrees), B1: { town: 'farm' } };
    expect(fireShifts(units, { terrain: [town('farm', 36, 24)] })).toEqual({
      range: 1,
      'cover-3': -2,
    });
  }
});

it('§5.17 a garrison fires Down 1', () => {
  expect(
    fireShifts({ R1: { town: 'farm' }, B1: at(36, 26) }, { terrain: [town('farm', 36, 33)] }),
  ).toEqual({ 'from-town': -1 });
});

it('§5.3 a column of march on a bridge is Up 1 as a target', () => {
  const terrain = [{ kind: 'bridge', id: 'bridge', at: { x: 36, y: 24 } }];
  expect(volley({}, { formation: 'march' }, { terrain })).toEqual({ 'forcing-passage': 1 });
});

it('§5.12 §10.0 skirmishers with repeaters are not Down 1', () => {
  const troopers = (weapon) =>
    volley(
      { type: 'light-cavalry', formation: 'dismounted', weapon },
      {},
      { period: 'american-civil-war' },
    );
  expect([troopers('carbine'), troopers('repeating-carbine')]).toEqual([
    { 'firer-in-skirmish': -1 },
    {},
  ]);
});

it('§10.0 a salvo is Up 1 within 4 inches for shot forward, and pikes forward are Down 1', () => {
  const foot = (more, y = 26) =>
    fireShifts({ R1: at(36, 30, { type: 'foot', ...more }), B1: at(36, y, { type: 'foot' }) }, ECW);
  expect([
    foot({}),
    foot({ type: 'commanded-shot' }),
    foot({ type: 'dragoons', formation: 'dismounted' }),
  ]).toEqual(Array(3).fill({ salvo: 1 }));
  expect(foot({}, 25.5)).toEqual({ range: -1 });
  expect(foot({ formation: 'pike-forward' })).toEqual({ 'firer-in-pike-forward': -1 });
  expect(foot({ status: 'disordered', maneuverDisorder: true })).toEqual({
    salvo: 1,
    disordered: -1,
    'maneuver-disorder': -1,
  });
  expect(
    fireRefusal(
      { R1: at(36, 30, { type: 'commanded-pike' }), B1: at(36, 26, { type: 'foot' }) },
      ECW,
    ),
  ).toBe('cannot-fire');
});

it('§10.0 in the English Civil War only counterbattery fire heeds the formation of its target', () => {
  const type = 'medium-guns';
  expect(volley({ type }, { type }, ECW)).toEqual({ counterbattery: -2 });
  expect(volley({ type }, { type, formation: 'limbered' }, ECW)).toEqual({});
  expect(volley({ type }, { type: 'foot', formation: 'march' }, ECW)).toEqual({});
  expect(volley({ type: 'foot' }, { type }, ECW)).toEqual({ salvo: 1 });
});

it('§10.0 Jacobite highlanders fire Down 1', () => {
  expect(volley({ type: 'highlanders' }, {}, { period: 'jacobite-rebellion' })).toEqual({
    highlanders: -1,
  });
});

it('§10.0 British rifles in close order have the range of muskets', () => {
  const reach = (formation) =>
    fireRefusal(
      { R1: at(36, 30, { type: 'rifles', formation }), B1: at(36, 20) },
      { red: { list: 'britain-1812-15' } },
    );
  expect([reach('line'), reach('skirmish')]).toEqual(['out-of-range', undefined]);
});
