import { expect, it } from 'vitest';
import { periods } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  decision,
  moving,
  ONE_SEGMENT,
  ONE_WON_EVEN,
  pass,
  preview,
  refusal,
  step,
  THREE_SEGMENTS,
  THREE_WON_EVEN,
  turnCard,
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
  drill,
  expectNear,
  field,
  form,
  GUNS,
  LIMBERED,
  MARCH,
  move,
  nextCard,
  offset,
  place,
  play,
  river,
  running,
  spent,
  stages,
  turn,
  TWO_WON_EVEN,
} from './drill.js';

const ECW = { period: 'english-civil-war' };
const ACW = { period: 'american-civil-war' };
const inPeriod = (more, settings, faces = ONE_WON_EVEN, terrain = []) =>
  alone(more, faces, terrain, settings);
const listOf = (period, name) => ({
  period,
  red: { list: Object.keys(periods[period].armies).find((id) => id.startsWith(name)) },
});

it.each([
  ['foot', 6],
  ['commanded-pike', 6],
  ['commanded-shot', 8],
  ['gallopers', 12],
])('§10.0 English Civil War %s move %i"', (type, inches) => {
  expect(stages(inPeriod({ type }, ECW))).toEqual([40 - inches]);
});

it('§10.0 English Civil War pikes take woods one class worse, but no other ground', () => {
  const through = (type, kind, difficulty) =>
    stages(inPeriod({ type }, ECW, TWO_SEGMENTS, [belt(kind, difficulty, 10, 37)]));
  expect(through('foot', 'woods', 2)).toEqual([37, 34]);
  expect(through('commanded-pike', 'woods', 3)).toEqual([37]);
  expect(through('foot', 'hill', 2)).toEqual([37, 31]);
  expect(through('commanded-shot', 'woods', 2)).toEqual([37, 29]);
  expect(through('trotters', 'hill', 2)).toEqual([37, 31]);
});

it.each([
  { type: 'foot' },
  { type: 'commanded-shot' },
  { type: 'dragoons', formation: 'dismounted' },
  { type: 'light-guns' },
])('§10.0 English Civil War $type that turn must beat a D6 or take Maneuver Disorder', (more) => {
  const turned = (faces) => unit(act(inPeriod(more, ECW), turn(90), faces), 'R1');
  expect(turned([4, 3])).toMatchObject({ facing: 90, maneuverDisorder: false });
  expect(turned([3, 3])).toMatchObject({ facing: 90, maneuverDisorder: true, status: 'ordered' });
});

it('§10.0 English Civil War horse, columns and changes of formation take no test', () => {
  expect(step(inPeriod({ type: 'dragoons' }, ECW), turn(90)).rolls).toEqual([]);
  expect(step(inPeriod({ type: 'foot', ...MARCH }, ECW), turn(90)).rolls).toEqual([]);
  expect(step(inPeriod({ type: 'foot' }, ECW), form('pike-forward')).rolls).toEqual([]);
});

it('§10.0 a hedgehog does not move', () => {
  expect(code(inPeriod({ type: 'foot', formation: 'hedgehog' }, ECW), move(1))).toBe('immobile');
});

it.each([
  { ...ECW, type: 'light-guns' },
  { period: 'spanish-succession', type: 'light-artillery' },
  { ...listOf('mexican-american-war', 'mexic'), type: 'light-artillery' },
])('§10.0 guns of the $period may unlimber, but never limber again', ({ type, ...settings }) => {
  const deployed = play(
    inPeriod({ ...LIMBERED, type }, settings, THREE_WON_EVEN),
    move(2),
    form('unlimbered'),
  );
  expect(refusal(deployed, form('limbered'))).toMatchObject({
    code: 'formation-barred',
    rule: '§10.0',
  });
  expect(code(deployed, turn(45))).toBeUndefined();
});

it('§10.0 Austrians of 1866 maneuver in Line, but must form column to move', () => {
  const state = inPeriod(
    { formation: 'line' },
    listOf('austro-prussian-war', 'austria'),
    TWO_WON_EVEN,
  );
  expect(code(state, move(1))).toBe('immobile');
  expect(code(state, turn(45))).toBeUndefined();
  expect(stages(play(state, form('attack-column')))).toEqual([32]);
});

it('§10.0 dismounting takes a segment of a won even roll, and makes skirmishers that move 8"', () => {
  expect(code(inPeriod(CAVALRY, ACW, THREE_SEGMENTS), form('dismounted'))).toBe('needs-won-even');
  const afoot = play(
    inPeriod(CAVALRY, ACW, TWO_WON_EVEN, [belt('woods', 2, 20, 37)]),
    form('dismounted'),
  );
  expect(unit(afoot, 'R1').horses).toEqual({ x: 36, y: 40 });
  expect(stages(afoot)).toEqual([32]);
});

it.each([1, 0.5])(
  '§10.0 cavalry must go back to their horseholders to mount, at scale %d',
  (scale) => {
    const away = play(
      inPeriod(CAVALRY, { ...ACW, scale }, TWO_WON_EVEN),
      form('dismounted'),
      advance(),
    );
    const state = nextCard(away, TWO_WON_EVEN);
    expect(code(state, form('line'))).toBe('far-from-horses');
    expect(unit(play(state, advance('back'), form('line')), 'R1')).toMatchObject({
      at: { y: 40 },
      horses: null,
    });
  },
);

it('§10.0 dismounted cavalry rout on foot', () => {
  const units = {
    R1: at(36, 20, { ...CAVALRY, formation: 'dismounted', status: 'routed', facing: 180 }),
  };
  expect(place(running(field(units, ACW), [2])).y).toBe(30);
});

/** A gunboat with its centre in the middle of a river that is 20" wide and flows east. */
function afloat(facing, scale = 1) {
  const { x, y } = offset({ x: 36, y: 27 }, facing, 3 * scale);
  return drill({ R1: at(x, y, { type: 'gunboat', facing }) }, THREE_SEGMENTS, {
    ...ACW,
    scale,
    terrain: [river(4, 20)],
  });
}

it.each([
  [90, 12],
  [270, 6],
  [120, 9],
  [240, 3],
])('§10.0 a gunboat that heads %i in an eastward river makes %i"', (facing, inches) => {
  expect(preview(afloat(facing), advance()).distance).toBeCloseTo(inches);
  expect(preview(afloat(facing, 0.5), advance()).distance).toBeCloseTo(inches / 2);
});

it('§10.0 a gunboat turns freely, and keeps to its river', () => {
  expect(unit(play(afloat(90), move(6), turn(270)), 'R1').facing).toBe(270);
  expect(refusal(afloat(135), move(20))).toMatchObject({
    code: 'blocked',
    details: { by: 'the bank' },
  });
});

it.each([
  ['anglo-zulu-war', 'zulu', 'zulu-warriors', 'britain'],
  ['anglo-sudan-war', 'mahdists', 'mahdist-warriors', 'britain-1884-85'],
])(
  '§10.0 in the %s warriors move 10", and their officers roll Up 1',
  (period, name, type, list) => {
    const state = field({ R1: at(36, 40, { type }) }, { ...listOf(period, name), blue: { list } });
    expect(preview(turnCard(state, 'move'), { type: 'activate', command: 'R' }).die).toBe('D12');
    expect(stages(moving(state))).toEqual([30]);
    expect(preview(moving(state), { type: 'commander-roll' }).die).toBe('D10');
  },
);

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

function squared(units = {}, settings = {}) {
  const state = drill({ ...RING, ...units }, TWO_SEGMENTS, { ...ZULULAND, ...settings });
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
