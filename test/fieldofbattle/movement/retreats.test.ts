import { expect, it } from 'vitest';
import { act, at, legal, morale, pass, turnCard, unit } from '../positions.js';
import {
  belt,
  CAVALRY,
  crossing,
  expectNear,
  field,
  GUNS,
  MARCH,
  offset,
  place,
  river,
  running,
  shelled,
  spent,
  town,
} from './drill.js';

/* B1 fires from the north at R1, whose front is at y = 30. */
const target = (more = {}) => ({ R1: spent(36, 30, more) });
const hit = (hits, units = {}, settings = {}, more = {}) =>
  shelled({ ...target(more), ...units }, hits, settings);
const router = (y, more = {}, settings = {}) =>
  field({ R1: at(36, y, { status: 'routed', facing: 180, ...more }), R2: at(5, 40) }, settings);
const RESERVE = { R2: spent(5, 40) };

it('§4.51 a unit falls back an inch a hit, disordered, in its facing and formation', () => {
  expect(unit(hit(4), 'R1')).toMatchObject({
    at: { x: 36, y: 34 },
    facing: 0,
    formation: 'line',
    status: 'disordered',
  });
  expect(place(hit(4, {}, { scale: 0.5 })).y).toBe(32);
});

it('§4.51 it goes to its rear, or directly away if its rear is not away from the enemy', () => {
  const { x, y } = offset({ x: 36, y: 30 }, 30, -4);
  expectNear(place(hit(4, {}, {}, { facing: 30 })), x, y);
  expect(unit(hit(4, {}, {}, { facing: 180 }), 'R1')).toMatchObject({
    at: { x: 36, y: 34 },
    facing: 180,
  });
});

it.each([
  ['a square', spent(36, 30, { formation: 'square' }), []],
  ['an unlimbered battery', spent(36, 30, GUNS), []],
  ['a unit in works', spent(36, 30), [belt('works', 2, 29, 33)]],
  ['a garrison', { town: 'A', fireMarkers: 1 }, [town('A', 36, 33)]],
])('§4.51 %s is disordered by fire but holds its ground', (_name, R1, terrain) => {
  expect(unit(shelled({ R1 }, 4, { terrain }), 'R1')).toMatchObject({
    at: { x: 36, y: 30 },
    status: 'disordered',
  });
});

it('§4.51 §4.22 a fall back ignores all terrain but rivers', () => {
  const wall = {
    kind: 'hedge',
    id: 'hedge',
    path: [
      { x: 0, y: 32 },
      { x: 72, y: 32 },
    ],
  };
  expect(place(hit(5, {}, { terrain: [belt('rough', 4, 33, 40), wall] })).y).toBe(35);
  expect(unit(hit(5, {}, { terrain: [river(2)] }), 'R1')).toMatchObject({
    at: { y: 33.5 },
    integrity: 3,
  });
  expect(place(hit(5, {}, { terrain: [river(1)] })).y).toBe(35);
  expect(place(hit(5, {}, { terrain: [river(4), crossing('bridge')] })).y).toBe(35);
});

it('§4.51 a unit on a bridge is not driven off its side into a Class IV river', () => {
  const units = { R1: spent(36, 35), B1: at(24, 36, { facing: 90 }) };
  const terrain = [
    {
      ...river(4),
      path: [
        { x: 30, y: 36 },
        { x: 72, y: 36 },
      ],
    },
    crossing('bridge'),
  ];
  expect(unit(shelled(units, 4, { terrain }), 'R1')).toMatchObject({
    at: { x: 36, y: 35 },
    status: 'disordered',
  });
});

it('§4.51 it passes through a friend that it can clear, and else stops against it', () => {
  const friend = { R2: spent(36, 32) };
  expect(place(hit(4, friend)).y).toBe(34);
  expect(place(hit(3, friend)).y).toBe(30.5);
  expect(unit(hit(3, friend), 'R2')).toMatchObject({ at: { y: 32 }, status: 'ordered' });
});

it('§4.51 it halts against an enemy, and at the edge of the table', () => {
  expect(place(hit(5, { B2: spent(36, 33, { facing: 0 }) })).y).toBe(31.5);
  expect(place(shelled({ R1: spent(36, 45) }, 4)).y).toBe(46.5);
});

