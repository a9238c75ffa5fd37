import { expect, it } from 'vitest';
import { periods } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  moving,
  ONE_WON_EVEN,
  preview,
  refusal,
  step,
  THREE_SEGMENTS,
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
  drill,
  field,
  form,
  LIMBERED,
  MARCH,
  move,
  nextCard,
  offset,
  place,
  play,
  river,
  running,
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
    details: { by: 'river-bank' },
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
