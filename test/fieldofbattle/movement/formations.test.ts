import { expect, it } from 'vitest';
import {
  act,
  at,
  legal,
  ONE_SEGMENT,
  ONE_WON_EVEN,
  refusal,
  THREE_SEGMENTS,
  unit,
} from '../positions.js';
import {
  advance,
  alone,
  belt,
  CAVALRY,
  code,
  drill,
  expectNear,
  form,
  GUNS,
  LIMBERED,
  MARCH,
  move,
  place,
  play,
  ROAD,
  SKIRMISHERS,
  spent,
  stages,
  turn,
  TWO_WON_EVEN,
} from './drill.js';

it.each([
  ['infantry in Line', {}, 6, 1.5],
  ['infantry in Attack Column', { formation: 'attack-column' }, 3, 3],
  ['infantry in Square', { formation: 'square' }, 3, 3],
  ['infantry in March', MARCH, 1.5, 6],
  ['skirmishers', SKIRMISHERS, 8.25, 1.5],
  ['cavalry in Line', CAVALRY, 6, 2.5],
  ['unlimbered guns', GUNS, 3, 3],
  ['limbered guns', LIMBERED, 1.5, 6],
])(
  '§1.3 the stands of %s have their size, and half of it at half scale',
  (_name, more, width, depth) => {
    expect(unit(alone(more), 'R1')).toMatchObject({ width, depth });
    const small = alone(more, ONE_SEGMENT, [], { scale: 0.5 });
    expect(unit(small, 'R1')).toMatchObject({ width: width / 2, depth: depth / 2 });
  },
);

it('§1.3 the example: a line with a frontage of 3" goes half as far every way', () => {
  const state = alone({}, ONE_SEGMENT, [], { scale: 0.5 });
  expect(place(play(state, advance('oblique-right')))).toEqual({ x: 37.5, y: 36 });
  expect(place(play(state, advance('back')))).toEqual({ x: 36, y: 42 });
  expect(stages(alone(MARCH, ONE_SEGMENT, [ROAD], { scale: 0.5 }))).toEqual([34]);
});

it('§1.31 skirmishers move to the rear at full speed, and keep their facing', () => {
  const back = play(drill({ R1: at(36, 30, SKIRMISHERS) }, ONE_SEGMENT), advance('back'));
  expect(unit(back, 'R1')).toMatchObject({ at: { x: 36, y: 38 }, facing: 0 });
});

it.each([
  ['a square', { formation: 'square' }],
  ['an unlimbered battery', GUNS],
])('§1.31 %s does not move, but may change facing', (_name, more) => {
  const state = alone(more, ONE_WON_EVEN);
  expect(code(state, move(1))).toBe('immobile');
  expect(legal(state, 'advance')).toEqual([]);
  expect(unit(play(state, turn(45)), 'R1').facing).toBe(45);
});

it('§1.31 there is no square in woods, however open', () => {
  expect(code(alone({}, ONE_WON_EVEN, [belt('woods', 1, 42, 46)]), form('square'))).toBe(
    'formation-barred',
  );
  expect(code(alone({}, ONE_WON_EVEN, [belt('hill', 1, 42, 46)]), form('square'))).toBeUndefined();
});

it('§1.31 a unit has only the formations of its army list', () => {
  expect(code(alone({}, ONE_WON_EVEN), form('skirmish'))).toBe('formation-barred');
  expect(code(alone(CAVALRY, ONE_WON_EVEN), form('square'))).toBe('formation-barred');
});

it('§4.3 a maneuver needs a roll that is both won and even', () => {
  for (const faces of [THREE_SEGMENTS, [4, 4], [2, 5]]) {
    expect(code(alone({}, faces), turn(90))).toBe('needs-won-even');
    expect(code(alone({}, faces), form('square'))).toBe('needs-won-even');
  }
});

it('§4.3 a change of facing and a change of formation cost a segment each', () => {
  expect(code(play(alone({}, ONE_WON_EVEN), turn(90)), form('square'))).toBe('no-segments');
  const both = play(alone({}, TWO_WON_EVEN), turn(90), form('attack-column'));
  expect(code(both, move(1))).toBe('no-segments');
});

it('§4.31 a change of formation keeps the facing and the centre of the front', () => {
  const after = play(alone({ facing: 37 }, ONE_WON_EVEN), form('attack-column'));
  expect(unit(after, 'R1')).toMatchObject({ at: { x: 36, y: 40 }, facing: 37, width: 3, depth: 3 });
  expect(code(alone({}, ONE_WON_EVEN), form('attack-column', { facing: 90 }))).toBe(
    'facing-barred',
  );
  expect(code(alone({}, ONE_WON_EVEN), form('attack-column', { anchor: 'left' }))).toBe(
    'facing-barred',
  );
  expect(code(alone({}, ONE_WON_EVEN), form('line'))).toBe('no-change');
});

it('§4.31 between Line and March the stands may turn to a flank where they are', () => {
  const column = play(alone({}, TWO_WON_EVEN), form('march', { facing: 90 }));
  expect(unit(column, 'R1')).toMatchObject({ at: { x: 39, y: 40.75 }, facing: 90 });
  expect(place(play(column, form('line', { facing: 0 })))).toEqual({ x: 36, y: 40 });
});

