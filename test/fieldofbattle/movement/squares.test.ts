import { expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  decision,
  legal,
  officer,
  ONE_SEGMENT,
  pass,
  preview,
  step,
  TWO_SEGMENTS,
  unit,
  view,
} from '../positions.js';
import {
  belt,
  CAVALRY,
  code,
  drill,
  expectNear,
  fence,
  GUNS,
  move,
  offset,
  place,
  play,
  river,
  spent,
  TWO_WON_EVEN,
} from './drill.js';

/** Four lines round the square from (33, 27) to (39, 33), which face outward. */
const RING = {
  R1: at(36, 25.5),
  R2: at(40.5, 30, { facing: 90 }),
  R3: at(36, 34.5, { facing: 180 }),
  R4: at(31.5, 30, { facing: 270 }),
};
const ZULULAND = { period: 'anglo-zulu-war' };
const FORM_SQUARE = { type: 'form-square', unit: 'R1' };
const shift = (bearing, more = {}) => ({ type: 'move-square', unit: 'R1', bearing, ...more });

function squared(units = {}, settings = {}, faces = TWO_SEGMENTS) {
  const state = drill({ ...RING, ...units }, faces, { ...ZULULAND, ...settings });
  return view(state).squares.length > 0 ? state : act(state, FORM_SQUARE);
}

it('§10.0 a closed ring of units that face outward may be declared a square', () => {
  const open = drill({ ...RING, R1: at(36, 23.5) }, ONE_SEGMENT, ZULULAND);
  expect(code(open, FORM_SQUARE)).toBe('not-a-square');
  expect(code(open, shift(0))).toBe('not-a-square');
  const { events } = step(play(open, move(-2)), FORM_SQUARE);
  expect(events).toContainEqual({ type: 'square-formed', units: ['R1', 'R2', 'R3', 'R4'] });
});

it('§10.0 only imperial armies form such squares, and not of mounted cavalry or facing inward', () => {
  expect(code(drill(RING, ONE_SEGMENT), FORM_SQUARE)).toBe('not-a-square');
  for (const R1 of [at(36, 24.5, CAVALRY), at(36, 27, { facing: 180 })]) {
    expect(code(drill({ ...RING, R1 }, ONE_SEGMENT, ZULULAND), FORM_SQUARE)).toBe('not-a-square');
  }
});

it.each([0, 90, 225])(
  '§10.0 a square of foot moves 2" a segment on a bearing of %i, and stays a square',
  (bearing) => {
    const state = play(squared(), shift(bearing), shift(bearing));
    for (const [id, side] of Object.entries(RING)) {
      const { x, y } = offset(side.at, bearing, 4);
      expectNear(place(state, id), x, y);
    }
    expect(view(state).squares).toHaveLength(1);
    expect(code(state, shift(bearing))).toBe('no-segments');
    expect(code(squared(), shift(bearing, { distance: 2.1 }))).toBe('too-far');
  },
);

it('§10.0 a square with guns in it does not move', () => {
  const guns = { R1: at(34.5, 24, GUNS), R5: at(37.5, 24, GUNS) };
  expect(code(squared(guns), shift(0))).toBe('not-a-square');
});

it('§10.0 a unit that moves by itself breaks up the square', () => {
  expect(view(play(squared(), move(1))).squares).toEqual([]);
});

it('§10.0 §4.22 a square is halved by Class III ground on any bearing', () => {
  const state = play(squared({}, { terrain: [belt('rough', 3, 10, 46)] }), shift(45));
  const { x, y } = offset(RING.R1.at, 45, 1);
  expectNear(place(state), x, y);
});

it('§10.0 §4.24 the side of a square that goes into a Class III river is disordered', () => {
  const state = play(squared({}, { terrain: [river(3)] }), shift(180), shift(180));
  expect(['R1', 'R3'].map((id) => unit(state, id).status)).toEqual(['ordered', 'disordered']);
});

it('§10.0 §3.2 a square that moves against cavalry stops there, and they may evade', () => {
  const state = play(squared({ B1: spent(36, 24.5, CAVALRY) }), shift(0));
  expect(decision(state)).toBe('evasion');
  expect(code(pass(state), shift(180))).toBe('no-segments');
});

const fireAt = (target, after?, id = 'B1') => ({
  type: 'fire',
  unit: id,
  target,
  ...(after !== undefined && { after }),
});
const places = (state) => Object.keys(RING).map((id) => place(state, id));
const ringAfter = (north) => Object.values(RING).map(({ at: { x, y } }) => ({ x, y: y - north }));

/** The square sets off north, toward a line that is 4" from its front. */
const underFire = (units = {}, settings = {}) =>
  act(squared({ B1: at(36, 21.5), ...units }, settings), shift(0));

