import { expect, it } from 'vitest';
import { periods } from '../../../src/fieldofbattle/index.js';
import { coverAt, boardOf } from '../../../src/fieldofbattle/table/board.js';
import {
  at,
  ONE_SEGMENT,
  ONE_WON_EVEN,
  preview,
  rectangle,
  refusal,
  step,
  THREE_SEGMENTS,
  THREE_WON_EVEN,
  TWO_SEGMENTS,
  unit,
  view,
} from '../positions.js';
import {
  advance,
  alone,
  belt,
  CAVALRY,
  code,
  crossing,
  drill,
  fence,
  form,
  LIMBERED,
  MARCH,
  move,
  nextCard,
  play,
  river,
  ROAD,
  SKIRMISHERS,
  stages,
  turn,
  TWO_WON_EVEN,
} from './drill.js';

const through = (more, ...terrain) => stages(alone(more, THREE_SEGMENTS, terrain));
const blockedBy = (by, rule) => ({ code: 'blocked', rule, details: { by } });

it.each(['woods', 'hill'])('§4.22 Class I %s does nothing to movement', (kind) => {
  expect(through({}, belt(kind, 1, 27, 37))).toEqual([32, 24, 16]);
});

it('§4.22 Class II stops a unit going in and coming out, and is crossed at full speed', () => {
  expect(through({}, belt('woods', 2, 27, 37))).toEqual([37, 29, 27]);
  expect(through({}, belt('woods', 2, 33, 37))).toEqual([37, 33, 25]);
});

it('§4.22 Class III stops a unit going in and coming out, and is crossed at half speed', () => {
  expect(through({}, belt('woods', 3, 31, 37))).toEqual([37, 33, 31]);
  expect(through({}, belt('woods', 3, 34, 37))).toEqual([37, 34, 30]);
});

it('§4.22 a small area stops a unit coming out, though it never stands clear of the border', () => {
  const copse = { kind: 'woods', id: 'copse', class: 2, outline: rectangle(34, 31, 4, 6) };
  expect(through({}, copse)).toEqual([37, 31, 23]);
  expect(through(MARCH, belt('woods', 2, 33, 37))).toEqual([37, 33, 25]);
});

it('§4.22 any part of a unit is enough, even a corner at an angle', () => {
  const marsh = { kind: 'rough', id: 'marsh', class: 3, outline: rectangle(38.5, 10, 10, 27) };
  expect(through({}, marsh)).toEqual([37, 33, 29]);
  const state = alone({ facing: 30 }, TWO_SEGMENTS, [belt('woods', 2, 10, 36)]);
  const [first, second] = stages(state);
  expect(first).toBeCloseTo(37.5, 1);
  expect(first - second).toBeCloseTo(8 * Math.cos(Math.PI / 6), 1);
});

it('§4.22 one move of several segments is stopped as often as single ones', () => {
  const state = alone({}, THREE_SEGMENTS, [belt('woods', 2, 27, 37)]);
  expect(preview(state, move(12)).segments).toBe(3);
  expect(refusal(state, move(14))).toMatchObject({ code: 'too-far', details: { reach: 13 } });
});

it('§4.22 skirmishers take Classes II and III one class lower', () => {
  expect(through(SKIRMISHERS, belt('woods', 2, 27, 37))).toEqual([32, 24, 16]);
  expect(through(SKIRMISHERS, belt('woods', 3, 27, 37))).toEqual([37, 29, 27]);
});

it('§4.22 cavalry that skirmish take terrain as it is', () => {
  const cossacks = { type: 'cossacks', formation: 'skirmish' };
  const red = {
    list: Object.keys(periods.napoleonic.armies).find((id) => id.startsWith('russia')),
  };
  expect(stages(alone(cossacks, TWO_SEGMENTS, [belt('woods', 2, 10, 37)], { red }))).toEqual([
    37, 25,
  ]);
});

it.each([
  ['cavalry', CAVALRY, 6],
  ['guns', LIMBERED, 4],
])('§4.22 %s cross Class II at half speed and may not enter Class III', (_name, more, half) => {
  expect(through(more, belt('woods', 2, 10, 37))).toEqual([37, 37 - half, 37 - 2 * half]);
  const state = alone(more, THREE_SEGMENTS, [belt('woods', 3, 10, 37)]);
  expect(stages(state)).toEqual([37]);
  expect(refusal(state, move(4))).toMatchObject(blockedBy('woods', '§4.22'));
});

