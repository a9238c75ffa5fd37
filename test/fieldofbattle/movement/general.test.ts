import { expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  legal,
  moving,
  officer,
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
} from '../positions.js';
import {
  advance,
  alone,
  belt,
  CAVALRY,
  charge,
  code,
  DISORDERED,
  drill,
  expectNear,
  field,
  LIMBERED,
  MARCH,
  move,
  offset,
  place,
  play,
  ROAD,
  running,
  spent,
  stages,
  turn,
  TWO_WON_EVEN,
} from './drill.js';

const activate = (command) => ({ type: 'activate', command });
const TWO_GROUPS = { R1: at(36, 40), R2: at(20, 40, { command: 'S' }) };
const commanderAt = (x, y, more = {}) => ({
  red: { commander: { at: { x, y }, ...more }, officers: { R: { at: { x: 36, y: 44 } } } },
});

it.each([
  [[2, 6], 1],
  [[5, 5], 1],
  [[7, 5], 1],
  [[7, 4], 2],
  [[7, 2], 2],
  [[7, 1], 3],
  [[10, 1], 3],
])('§4.0 a roll of %j gives %i segments', (faces, segments) => {
  expect(stages(alone({}, faces))).toEqual([32, 24, 16].slice(0, segments));
});

it('§4.0 a roll of 1 gives no move', () => {
  expect(code(alone({}, [1, 1]), move(1))).toBe('no-segments');
  expect(decision(alone({}, [1, 1], [], commanderAt(1, 1)))).toBe('move-card');
});

it('§4.0 one group moves before the next rolls, and each rolls once', () => {
  const state = drill(TWO_GROUPS, ONE_SEGMENT);
  expect(code(state, move(1, 0, 'R2'))).toBe('other-group');
  expect(code(state, move(1, 0, 'B9'))).toBe('unknown-unit');
  expect(legal(state, 'activate')).toEqual([]);
  expect(code(pass(state), activate('R'))).toBe('already-activated');
  expect(code(pass(state), activate('B'))).toBe('unknown-officer');
  expect(code(pass(state), activate('red-commander'))).toBe('unknown-officer');
  expect(place(play(act(pass(state), activate('S'), ONE_SEGMENT), move(8, 0, 'R2')), 'R2').y).toBe(
    32,
  );
});

it('§7.1 Move 1 Command moves a single group', () => {
  const state = act(turnCard(field(TWO_GROUPS), 'move-one-command'), activate('S'), ONE_SEGMENT);
  expect(code(state, move(8, 0, 'R2'))).toBeUndefined();
  expect(code(pass(state), activate('R'))).toBe('one-group-only');
});

it('§4.0 a group without an officer does not move', () => {
  const state = turnCard(field(TWO_GROUPS, { red: { officers: { R: { lost: true } } } }), 'move');
  expect(code(state, activate('R'))).toBe('leaderless');
});

it('§4.0 without a commander, the officers roll Down 2', () => {
  const state = turnCard(field(TWO_GROUPS, { red: { commander: { lost: true } } }), 'move');
  expect(preview(state, activate('R'))).toMatchObject({
    kind: 'movement-roll',
    die: 'D6',
    against: 'D6',
  });
  expect(code(act(state, activate('R'), ONE_SEGMENT), { type: 'commander-roll' })).toBe(
    'leaderless',
  );
});

it('§4.0 the roll of the commander stands even if it is worse, and puts him at risk', () => {
  const state = alone({}, THREE_SEGMENTS, [], commanderAt(36, 46, { die: 'D12' }));
  const { state: after, rolls } = step(state, { type: 'commander-roll' }, ONE_SEGMENT);
  expect(rolls.map(({ sides }) => sides)).toEqual([12, 6]);
  expect(stages(after)).toEqual([32]);
  expect(officer(after, 'red-commander').atRisk).toBe(true);
});

it('§4.0 the commander rolls for one group, before it moves', () => {
  const state = drill(TWO_GROUPS, ONE_SEGMENT, commanderAt(30, 46));
  expect(code(play(state, move(1)), { type: 'commander-roll' })).toBe('too-late-to-roll');
  const second = act(
    pass(act(state, { type: 'commander-roll' }, ONE_SEGMENT)),
    activate('S'),
    ONE_SEGMENT,
  );
  expect(code(second, { type: 'commander-roll' })).toBe('too-late-to-roll');
});