/** B1 storms the section `A` from the north, and wins by so many hits with an odd face. */
function stormed(hits, sections, units = {}, further = []) {
  const terrain = [town('A', 36, 23), ...sections.map((id, index) => town(id, 36, 29 + 6 * index))];
  const forces = {
    R1: { town: 'A', fireMarkers: 1 },
    B1: spent(36, 20, { combatDie: 'D12' }),
    ...RESERVE,
    ...units,
  };
  const state = turnCard(field(forces, { terrain, toMove: 'blue' }), 'melee');
  const face = hits + 1 + (hits % 2);
  return act(state, { type: 'melee', unit: 'B1', target: 'R1' }, [face, face - hits, ...further]);
}

it('§4.51 a beaten garrison falls back one section, and stays if that is held', () => {
  expect(unit(stormed(4, ['Y', 'Z']), 'R1')).toMatchObject({ town: 'Y', status: 'disordered' });
  const held = stormed(4, ['Y'], { R3: { town: 'Y', fireMarkers: 1 } });
  expect(unit(held, 'R1')).toMatchObject({ town: 'A', status: 'disordered' });
});

it('§4.51 with no section behind, it falls back from the edge, through any friend that it can clear', () => {
  const outside = { town: null, at: { x: 36, y: 30 }, facing: 0 };
  expect(unit(stormed(4, []), 'R1')).toMatchObject(outside);
  expect(unit(stormed(4, [], { R3: spent(36, 26) }), 'R1')).toMatchObject(outside);
  expect(unit(stormed(4, [], { R3: spent(36, 26, MARCH) }), 'R1').town).toBe('A');
});

it('§4.52 a unit turns about and routs an inch a hit', () => {
  expect(unit(hit(7), 'R1')).toMatchObject({
    at: { x: 36, y: 38.5 },
    facing: 180,
    status: 'routed',
  });
  expect(place(hit(7, {}, { scale: 0.5 })).y).toBe(34.25);
});

it('§4.52 a router goes on until it is clear of friends, and leaves them as they are', () => {
  const state = hit(6, { R2: spent(36, 36), R3: spent(36, 38) });
  expectNear(place(state), 36, 41.02);
  expect(unit(state, 'R2').status).toBe('ordered');
});

it('§4.52 a router that meets an enemy, or a section that it holds, is removed at no further cost', () => {
  for (const B2 of [spent(36, 35, { facing: 0 }), { town: 'A', fireMarkers: 1 }]) {
    const state = hit(6, { B2, ...RESERVE }, { terrain: B2.town ? [town('A', 36, 38)] : [] });
    expect(unit(state, 'R1').fate).toBe('destroyed');
    expect(morale(state, 'red')).toBe(18);
  }
});

it.each([
  ['infantry', {}, 1, 8],
  ['cavalry', CAVALRY, 1, 12],
  ['infantry at half scale', {}, 0.5, 8],
])(
  '§4.52 §4.1 on a Move card %s run a segment and a D6, over any ground',
  (_name, more, scale, segment) => {
    const state = running(router(20, more, { scale, terrain: [belt('rough', 4, 22, 30)] }), [3]);
    expect(place(state)).toEqual({ x: 36, y: 20 + (segment + 3) * scale });
  },
);

it('§4.52 §7.1 routers must run on Move 1 Command too, with or without an officer', () => {
  const state = router(20, {}, { red: { officers: { R: { lost: true } } } });
  expect(legal(turnCard(state, 'move-one-command')).map(({ type }) => type)).toEqual(['roll']);
  expect(place(running(state, [2], 'move-one-command')).y).toBe(30);
});

it('§4.52 a router makes for its own edge, whichever way it faces', () => {
  expect(place(running(router(20, { facing: 120 }), [2]))).toEqual({ x: 36, y: 30 });
});

it('§4.52 a router stops at the edge, and leaves on the next Move card at no cost', () => {
  const atEdge = running(router(44), [6]);
  expect(place(atEdge).y).toBe(48);
  const gone = running(pass(atEdge), []);
  expect(unit(gone, 'R1').fate).toBe('routed-off');
  expect(morale(gone, 'red')).toBe(20);
});

