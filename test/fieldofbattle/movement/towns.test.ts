import { expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  legal,
  ONE_SEGMENT,
  ONE_WON_EVEN,
  pass,
  preview,
  refusal,
  THREE_SEGMENTS,
  THREE_WON_EVEN,
  TWO_SEGMENTS,
  unit,
} from '../positions.js';
import {
  advance,
  alone,
  CAVALRY,
  code,
  drill,
  expectNear,
  form,
  LIMBERED,
  MARCH,
  move,
  nextCard,
  offset,
  place,
  play,
  ROAD,
  stages,
  town,
  turn,
} from './drill.js';

/** Two sections, of which `A` has its south border at y = 36. */
const terrain = [town('A', 36, 33), town('Z', 36, 27)];
const enter = (id) => ({ type: 'enter-town', unit: 'R1', town: id });
const leave = (x, y, facing, more = {}) => ({
  type: 'leave-town',
  unit: 'R1',
  at: { x, y },
  facing,
  ...more,
});
const atBorder = (more, units = {}, settings = {}) =>
  drill({ R1: at(36, 36, more), ...units }, THREE_WON_EVEN, { terrain, ...settings });
const inside = (units = {}) => drill({ R1: { town: 'Z' }, ...units }, THREE_WON_EVEN, { terrain });

it('§4.23 the example: to the border, in, on to the next section, then out and 8" on', () => {
  const stopped = play(alone({}, THREE_SEGMENTS, terrain), advance());
  expect(place(stopped).y).toBe(36);
  const within = play(stopped, enter('A'), enter('Z'));
  expect(unit(within, 'R1').town).toBe('Z');
  expect(code(within, leave(36, 22.5, 0))).toBe('no-segments');
  const out = play(nextCard(within, TWO_SEGMENTS), leave(36, 22.5, 0));
  expect(unit(out, 'R1')).toMatchObject({ town: null, formation: 'line', width: 6, depth: 1.5 });
  expect(stages(out)).toEqual([14.5]);
});

it('§4.23 the example: a column takes the road through both sections, for 24" and up to 36"', () => {
  const state = alone(MARCH, THREE_SEGMENTS, [...terrain, ROAD]);
  expect(place(play(state, move(24))).y).toBe(16);
  expect(place(play(state, advance('ahead', 3))).y).toBe(4);
});

it('§4.23 no other move goes through a section', () => {
  const blocked = { code: 'blocked', rule: '§4.23', details: { by: 'A', reach: 4 } };
  expect(refusal(alone({}, THREE_SEGMENTS, [...terrain, ROAD]), move(20))).toMatchObject(blocked);
  expect(refusal(alone(MARCH, THREE_SEGMENTS, terrain), move(20))).toMatchObject(blocked);
});

it('§4.23 a column on the road does not deploy in the street, but foot may take the section', () => {
  const street = (more) =>
    drill({ R1: at(36, 31, more) }, ONE_WON_EVEN, { terrain: [...terrain, ROAD] });
  expect(code(street({ ...MARCH, ...CAVALRY }), form('line'))).toBe('no-room');
  expect(code(street(LIMBERED), form('unlimbered'))).toBe('no-room');
  expect(unit(play(street(MARCH), enter('A')), 'R1').town).toBe('A');
});

it('§4.23 only infantry and dismounted cavalry deploy into a section', () => {
  expect(code(atBorder(CAVALRY), enter('A'))).toBe('foot-only');
  expect(code(atBorder(LIMBERED), enter('A'))).toBe('foot-only');
  const dismounted = atBorder(
    { ...CAVALRY, formation: 'dismounted' },
    {},
    { period: 'american-civil-war' },
  );
  const within = play(dismounted, enter('A'));
  expect(unit(within, 'R1')).toMatchObject({ town: 'A', formation: 'dismounted' });
  expect(code(within, leave(36, 36, 0, { formation: 'line' }))).toBe('formation-barred');
});

it('§4.23 §1.31 a square does not move into a section', () => {
  expect(code(atBorder({ formation: 'square' }), enter('A'))).toBe('immobile');
  expect(legal(atBorder({ formation: 'square' }), 'enter-town')).toEqual([]);
});