it('§4.31 the new formation needs room among the units and on the table', () => {
  expect(code(drill({ R1: at(36, 40), R2: at(36, 42) }, ONE_WON_EVEN), form('march'))).toBe(
    'no-room',
  );
  expect(code(drill({ R1: at(36, 45) }, ONE_WON_EVEN), form('march'))).toBe('off-table');
});

it.each([
  ['centre', 36.75, 40.75],
  ['left', 33, 43],
  ['right', 39, 37],
])('§4.32 a unit pivots on its %s', (pivot, x, y) => {
  expect(unit(play(alone({}, ONE_WON_EVEN), turn(90, pivot)), 'R1')).toMatchObject({
    at: { x, y },
    facing: 90,
  });
});

it('§4.32 only a column turns on its head, and a turn must change something', () => {
  expect(code(alone({}, ONE_WON_EVEN), turn(90, 'front'))).toBe('facing-barred');
  expect(code(alone({}, ONE_WON_EVEN), turn(0))).toBe('no-change');
});

it('§4.32 a unit may face an enemy by name', () => {
  const state = drill({ R1: at(36, 40), B1: spent(46, 31.5) }, ONE_WON_EVEN);
  expect(unit(play(state, { type: 'face', unit: 'R1', target: 'B1' }), 'R1').facing).toBe(45);
  expect(code(state, { type: 'face', unit: 'R1', target: 'R1' })).toBe('unknown-target');
});

it('§4.32 the example: with three segments guns limber and move twice, and foot turn, move and form', () => {
  const state = drill({ R1: at(36, 40, GUNS), R2: at(20, 40) }, [8, 2]);
  expect(stages(play(state, form('limbered')))).toEqual([32, 24]);
  const steps = [turn(90), move(8), form('attack-column')].map((one) => ({ ...one, unit: 'R2' }));
  const after = play(state, ...steps);
  expect(unit(after, 'R2')).toMatchObject({
    at: { x: 28.75, y: 40.75 },
    formation: 'attack-column',
  });
  expect(code(after, move(1, 0, 'R2'))).toBe('no-segments');
});

it.each([
  ['in March', MARCH],
  ['limbered', LIMBERED],
])('§4.32 a unit that is %s snakes within one segment, on any roll', (_name, more) => {
  const after = play(alone(more), move(3), turn(90, 'front'), move(3), turn(0, 'front'), advance());
  expect(place(after)).toEqual({ x: 39, y: 35 });
  expect(code(after, move(1))).toBe('no-segments');
});

it('§4.32 a column loses none of its move by making it in several legs', () => {
  const state = play(
    alone(MARCH, ONE_SEGMENT, [ROAD]),
    move(1),
    move(1),
    move(4),
    move(4),
    advance(),
  );
  expectNear(place(state), 36, 28);
});

it('§4.32 free turns cannot walk a column across the table', () => {
  let state = alone(MARCH);
  for (const action of Array(4)
    .fill([move(0.5), turn(180, 'front'), move(0.5), turn(0)])
    .flat()) {
    if (!refusal(state, action)) state = act(state, action);
  }
  expect(40 - place(state).y).toBeLessThanOrEqual(8 + 6);
  expect(code(state, move(1))).toBe('no-segments');
});

it('§4.32 §5.14 only the flank batteries of a grand battery maneuver', () => {
  const units = { R1: at(36, 40, GUNS), R2: at(33, 40, GUNS), R3: at(39, 40, GUNS) };
  const state = drill(units, ONE_WON_EVEN, { red: { officers: { R: { grandBattery: true } } } });
  expect(code(state, form('limbered'))).toBe('inner-battery');
  expect(code(state, form('limbered', { unit: 'R2' }))).toBeUndefined();
});

it('§4.11 foot artillery does one thing in a segment', () => {
  expect(code(play(alone(GUNS, ONE_WON_EVEN), form('limbered')), move(1))).toBe('no-segments');
  expect(code(play(alone(LIMBERED, ONE_WON_EVEN), move(1)), form('unlimbered'))).toBe(
    'no-segments',
  );
});

const HORSE = { type: 'horse-artillery' };

it('§4.11 horse artillery limbers and moves, or moves and unlimbers, in one segment', () => {
  expect(stages(play(alone({ ...GUNS, ...HORSE }, ONE_WON_EVEN), form('limbered')))).toEqual([30]);
  const after = play(alone({ ...LIMBERED, ...HORSE }, ONE_WON_EVEN), move(10), form('unlimbered'));
  expect(unit(after, 'R1')).toMatchObject({ at: { y: 30 }, formation: 'unlimbered' });
  expect(code(alone({ ...GUNS, ...HORSE }), form('limbered'))).toBe('needs-won-even');
});

it('§4.11 horse artillery may limber and move in a later segment too', () => {
  const state = alone({ ...GUNS, ...HORSE, facing: 45 }, TWO_WON_EVEN);
  expect(code(play(state, turn(0), form('limbered')), move(10))).toBeUndefined();
});

it('§4.11 horse artillery does not limber, move and unlimber all in one segment', () => {
  const moved = (faces, inches) =>
    play(alone({ ...GUNS, ...HORSE }, faces), form('limbered'), move(inches));
  expect(code(moved(ONE_WON_EVEN, 5), form('unlimbered'))).toBe('no-segments');
  expect(code(moved(TWO_WON_EVEN, 20), form('unlimbered'))).toBeUndefined();
});
