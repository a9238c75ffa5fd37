import { expect, it } from 'vitest';
import {
  act,
  at,
  ONE_SEGMENT,
  ONE_WON_EVEN,
  refusal,
  rules,
  THREE_WON_EVEN,
  turnCard,
  TWO_SEGMENTS,
  unit,
} from '../positions.js';
import {
  advance,
  alone,
  belt,
  CAVALRY,
  code,
  DISORDERED,
  drill,
  fence,
  field,
  form,
  GUNS,
  LIMBERED,
  MARCH,
  move,
  place,
  play,
  river,
  spent,
  town,
  turn,
  TWO_WON_EVEN,
} from './drill.js';

const COLUMN = { ...CAVALRY, ...MARCH };
const among = (R1, faces, ...terrain) => drill({ R1 }, faces, { terrain });

it('§4.32 a column does not swing its tail farther than it could march', () => {
  const moved = (inches) => play(drill({ R1: at(36, 30, COLUMN) }, ONE_SEGMENT), move(inches));
  expect(code(moved(11), turn(180, 'front'))).toBe('too-far');
  expect(code(moved(1), turn(180, 'front'))).toBeUndefined();
  expect(code(moved(12), turn(60, 'front'))).toBeUndefined();
  expect(code(moved(12), turn(90))).toBeUndefined();
});

it('§4.32 a column pays for the ground that a turn gains its head, before it moves as well as after', () => {
  const start = drill({ R1: at(36, 30, COLUMN) }, ONE_SEGMENT);
  expect(place(play(start, turn(90), advance())).x).toBeCloseTo(36.75 + 12, 1);
  const swung = play(start, turn(180, 'front'), move(1));
  expect(place(play(swung, turn(0), advance())).y).toBeCloseTo(30 - 11, 1);
});

it('§4.32 a column faces about on the ground where it stands for nothing', () => {
  const after = play(drill({ R1: at(36, 20, COLUMN) }, ONE_SEGMENT), turn(180), advance());
  expect(place(after).y).toBe(30 + 12);
});

it('§4.32 a column that has turned does not go on tail first', () => {
  const swung = play(drill({ R1: at(36, 30, COLUMN) }, ONE_SEGMENT), turn(180, 'front'));
  expect(code(swung, move(-1))).toBe('too-far');
});

it('§4.32 §4.22 a turn is paid for at half speed in Class III', () => {
  const state = among(at(36, 30, MARCH), ONE_SEGMENT, belt('rough', 3, 10, 46));
  expect(place(play(state, turn(90), advance())).x).toBeCloseTo(36.75 + 4, 1);
});

it.each([
  ['a wall', fence('wall')],
  ['a hedge', fence('hedge')],
  ['a stream', river(1, 0.5)],
  ['a river', river(3)],
  ['the edge of woods', belt('woods', 2, 20, 37)],
])('§4.32 §4.2 a column does not swing itself over %s', (_name, feature) => {
  const state = among(at(36, 38, MARCH), TWO_SEGMENTS, feature);
  expect(code(state, turn(180, 'front'))).toBe('no-room');
  expect(code(state, turn(45, 'front'))).toBeUndefined();
});

it('§4.31 §4.24 no change of formation or facing takes a unit into a river', () => {
  const backed = among(at(36, 32), TWO_WON_EVEN, river(3));
  expect(refusal(backed, form('march'))).toMatchObject({ code: 'no-room', rule: '§4.24' });
  expect(code(backed, form('attack-column'))).toBeUndefined();
  expect(code(among(at(36, 37), TWO_WON_EVEN, river(2)), turn(90))).toBe('no-room');
});

it('§4.31 §4.27 guns do not limber across a wall, but turn behind one that they line', () => {
  expect(code(among(at(36, 33, GUNS), TWO_WON_EVEN, fence('wall')), form('limbered'))).toBe(
    'no-room',
  );
  const lining = among(at(36, 37, GUNS), TWO_WON_EVEN, fence('wall'));
  expect(code(lining, turn(45))).toBeUndefined();
  expect(code(lining, turn(45, 'left'))).toBeUndefined();
  expect(code(lining, turn(180, 'left'))).toBe('blocked');
});