it.each([
  [1, 20],
  [0.5, 10],
])('§4.0 at scale %d the commander rolls for an officer within %d"', (scale, radius) => {
  const from = (gap) => alone({}, ONE_SEGMENT, [], { scale, ...commanderAt(36 - gap, 44) });
  expect(legal(from(radius), 'commander-roll')).toHaveLength(1);
  expect(code(from(radius + 0.1), { type: 'commander-roll' })).toBe('out-of-command');
});

it('§4.0 §4.1 an officer rides 16" for each segment of his group, and the commander stays', () => {
  const state = alone({}, TWO_SEGMENTS, [], commanderAt(36, 46));
  const ride = (id, x) => ({ type: 'move-officer', officer: id, to: { x, y: 44 } });
  expect(officer(act(state, ride('R', 4)), 'R').at).toEqual({ x: 4, y: 44 });
  expect(code(state, ride('R', 3))).toBe('too-far');
  expect(code(state, ride('red-commander', 30))).toBe('no-segments');
});

it('§4.0 an officer whose units all rout may still ride after them', () => {
  const state = running(field({ R1: at(36, 20, { status: 'routed', facing: 180 }) }), [1]);
  const rolled = act(state, activate('R'), ONE_SEGMENT);
  expect(code(rolled, move(1))).toBe('routed');
  const to = { x: 36, y: 27 };
  expect(officer(act(rolled, { type: 'move-officer', officer: 'R', to }), 'R').at).toEqual(to);
});

it.each([
  ['infantry', {}, 8, 12],
  ['cavalry', CAVALRY, 12, 18],
  ['foot artillery', LIMBERED, 8, 12],
  ['horse artillery', { ...LIMBERED, type: 'horse-artillery' }, 10, 15],
])(
  '§4.1 %s has its distance, and half as much again in column on a road',
  (_name, more, open, road) => {
    expect(stages(alone(more))).toEqual([40 - open]);
    expect(refusal(alone(more), move(open + 0.1))).toMatchObject({
      code: 'too-far',
      details: { reach: open },
    });
    const column = { ...MARCH, ...more };
    expect(stages(drill({ R1: at(36, 30, column) }, ONE_SEGMENT, { terrain: [ROAD] }))).toEqual([
      30 - road,
    ]);
  },
);

it('§4.0 a road does nothing for a line', () => {
  expect(stages(alone({}, ONE_SEGMENT, [ROAD]))).toEqual([32]);
});

it('§4.0 horse and foot go backward at half speed, and guns not at all', () => {
  const back = (more) => drill({ R1: at(36, 30, more) }, ONE_SEGMENT);
  expect(place(play(back({}), advance('back'))).y).toBe(34);
  expect(place(play(back(CAVALRY), advance('back'))).y).toBe(36);
  expect(place(play(back(DISORDERED), advance('back'))).y).toBe(32);
  expect(code(back(LIMBERED), move(-1))).toBe('too-far');
});

it.each([0, 37, 90, 211])(
  '§4.0 the example: three segments go 24" ahead and 9" aside, facing %i',
  (facing) => {
    const start = offset({ x: 36, y: 24 }, facing, -12, -4);
    for (const [more, ahead, aside] of [
      [{}, 24, 9],
      [DISORDERED, 12, 4.5],
    ]) {
      const state = drill({ R1: at(start.x, start.y, { facing, ...more }) }, THREE_SEGMENTS);
      const { x, y } = offset(start, facing, ahead, aside);
      expectNear(place(play(state, move(ahead, aside))), x, y);
      expectNear(place(play(state, advance('oblique-right', 3))), x, y);
      expect(code(state, move(ahead + 0.1, aside))).toBe('too-far');
      expect(code(state, move(0, aside + 0.1))).toBe('too-far');
    }
  },
);

it('§4.0 a unit may go only sideways, by half its frontage in line whatever its formation', () => {
  expect(place(play(alone({ formation: 'attack-column' }), advance('left')))).toEqual({
    x: 33,
    y: 40,
  });
});

it('§4.0 the example: disordered infantry in Class III terrain move 2"', () => {
  expect(stages(alone(DISORDERED, ONE_SEGMENT, [belt('rough', 3, 20, 46)]))).toEqual([38]);
});

it('§4.0 a unit makes one move in a segment, however short', () => {
  expect(code(play(alone({}), move(1)), move(1))).toBe('no-segments');
  expect(code(alone({}), advance('ahead', 2))).toBe('no-segments');
  expect(code(alone({}), move(0))).toBe('no-change');
});

it('§4.0 the edge of the table stops a move', () => {
  const state = drill({ R1: at(36, 45) }, ONE_SEGMENT);
  expect(refusal(state, move(-3))).toMatchObject({ code: 'blocked', details: { reach: 1.5 } });
});