it('§4.21 Class IV is impassable, to skirmishers too', () => {
  expect(through({}, belt('rough', 4, 10, 37))).toEqual([37]);
  expect(through(SKIRMISHERS, belt('rough', 4, 10, 37))).toEqual([37]);
});

it('§4.21 a unit cannot edge or turn into impassable ground', () => {
  const lake = [belt('rough', 4, 10, 40 + 1 / 128)];
  const state = drill({ R1: at(60, 40) }, ONE_WON_EVEN, { terrain: lake });
  expect(code(state, move(0.1, 3))).toBe('blocked');
  expect(code(state, turn(45))).toBe('no-room');
  expect(code(state, move(0, 3))).toBeUndefined();
});

it('§4.22 a column on a road ignores the terrain, and a line does not', () => {
  expect(through(MARCH, ROAD, belt('woods', 3, 20, 37))).toEqual([28, 16, 4]);
  expect(through(LIMBERED, ROAD, belt('woods', 3, 20, 37))).toEqual([28, 16, 4]);
  expect(through({}, ROAD, belt('woods', 3, 20, 37))).toEqual([37, 33, 29]);
});

it('§4.22 guns may stand on a road in Class III woods, but neither unlimber nor leave it there', () => {
  const state = alone(LIMBERED, TWO_WON_EVEN, [ROAD, belt('woods', 3, 20, 47)]);
  expect(code(state, form('unlimbered'))).toBe('no-room');
  expect(code(state, move(0, 3))).toBe('blocked');
});

it('§4.22 terrain halves the moves of half scale too', () => {
  expect(stages(alone({}, THREE_SEGMENTS, [belt('woods', 3, 20, 37)], { scale: 0.5 }))).toEqual([
    37, 35, 33,
  ]);
});

it('§4.24 all stop at a Class I stream, and guns again at its far edge', () => {
  expect(through({}, river(1))).toEqual([37, 29, 21]);
  expect(through(SKIRMISHERS, river(1))).toEqual([37, 29, 21]);
  expect(through(CAVALRY, river(1))).toEqual([37, 25, 13]);
  expect(through(LIMBERED, river(1))).toEqual([37, 35, 27]);
});

it('§4.24 a Class II river takes a segment to its far edge', () => {
  expect(through({}, river(2))).toEqual([37, 35, 27]);
  expect(unit(play(alone({}, THREE_SEGMENTS, [river(2)]), move(13)), 'R1').status).toBe('ordered');
});

it('§4.24 a Class III river takes a segment to its middle and one to its far edge, and disorders', () => {
  expect(through({}, river(3))).toEqual([37, 36, 35]);
  const atBank = play(alone({}, THREE_SEGMENTS, [river(3)]), advance());
  expect(unit(atBank, 'R1').status).toBe('ordered');
  const across = play(atBank, move(2));
  expect(unit(across, 'R1').status).toBe('disordered');
  expect(stages(nextCard(across))).toEqual([31]);
});

it('§4.24 a river that is met at an angle is crossed in the same stages', () => {
  const reached = stages(alone({ facing: 20 }, THREE_SEGMENTS, [river(3, 4)]));
  expect(reached.map((y) => Math.round(y * 10) / 10)).toEqual([38, 35, 33]);
});

it('§4.24 guns need a bridge or a ford over Classes II and III, and all need a bridge over Class IV', () => {
  expect(refusal(alone(LIMBERED, THREE_SEGMENTS, [river(2)]), move(4))).toMatchObject(
    blockedBy('river', '§4.24'),
  );
  expect(through(LIMBERED, river(3))).toEqual([37]);
  expect(through({}, river(4))).toEqual([37]);
  expect(through(MARCH, river(4), ROAD)).toEqual([37]);
});

it('§4.25 a formed unit stops at a bridge, and then has a whole segment', () => {
  expect(through({}, river(4), crossing('bridge'))).toEqual([37, 29, 21]);
  const across = play(alone({}, THREE_SEGMENTS, [river(3), crossing('bridge')]), move(19));
  expect(unit(across, 'R1').status).toBe('ordered');
});

it.each([MARCH, LIMBERED, SKIRMISHERS])(
  '§4.25 §4.26 a unit that is $formation does not stop at a bridge or a ford',
  (more) => {
    expect(through(more, river(4), crossing('bridge'))).toEqual([32, 24, 16]);
    expect(through(more, river(3), crossing('ford'))).toEqual([32, 24, 16]);
  },
);

it('§4.25 a bridge is of no use to a unit whose centre misses it', () => {
  const terrain = [river(4), crossing('bridge')];
  expect(stages(drill({ R1: at(39, 40) }, THREE_SEGMENTS, { terrain }))).toEqual([37]);
});

