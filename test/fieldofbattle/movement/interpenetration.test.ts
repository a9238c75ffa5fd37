import { expect, it } from 'vitest';
import {
  act,
  at,
  ONE_SEGMENT,
  ONE_WON_EVEN,
  pass,
  preview,
  refusal,
  THREE_SEGMENTS,
  TWO_SEGMENTS,
} from '../positions.js';
import {
  advance,
  CAVALRY,
  charge,
  code,
  DISORDERED,
  drill,
  GUNS,
  move,
  nextCard,
  offset,
  place,
  play,
  spent,
  stages,
} from './drill.js';

const BLOCKED = { code: 'blocked', rule: '§4.4' };
const behind = (own, friend, settings?, faces = THREE_SEGMENTS) =>
  drill({ R1: at(36, 40, own), R2: at(36, 36, friend) }, faces, settings);

it('§4.4 a unit passes through a friend only if it gets wholly clear', () => {
  expect(place(play(behind({}, {}), move(5.5))).y).toBe(34.5);
  expect(refusal(behind({}, {}), move(5))).toMatchObject({
    ...BLOCKED,
    details: { by: 'R2', reach: 2.5 },
  });
  expect(stages(behind(DISORDERED, {}, {}, ONE_SEGMENT))).toEqual([37.5]);
});

it('§4.4 a unit interpenetrates, or is interpenetrated, once on a card', () => {
  const units = { R1: at(36, 40), R2: at(36, 36), R3: at(36, 43) };
  const state = play(drill(units, THREE_SEGMENTS), move(8));
  expect(refusal(state, move(-8))).toMatchObject(BLOCKED);
  expect(refusal(state, move(9, 0, 'R3'))).toMatchObject(BLOCKED);
  expect(refusal(state, move(8, 0, 'R2'))).toMatchObject(BLOCKED);
  expect(code(nextCard(state), move(8, 0, 'R2'))).toBeUndefined();
});

it('§4.4 the limit holds across the groups of a card', () => {
  const units = { R1: at(36, 40), R2: at(36, 36), R3: at(36, 43, { command: 'S' }) };
  const first = pass(play(drill(units, THREE_SEGMENTS), move(16)));
  const second = act(first, { type: 'activate', command: 'S' }, TWO_SEGMENTS);
  expect(refusal(second, move(10, 0, 'R3'))).toMatchObject(BLOCKED);
});

it.each([34.5, 34, 28])(
  '§4.4 a second line of friends, at y = %d, would be a second interpenetration',
  (y) => {
    const state = drill({ R1: at(36, 40), R2: at(36, 36), R3: at(36, y) }, THREE_SEGMENTS);
    expect(refusal(state, move(20))).toMatchObject(BLOCKED);
    expect(refusal(state, move(20, 6))).toMatchObject(BLOCKED);
  },
);

it('§4.4 friends that stand side by side are passed together, at an oblique too', () => {
  const state = drill({ R1: at(36, 40), R2: at(33, 36), R3: at(39, 36) }, ONE_SEGMENT);
  expect(place(play(state, move(8)))).toEqual({ x: 36, y: 32 });
  expect(place(play(state, move(8, 3)))).toEqual({ x: 39, y: 32 });
});

it('§4.4 a unit that has interpenetrated makes no immediate melee', () => {
  const units = { R1: at(36, 40, CAVALRY), R2: at(40, 36), B1: spent(36, 30) };
  const state = play(drill(units, ONE_WON_EVEN), charge());
  expect(code(state, { type: 'melee', unit: 'R1', target: 'B1' })).toBe('no-immediate-melee');
});

it.each([0, 17, 133, 302])(
  '§4.4 the units of a line that faces %i move past each other freely',
  (facing) => {
    const { x, y } = offset({ x: 36, y: 24 }, facing, 0, 6);
    const state = drill({ R1: at(36, 24, { facing }), R2: at(x, y, { facing }) }, TWO_SEGMENTS, {
      period: 'spanish-succession',
    });
    expect(preview(state, advance()).distance).toBeCloseTo(8);
    expect(preview(play(state, move(4), move(8, 0, 'R2')), move(8)).distance).toBeCloseTo(8);
  },
);

it.each([
  ['english-civil-war', 'foot', 'gallopers', 'light-guns'],
  ['spanish-succession', 'infantry', 'medium-cavalry', 'light-artillery'],
  ['great-northern-war', 'infantry', 'medium-cavalry', 'light-artillery'],
])('§4.4 §10.0 in the %s horse and foot pass only through guns', (period, foot, horse, guns) => {
  const passes = (own, friend) =>
    !refusal(behind({ type: own }, { type: friend }, { period }), move(10));
  for (const own of [foot, horse]) {
    expect([foot, horse, guns].map((friend) => passes(own, friend))).toEqual([false, false, true]);
  }
});

it.each(['jacobite-rebellion', 'seven-years-war'])(
  '§4.4 §10.0 in the %s a unit passes its own arm and halts with its back to it',
  (period) => {
    expect(stages(behind({}, {}, { period }))).toEqual([34.5]);
    expect(stages(behind(CAVALRY, CAVALRY, { period }))).toEqual([33.5]);
    expect(stages(behind({}, CAVALRY, { period }))).toEqual([38.5]);
    expect(stages(behind({}, GUNS, { period }))).toEqual([32, 24, 16]);
    expect(refusal(behind({}, {}, { period }), move(8))).toMatchObject({
      code: 'blocked',
      rule: '§10.0',
    });
  },
);

it('§4.4 §10.0 Highlanders neither pass nor are passed', () => {
  const [clan, settings] = [{ type: 'highlanders' }, { period: 'jacobite-rebellion' }];
  for (const [own, friend] of [
    [clan, {}],
    [{}, clan],
    [clan, clan],
    [clan, GUNS],
  ]) {
    expect(refusal(behind(own, friend, settings), move(5.5))).toMatchObject(BLOCKED);
  }
});

it('§4.4 §10.0 a Mass does not pass through a Mass', () => {
  const settings = {
    period: 'anglo-sudan-war',
    red: { list: 'mahdists-1890-99' },
    blue: { list: 'britain-1884-85' },
  };
  const mass = { type: 'mahdist-warriors' };
  expect(refusal(behind(mass, mass, settings), move(10))).toMatchObject(BLOCKED);
  expect(code(behind(mass, { type: 'mahdist-riflemen' }, settings), move(10))).toBeUndefined();
});