it('§3.1 §10.0 a square that moves may be fired at before it starts, on its way or where it ends', () => {
  const state = underFire();
  expect(view(state, 'blue').decision).toMatchObject({ sides: Object.keys(RING), firers: ['B1'] });
  expect(places(state)).toEqual(ringAfter(0));
  expect([0, 0.5, 2].map((after) => preview(state, fireAt('R1', after)).range)).toEqual([
    4, 3.5, 2,
  ]);
  expect(code(state, fireAt('R1', 2.5))).toBe('not-on-the-way');
  expect(places(pass(state))).toEqual(ringAfter(2));
});

it('§3.1 §10.0 all the sides of a square have come as far as the one that is fired at', () => {
  const state = act(underFire({ B2: at(46, 30, { facing: 270 }) }), fireAt('R1', 1), [1, 6]);
  expect(places(state)).toEqual(ringAfter(1));
  expect(code(state, fireAt('R2', 0.5, 'B2'))).toBe('not-on-the-way');
  expect(legal(state, 'fire')).toContainEqual({ player: 'blue', ...fireAt('R2', 2, 'B2') });
  expect(places(act(state, fireAt('R2', 1.5, 'B2'), [1, 6]))).toEqual(ringAfter(2));
});

it('§3.1 §10.0 a square that moves out of range may be fired at before it gets there', () => {
  const reach = view(squared()).rules.weapons[unit(squared(), 'R1').weapon].bands.at(-1).upTo;
  const state = act(squared({ B1: at(36, 26.5 - reach) }), shift(180));
  expect(code(state, fireAt('R1', 2))).toBe('out-of-range');
  expect(code(state, fireAt('R1', 1))).toBeUndefined();
});

it('§5.11 §10.0 the sides of a moving square screen each other all the way, and no other unit is a target', () => {
  const state = underFire({ R5: at(46, 26) });
  expect(code(state, fireAt('R3', 2))).toBe('out-of-sight');
  expect(code(state, fireAt('R5'))).toBe('passive-target');
  const fromBehind = act(squared({ B1: at(36, 39, { facing: 0 }) }), shift(0));
  expect(code(fromBehind, fireAt('R3', 2))).toBeUndefined();
});

it('§3.1 §10.0 a side that fire only disorders keeps its place in the moving square', () => {
  const state = act(underFire(), fireAt('R1', 1), [4, 2]);
  expect(unit(state, 'R1').status).toBe('disordered');
  expect(places(state)).toEqual(ringAfter(2));
  expect(view(state).squares).toHaveLength(1);
});

it('§3.1 §10.0 a side that is destroyed on the way breaks the square, and the others may still be fired at', () => {
  const units = { R1: { ...RING.R1, integrity: 1 }, B2: at(46, 30, { facing: 270 }) };
  const state = act(underFire(units), fireAt('R1', 1), [5, 1]);
  expect(view(state).squares).toEqual([]);
  expect(fieldOfBattle.violations(state)).toEqual([]);
  expect(code(state, fireAt('R1', 2, 'B2'))).toBe('passive-target');
  const after = act(state, fireAt('R2', 1, 'B2'), [1, 6]);
  expect(places(after).slice(1)).toEqual(ringAfter(2).slice(1));
});

it('§3.1 §4.52 the rest of a square stops short of a side that has routed into its way', () => {
  const state = act(squared({ B1: at(36, 39, { facing: 0 }) }), shift(0));
  const after = act(state, fireAt('R3', 0), [10, 1]);
  expect(unit(after, 'R3')).toMatchObject({ status: 'routed', at: { y: 23 } });
  expect(fieldOfBattle.violations(after)).toEqual([]);
  const gained = 25.5 - place(after).y;
  expect(gained).toBeCloseTo(1, 1);
  expect(['R2', 'R4'].map((id) => 30 - place(after, id).y)).toEqual([gained, gained]);
});

/** Blue's officer stands at a point, and his troops are far away. */
const officerAt = (x, y) => ({ blue: { officers: { B: { at: { x, y } } } } });

it('§7.1 §10.0 an officer whom a moving square meets falls on a 1 or 2, and else rides clear', () => {
  const state = squared({}, officerAt(36, 23.5));
  expect(officer(act(state, shift(0), [2]), 'B').lost).toBe(true);
  expect(officer(act(state, shift(0), [3]), 'B')).toMatchObject({
    lost: false,
    at: { x: 36, y: 20.5 },
  });
  expect(step(state, shift(0, { distance: 1 })).rolls).toEqual([]);
});

it('§7.1 §10.0 an officer whom two sides of a square meet tests once', () => {
  expect(step(squared({}, officerAt(39, 24.5)), shift(0), [3]).rolls).toHaveLength(1);
});

it('§4.27 §10.0 a square goes through a fence on a won even roll, and else stops at it', () => {
  const settings = {
    terrain: [
      {
        ...fence('fence'),
        path: [
          { x: 0, y: 24.5 },
          { x: 72, y: 24.5 },
        ],
      },
    ],
  };
  expect(places(play(squared({}, settings), shift(0)))).toEqual(ringAfter(1));
  const through = play(squared({}, settings, TWO_WON_EVEN), shift(0));
  expect(places(through)).toEqual(ringAfter(2));
  expect(view(through).gaps).toHaveLength(1);
});