it.each(['R2', 'B1'])('§4.23 nobody moves into the section that %s holds, even by road', (id) => {
  const garrison = { [id]: { town: 'A', fireMarkers: 1 } };
  expect(code(atBorder({}, garrison), enter('A'))).toBe('no-room');
  expect(code(atBorder(MARCH, garrison, { terrain: [...terrain, ROAD] }), move(20))).toBe(
    'blocked',
  );
});

it('§4.23 a unit enters only a section that it touches', () => {
  expect(code(atBorder({}), enter('Z'))).toBe('not-at-town');
  expect(code(atBorder({}), enter('Nowhere'))).toBe('unknown-town');
  expect(code(inside(), enter('Z'))).toBe('no-change');
  expect(code(atBorder({}), leave(36, 36, 0))).toBe('unknown-unit');
});

it('§4.23 a garrison neither moves nor maneuvers until it has come out', () => {
  for (const action of [move(1), turn(90), form('square')])
    expect(code(inside(), action)).toBe('in-town');
});

it('§4.23 a garrison comes out on any side, in any formation and facing, for a segment', () => {
  const state = drill({ R1: { town: 'Z' } }, ONE_SEGMENT, { terrain });
  const out = play(state, leave(40.5, 28.5, 180, { formation: 'attack-column' }));
  expect(unit(out, 'R1')).toMatchObject({ town: null, facing: 180, formation: 'attack-column' });
  expect(code(out, move(1))).toBe('no-segments');
  expect(legal(state, 'leave-town').map(({ facing }) => facing)).toEqual([0, 90, 270]);
});

it('§4.23 it comes out touching the section, and clear of it and of others', () => {
  expect(code(inside(), leave(36, 20, 0))).toBe('not-at-town');
  expect(code(inside(), leave(36, 23.5, 0))).toBe('no-room');
  expect(code(inside({ R2: at(36, 22) }), leave(36, 22.5, 0))).toBe('no-room');
});

it('§4.23 §3.2 coming out against the enemy ends the move, and horse may evade', () => {
  const out = play(inside({ B1: at(36, 22.5, CAVALRY) }), leave(36, 22.5, 0));
  expect(decision(out)).toBe('evasion');
  expect(code(pass(out), move(0, 1))).toBe('no-segments');
});

it('§4.23 sections at an angle are entered and left in the same way', () => {
  const slanted = [{ ...town('A', 36, 30), facing: 25 }];
  const within = play(alone({}, THREE_SEGMENTS, slanted), advance(), enter('A'));
  const exits = legal(within, 'leave-town');
  expect(exits.map(({ facing }) => facing)).toEqual([25, 115, 205, 295]);
  const { x, y } = offset({ x: 36, y: 30 }, 25, 4.5);
  expectNear(place(act(within, exits[0])), x, y);
});

const FIRE = { type: 'fire', unit: 'B1', target: 'R1' };

it('§3.1 §4.23 the enemy may hold its fire until a garrison has come out of cover', () => {
  const state = act(inside({ B1: at(36, 19) }), leave(36, 22.5, 0));
  const isCovered = (now) => preview(now, FIRE).modifiers.some(({ name }) => name === 'cover-2');
  expect([isCovered(state), isCovered(pass(state))]).toEqual([true, false]);
  const driven = act(pass(state), FIRE, [2, 1]);
  expect(unit(driven, 'R1')).toMatchObject({ town: null, status: 'disordered' });
  expect(code(driven, move(1))).toBe('no-segments');
});

it('§3.1 §4.23 a unit may be fired at as it takes a section, by an enemy that could not see it before', () => {
  const state = act(atBorder({}, { B1: at(36, 27) }, { terrain: [town('A', 36, 33)] }), enter('A'));
  expect(decision(state)).toBe('opportunity');
  expect(unit(act(state, FIRE, [4, 2]), 'R1')).toMatchObject({ town: 'A', status: 'disordered' });
});

it('§3.1 §4.23 a unit that is driven back from the border does not enter', () => {
  const state = act(atBorder({}, { B1: at(43, 37, { facing: 270 }) }), enter('A'));
  expect(unit(act(state, FIRE, [2, 1]), 'R1')).toMatchObject({ town: null, status: 'disordered' });
});