it.each([1, 0.5])(
  '§4.0 a unit closes to a range at scale %d, for no more segments than it needs',
  (scale) => {
    const state = drill({ R1: at(36, 40), B1: spent(36, 40 - 10 * scale) }, TWO_SEGMENTS, {
      scale,
    });
    const close = (range, target = 'B1') => ({ type: 'close', unit: 'R1', target, range });
    expect(preview(state, close(2))).toMatchObject({
      to: { x: 36, y: 40 - 8 * scale },
      segments: 1,
    });
    expect(
      preview(play(state, close(4)), { type: 'fire', unit: 'R1', target: 'B1' }).range,
    ).toBeLessThanOrEqual(4);
    expect(code(state, close(12))).toBe('cannot-close');
    expect(code(state, close(2, 'B9'))).toBe('cannot-close');
    expect(code(state, close(2, 'R1'))).toBe('unknown-target');
  },
);

it('§4.0 the preview of a move gives its end, length, cost and contact', () => {
  const state = drill({ R1: at(36, 40), B1: spent(36, 30) }, THREE_SEGMENTS);
  expect(preview(state, move(4, 3))).toEqual({
    kind: 'move',
    to: { x: 39, y: 36 },
    distance: 5,
    segments: 1,
    contact: null,
  });
  expect(preview(state, advance('ahead', 3))).toEqual({
    kind: 'move',
    to: { x: 36, y: 30 },
    distance: 10,
    segments: 2,
    contact: 'B1',
  });
});

it('§4.11 contact with the enemy ends a move', () => {
  const state = drill({ R1: at(36, 40), B1: spent(36, 35) }, THREE_WON_EVEN);
  expect(refusal(state, move(6))).toMatchObject({
    code: 'blocked',
    details: { by: 'B1', reach: 5 },
  });
  expect(code(play(state, charge()), move(-1))).toBe('no-segments');
  expect(code(play(state, charge()), turn(180))).toBe('no-segments');
});

it('§4.11 a charge goes at an oblique if it must, within what the segments allow', () => {
  const toward = (x) => drill({ R1: at(36, 40), B1: spent(x, 35) }, ONE_SEGMENT);
  expect(place(play(toward(44), charge()))).toEqual({ x: 38.5, y: 35 });
  expect(code(toward(46), charge())).toBe('cannot-contact');
  expect(code(toward(44), charge('R1'))).toBe('unknown-target');
});

it('§4.11 a unit fires before its move or after it, but not in between', () => {
  const state = drill({ R1: at(36, 40), B1: spent(36, 34) }, TWO_SEGMENTS);
  const fired = (before) => act(before, { type: 'fire', unit: 'R1', target: 'B1' }, [1, 6]);
  expect(code(fired(state), move(1))).toBeUndefined();
  expect(code(fired(play(state, move(1))), move(1))).toBe('no-segments');
});

it('§4.0 §5.22 an immediate melee needs a won even roll, the right troops and a target that was in sight', () => {
  const attack = { type: 'melee', unit: 'R1', target: 'B1' };
  const after = (more, faces, terrain = []) =>
    code(
      play(drill({ R1: at(36, 40, more), B1: spent(36, 30) }, faces, { terrain }), charge()),
      attack,
    );
  expect(after(CAVALRY, ONE_WON_EVEN)).toBeUndefined();
  expect(after(CAVALRY, ONE_SEGMENT)).toBe('needs-won-even');
  expect(after({}, TWO_WON_EVEN)).toBe('no-immediate-melee');
  expect(after(CAVALRY, ONE_WON_EVEN, [belt('hill', 1, 34, 38)])).toBe('out-of-sight');
});

it('§4.0 §1.5 a group that is off the table waits, and then comes on at its edge for a segment', () => {
  const arrival = { by: 'move-cards', needs: 2, at: { x: 36, y: 48 } };
  const units = { R1: {}, R2: at(10, 40, { command: 'S' }), B1: spent(46, 46.5) };
  const first = turnCard(field(units, { red: { officers: { R: { arrival } } } }), 'move');
  expect(code(first, activate('R'))).toBe('not-arrived');
  const state = moving(pass(first), TWO_SEGMENTS);
  const deploy = (x, y) => ({ type: 'deploy', unit: 'R1', at: { x, y }, facing: 0 });
  expect(stages(play(state, deploy(36, 46.5)))).toEqual([38.5]);
  expect(code(state, deploy(36, 44))).toBe('outside-zone');
  expect(code(state, deploy(16, 46.5))).toBe('outside-zone');
  expect(code(state, deploy(46, 46.5))).toBe('near-enemy');
});