it('§4.25 a bridge leads across a river, and not along it', () => {
  const onBridge = play(alone(MARCH, THREE_SEGMENTS, [river(4), crossing('bridge')]), move(7));
  expect(code(play(onBridge, turn(90)), move(6))).toBe('blocked');
  expect(code(onBridge, move(0, 3))).toBe('blocked');
});

it('§4.26 a formed unit stops at a ford, and its next segment alone is at half speed', () => {
  expect(through({}, river(3), crossing('ford'))).toEqual([37, 33, 25]);
  expect(through({}, river(3, 4), crossing('ford', 35))).toEqual([37, 33, 25]);
  expect(
    preview(alone({}, THREE_SEGMENTS, [river(3, 4), crossing('ford', 35)]), move(15)).segments,
  ).toBe(3);
});

it('§4.26 a column keeps the rate of the road through a ford', () => {
  expect(through(MARCH, river(3), crossing('ford'), ROAD)).toEqual([28, 16, 4]);
});

it.each(['fence', 'wall'])('§4.27 a %s ends a segment, unless the roll was won even', (kind) => {
  expect(through({}, fence(kind))).toEqual([37, 29, 21]);
  expect(stages(alone(CAVALRY, TWO_WON_EVEN, [fence(kind)]))).toEqual([28, 16]);
});

it('§4.27 a won even move breaks down its own frontage, which neither hinders nor covers again', () => {
  const units = { R1: at(36, 40), R2: at(36, 42, LIMBERED) };
  const { state, events } = step(drill(units, ONE_WON_EVEN, { terrain: [fence('wall')] }), move(8));
  expect(events).toContainEqual({ type: 'fence-broken', at: { x: 36, y: 37 }, width: 6 });
  expect(code(state, move(8, 0, 'R2'))).toBeUndefined();
  const ground = boardOf(view(state).rules.terrain);
  expect([36, 38.5, 40].map((x) => coverAt(ground, view(state).gaps, { x, y: 37 }))).toEqual([
    1, 1, 2,
  ]);
});

it('§4.27 a fence is not broken by a move that ends at it, or on another roll', () => {
  expect(view(play(alone({}, ONE_WON_EVEN, [fence('fence')]), move(3))).gaps).toEqual([]);
  expect(view(play(alone({}, TWO_SEGMENTS, [fence('fence')]), move(8))).gaps).toEqual([]);
});

it.each([
  ['fence', '§4.27'],
  ['hedge', '§4.28'],
])('§4.27 §4.28 guns cannot pass a %s, even by turning astride it', (kind, rule) => {
  expect(refusal(alone(LIMBERED, THREE_WON_EVEN, [fence(kind)]), move(4))).toMatchObject(
    blockedBy(kind, rule),
  );
  const beside = drill({ R1: at(36, 38, { ...LIMBERED, facing: 90 }) }, ONE_SEGMENT, {
    terrain: [fence(kind)],
  });
  expect(refusal(beside, turn(0))).toMatchObject({ code: 'no-room', rule });
  const astride = drill({ R1: at(36, 35, LIMBERED) }, ONE_SEGMENT, { terrain: [fence(kind)] });
  expect(code(astride, move(6))).toBe('blocked');
  expect(code(play(astride, turn(180)), move(6))).toBeUndefined();
});

it.each(['fence', 'hedge'])(
  '§4.27 §4.28 a gate in a %s serves columns and skirmishers only',
  (kind) => {
    for (const more of [MARCH, LIMBERED, SKIRMISHERS]) {
      expect(through(more, fence(kind), crossing('gate', 37))).toEqual([32, 24, 16]);
    }
    expect(through({}, fence(kind), crossing('gate', 37))[0]).toBe(37);
  },
);

it('§4.27 §4.28 a gap that has been broken opens a fence, but not a hedge that runs beside it', () => {
  const gaps = [{ at: { x: 36, y: 37 }, width: 6 }];
  const beside = { ...fence('hedge'), id: 'beside' };
  const first = (...more) => stages(alone({}, ONE_SEGMENT, [fence('fence'), ...more], { gaps }));
  expect([first(), first(beside)]).toEqual([[32], [37]]);
});

it('§4.28 a hedge stops a unit, and again with its back to the far side, on any roll', () => {
  expect(through({}, fence('hedge'))).toEqual([37, 35.5, 27.5]);
  expect(stages(alone(CAVALRY, THREE_WON_EVEN, [fence('hedge')]))).toEqual([37, 34.5, 22.5]);
});