it('§4.52 a router that has reached a side of the table leaves by it', () => {
  const state = field({ R1: at(72, 30, { status: 'routed', facing: 90 }), ...RESERVE });
  expect(unit(running(state, []), 'R1').fate).toBe('routed-off');
});

it.each([2, 3])(
  '§4.52 §4.24 a Class %i river stops a router for 1 Unit Integrity, and it then runs on',
  (difficulty) => {
    const atBank = running(router(30, {}, { terrain: [river(difficulty)] }), [1]);
    expect(unit(atBank, 'R1')).toMatchObject({ at: { y: 35 }, integrity: 3 });
    expect(morale(atBank, 'red')).toBe(20);
    expect(unit(running(pass(atBank), [1]), 'R1')).toMatchObject({ at: { y: 44 }, integrity: 3 });
  },
);

it('§4.52 §4.24 a router that ends just touching a river pays for it', () => {
  expect(unit(running(router(26 - 1 / 32, {}, { terrain: [river(2)] }), [1]), 'R1').integrity).toBe(
    3,
  );
});

it('§4.52 §4.24 a Class IV river removes a router, unless it finds the bridge', () => {
  expect(unit(running(router(30, {}, { terrain: [river(4)] }), [1]), 'R1').fate).toBe('destroyed');
  const bridged = running(router(30, {}, { terrain: [river(4), crossing('bridge')] }), [1]);
  expect(unit(bridged, 'R1')).toMatchObject({ at: { y: 39 }, integrity: 4 });
});

it('§4.52 a garrison with no section behind routs from the edge of its own', () => {
  expect(unit(stormed(6, []), 'R1')).toMatchObject({
    town: null,
    at: { y: 26 + 6 + 1.5 },
    facing: 180,
  });
});

it('§4.52 the example: it routs through one section, and on a roll of 4 is 4" beyond it', () => {
  expect(place(stormed(6, ['Y'], {}, [4]))).toEqual({ x: 36, y: 32 + 4 + 1.5 });
});

it('§4.52 it routs through two sections and no farther, and is lost if the enemy holds one', () => {
  expect(place(stormed(6, ['Y', 'Z']))).toEqual({ x: 36, y: 38 + 1.5 });
  expect(unit(stormed(6, ['Y', 'Z'], { B2: { town: 'Z', fireMarkers: 1 } }), 'R1').fate).toBe(
    'destroyed',
  );
});

it('§4.52 a garrison that is stormed from the side routs through the sections toward its own edge', () => {
  const routed = (section, faces) => {
    const forces = {
      R1: { town: 'A', fireMarkers: 1 },
      B1: spent(39, 23, { combatDie: 'D12', facing: 270 }),
      ...RESERVE,
    };
    const terrain = [town('A', 36, 23), section];
    const state = turnCard(field(forces, { terrain, toMove: 'blue' }), 'melee');
    return place(act(state, { type: 'melee', unit: 'B1', target: 'R1' }, [7, 1, ...faces]));
  };
  expect(routed(town('south', 36, 29), [4])).toEqual({ x: 36, y: 32 + 4 + 1.5 });
  expect(routed(town('north', 36, 17), [])).toEqual({ x: 33 - 6 - 1.5, y: 23 });
});

it('§4.51 a beaten garrison takes the most direct of the sections behind it', () => {
  const terrain = [town('A', 36, 23), town('corner', 42, 29), town('behind', 36, 29)];
  const forces = { R1: { town: 'A', fireMarkers: 1 }, B1: spent(36, 20, { combatDie: 'D12' }) };
  const state = turnCard(field(forces, { terrain, toMove: 'blue' }), 'melee');
  const after = act(state, { type: 'melee', unit: 'B1', target: 'R1' }, [5, 1]);
  expect(unit(after, 'R1').town).toBe('behind');
});

it('§4.52 §4.24 a router that stands at the bank of a Class IV river is lost when it runs on', () => {
  expect(unit(running(router(35, {}, { terrain: [river(4)] }), [3]), 'R1').fate).toBe('destroyed');
});