it('§4.31 §4.27 guns do not shift over a wall by changing formation on a flank', () => {
  const beside = drill({ R1: at(36, 37.5, { ...LIMBERED, facing: 90 }) }, ONE_WON_EVEN, {
    terrain: [fence('wall')],
    ...rules('free-formation'),
  });
  expect(code(beside, form('unlimbered', { anchor: 'right' }))).toBe('blocked');
  expect(code(beside, form('unlimbered', { anchor: 'left' }))).toBeUndefined();
});

it('§4.32 a wheel passes through no unit, and goes the open way round to face about', () => {
  const wheel = (others, facing) =>
    code(drill({ R1: at(36, 30), ...others }, ONE_WON_EVEN), turn(facing, 'right'));
  const ahead = { B1: spent(36, 28, GUNS) };
  expect(wheel(ahead, 90)).toBe('no-room');
  expect(wheel(ahead, 180)).toBeUndefined();
  expect(wheel({ ...ahead, R2: at(36, 33, GUNS) }, 180)).toBe('no-room');
  expect(wheel({ R2: at(30, 30), R3: at(42, 30) }, 60)).toBeUndefined();
});

it('§4.32 §4.28 a wheel does not carry the front past a place where a move would stop', () => {
  const wheel = (y) => code(among(at(36, y), ONE_WON_EVEN, fence('hedge')), turn(90, 'right'));
  expect([wheel(38), wheel(37)]).toEqual(['too-far', undefined]);
});

it('§4.32 §4.1 a wheel carries a unit no farther than its move, on either card', () => {
  const onLeadership = turnCard(field({ R1: at(36, 40, DISORDERED) }), 'leadership');
  for (const state of [alone(DISORDERED, ONE_WON_EVEN), onLeadership]) {
    expect(code(state, turn(180, 'left'))).toBe('too-far');
    expect(code(state, turn(60, 'right'))).toBeUndefined();
    expect(code(state, turn(180))).toBeUndefined();
  }
});

it('§4.1 neither a square nor a battery walks from flank to flank', () => {
  expect(code(alone({ formation: 'square' }, ONE_WON_EVEN), turn(90, 'left'))).toBe('immobile');
  const wheeled = play(alone(GUNS, THREE_WON_EVEN), turn(90, 'right'));
  expect(code(wheeled, turn(0, 'left'))).toBe('immobile');
  expect(code(wheeled, turn(0))).toBeUndefined();
});

const leave = (y, formation) => ({
  type: 'leave-town',
  unit: 'R1',
  at: { x: 36, y },
  facing: 0,
  formation,
});

it('§4.23 a garrison comes out neither into a river nor far over a hedge', () => {
  const held = (feature) => among({ town: 'A' }, ONE_SEGMENT, town('A', 36, 41), feature);
  expect(code(held(river(2)), leave(36.5, 'line'))).toBe('no-room');
  expect(code(held(fence('hedge')), leave(32, 'march'))).toBe('too-far');
  expect(code(held(fence('hedge')), leave(36.5, 'line'))).toBeUndefined();
});

/** R1 with its officer, whose radius is 20", so far to the west of its flank. */
const led = (inches, more, faces = TWO_WON_EVEN) =>
  drill({ R1: at(36, 30, more) }, faces, {
    red: { officers: { R: { at: { x: 33 - inches, y: 30 } } } },
  });

it('§2.3 a unit outside the radius of its officer moves on a Move card, but does not maneuver', () => {
  expect(code(led(20, {}), form('square'))).toBeUndefined();
  for (const action of [form('square'), turn(90)]) {
    expect(refusal(led(20.5, {}), action)).toMatchObject({ code: 'out-of-command', rule: '§2.3' });
  }
  expect(code(led(20.5, {}), move(8))).toBeUndefined();
  const battery = led(25, { ...GUNS, type: 'horse-artillery' });
  expect(code(battery, form('limbered'))).toBe('out-of-command');
});

it('§2.3 the officer may ride up first, and a column snakes wherever he is', () => {
  const ride = { type: 'move-officer', officer: 'R', to: { x: 20, y: 30 } };
  expect(code(act(led(25, {}), ride), form('square'))).toBeUndefined();
  expect(unit(play(led(25, LIMBERED), turn(45, 'front')), 'R1').facing).toBe(45);
});
