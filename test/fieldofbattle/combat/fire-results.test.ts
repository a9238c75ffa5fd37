import { expect, it } from 'vitest';
import {
  at,
  morale,
  officer,
  pass,
  position,
  preview,
  rectangle,
  rules,
  turnCard,
  unit,
  view,
  act,
} from '../positions.js';
import { aimed, fire, guns, horse, shoot, standing, town, unanswered, veterans } from './fights.js';

const RESERVE = { B9: at(10, 10) };
const duel = (red = {}, blue = {}, settings = {}) =>
  position({ R1: veterans(36, 30, red), B1: at(36, 26, blue), ...RESERVE }, settings);

/** Three battalions with rifles around one target. */
const crossfire = () =>
  position({
    R1: veterans(36, 30, { type: 'rifles' }),
    R2: veterans(30, 30, { type: 'rifles' }),
    R3: veterans(42, 30, { type: 'rifles' }),
    B1: at(36, 26),
  });

it('§5.16 fire that does not beat the Defense Die does nothing', () => {
  for (const faces of [
    [4, 4],
    [2, 6],
  ])
    expect(standing(shoot(duel(), faces), 'B1')).toEqual([4, 'ordered', 26]);
});

it('§1.11 only a roll that wins with an even natural face drives the target back', () => {
  expect(standing(shoot(duel(), [8, 4]), 'B1')).toEqual([3, 'disordered', 22]);
  expect(standing(shoot(duel({ combatDie: 'D8' }, { defenseDie: 'D8' }), [4, 7]), 'B1')).toEqual([
    4,
    'ordered',
    26,
  ]);
  expect(standing(shoot(duel({ combatDie: 'D12+1' }), [7, 6]), 'B1')).toEqual([4, 'ordered', 26]);
  expect(standing(shoot(duel({ combatDie: 'D12+1' }), [6, 6]), 'B1')).toEqual([
    4,
    'disordered',
    25,
  ]);
});

it('§5.16 example: 7 against 2 costs one Unit Integrity and one morale point, and no ground', () => {
  const state = shoot(duel({ combatDie: 'D12' }), [7, 2]);
  expect(standing(state, 'B1')).toEqual([3, 'ordered', 26]);
  expect(morale(state, 'blue')).toBe(19);
});

it('§5.16 example: a 7 on a D12+3 makes 10, and is still odd', () => {
  const { state, events } = unanswered(duel({ combatDie: 'D12+3' }), fire(), [7, 6]);
  expect(events).toContainEqual({
    type: 'fired',
    player: 'red',
    unit: 'R1',
    target: 'B1',
    hits: 4,
  });
  expect(standing(state, 'B1')).toEqual([3, 'ordered', 26]);
});

it('§5.16 §5.42 example: 10 against 6 drives cavalry back 4 inches in disorder', () => {
  const state = shoot(position({ R1: guns(36, 40), B1: horse(36, 26) }), [10, 6]);
  expect(standing(state, 'B1')).toEqual([3, 'disordered', 22]);
  expect(unit(state, 'B1').facing).toBe(180);
});

it('§5.16 §5.43 example: 12 against 4 costs two Unit Integrity and routs the target 8 inches', () => {
  const state = shoot(position({ R1: guns(36, 30, { combatDie: 'D8' }), B1: at(36, 26) }), [12, 4]);
  expect(standing(state, 'B1')).toEqual([2, 'routed', 24.5 - 8]);
  expect(morale(state, 'blue')).toBe(18);
});

it('§5.43 six hits on an odd roll rout nobody', () => {
  expect(standing(shoot(duel(), [9, 1]), 'B1')).toEqual([2, 'ordered', 26]);
});

it('§5.43 a rout needs six hits from one roll, whatever is carried over', () => {
  const state = shoot(shoot(crossfire(), [3, 1]), [6, 2], 'R2');
  expect(standing(state, 'B1')).toEqual([2, 'disordered', 22]);
});

it('§1.4 example: 5 hits and then 2 cost two Unit Integrity, and the last hit lapses', () => {
  const state = shoot(shoot(crossfire(), [7, 2]), [3, 1], 'R2');
  expect(unit(state, 'B1').integrity).toBe(2);
  expect(unit(shoot(turnCard(state, 'artillery-fire'), [3, 1], 'R3'), 'B1').integrity).toBe(2);
  expect(unit(shoot(state, [3, 1], 'R3'), 'B1').integrity).toBe(1);
});

it('§1.4 example: a unit that loses its last Unit Integrity is destroyed, and pays only for that', () => {
  const state = shoot(duel({}, { integrity: 1 }), [7, 1]);
  expect([standing(state, 'B1'), morale(state, 'blue')]).toEqual(['destroyed', 19]);
});

it('§1.4 infantry and cavalry have 4 Unit Integrity, and artillery 3', () => {
  const state = position({
    R1: veterans(36, 30, { combatDie: 'D12+1' }),
    B1: guns(36, 26),
    B2: horse(10, 10),
  });
  expect(['R1', 'B2', 'B1'].map((id) => unit(state, id).integrity)).toEqual([4, 4, 3]);
  expect(standing(shoot(state, [11, 2]), 'B1')).toBe('destroyed');
});

it('§1.4 each loss is Down 1, but not the first of a large unit, and a small unit starts down', () => {
  const shiftOf = (more) => aimed({ R1: veterans(36, 30, more), B1: at(36, 26) }).shift;
  expect([4, 3, 2, 1].map((integrity) => shiftOf({ integrity }))).toEqual([0, -1, -2, -3]);
  expect([5, 4, 3].map((integrity) => shiftOf({ fullIntegrity: 5, integrity }))).toEqual([
    0, 0, -1,
  ]);
  expect([3, 2].map((fullIntegrity) => shiftOf({ fullIntegrity }))).toEqual([-1, -2]);
});

it('§5.11 example: 2 hits from one unit and 4 from another cost two Unit Integrity', () => {
  expect(unit(shoot(shoot(crossfire(), [3, 1]), [5, 1], 'R2'), 'B1').integrity).toBe(2);
});

it('§5.11 example: the two volleys of one unit on a Fire card do not add up', () => {
  const state = shoot(shoot(turnCard(duel(), 'infantry-fire'), [3, 1]), [5, 1]);
  expect(unit(state, 'B1').integrity).toBe(3);
});

it('§5.11 example, corrected: three firers drive the target back 5 inches, at a growing range', () => {
  const first = shoot(crossfire(), [6, 2]);
  expect(standing(first, 'B1')).toEqual([3, 'disordered', 22]);
  expect(preview(first, fire('R2')).range).toBeCloseTo(Math.hypot(3, 8), 1);
  expect(standing(shoot(shoot(first, [3, 1], 'R2'), [2, 1], 'R3'), 'B1')).toEqual([
    2,
    'disordered',
    21,
  ]);
});

it('§5.16 spare hits do not outlast the initiative', () => {
  const state = shoot(duel({}, {}, { points: 0 }), [3, 1]);
  expect(view(state).spareHits).toMatchObject([{ target: 'B1', hits: 2 }]);
  expect(view(pass(state)).spareHits).toEqual([]);
});

it('§5.11 example: a friend in contact with the target is fired at too, Up 2', () => {
  const start = position({
    R1: guns(50, 20, { facing: 270, combatDie: 'D8' }),
    R2: at(36, 21),
    B1: horse(36, 21),
  });
  const { state, events } = unanswered(start, fire(), [6, 5, 9, 2]);
  expect(events.filter(({ type }) => type === 'rolled').map(({ die }) => die)).toEqual([
    'D12',
    'D12+1',
  ]);
  expect(standing(state, 'B1').slice(0, 2)).toEqual([4, 'disordered']);
  expect(standing(state, 'R2')).toEqual([2, 'ordered', 21]);

  const frontal = position({
    R1: guns(50, 23, { facing: 270 }),
    R2: at(31, 21),
    B1: horse(36, 21),
  });
  const report = unanswered(frontal, fire(), [6, 5, 9, 2]);
  expect(report.events.filter(({ type }) => type === 'rolled').map(({ die }) => die)).toEqual([
    'D12',
    'D12+2',
  ]);
  expect([standing(report.state, 'R2'), morale(report.state, 'red')]).toEqual([
    [1, 'ordered', 21],
    17,
  ]);
});

it('§5.11 a unit that fires at the enemy that it touches is in no danger from its own fire', () => {
  const { rolls } = unanswered(position({ R1: at(36, 30), B1: at(36, 30) }), fire(), [1, 1]);
  expect(rolls).toHaveLength(2);
});

it('§1.11 §5.42 squares, guns, garrisons and units in works hold their ground in disorder', () => {
  const works = { kind: 'works', id: 'redoubt', class: 2, outline: rectangle(30, 20, 12, 6) };
  const states = [
    duel({}, { formation: 'square' }),
    duel({}, { type: 'medium-artillery' }),
    duel({}, {}, { terrain: [works] }),
    position({ R1: veterans(36, 30), B1: { town: 'farm' } }, { terrain: [town('farm', 36, 23)] }),
  ];
  for (const state of states) {
    expect(unit(shoot(state, [4, 2]), 'B1')).toMatchObject({
      status: 'disordered',
      at: unit(state, 'B1').at,
    });
  }
});

it('§5.42 a unit at the foot of enemy works is not in them, and falls back', () => {
  const works = { kind: 'works', id: 'redoubt', class: 2, outline: rectangle(30, 26, 12, 6) };
  const state = position({ R1: veterans(36, 27), B1: at(36, 26) }, { terrain: [works] });
  expect(standing(shoot(state, [4, 2]), 'B1')).toEqual([4, 'disordered', 24]);
});

it('§5.16 unlimbered guns never rout from fire, but limbered guns and squares do', () => {
  const after = (blue) => unit(shoot(duel({}, blue), [8, 2]), 'B1').status;
  expect(after({ type: 'medium-artillery' })).toBe('disordered');
  expect(after({ type: 'medium-artillery', formation: 'limbered' })).toBe('routed');
  expect(after({ formation: 'square' })).toBe('routed');
});

it('§5.16 the losses of a router cost no morale', () => {
  const state = shoot(duel({}, { status: 'routed' }), [7, 1]);
  expect([standing(state, 'B1'), morale(state, 'blue')]).toEqual([[2, 'routed', 26], 20]);
});

it('§7.1 fire at a unit puts its officer at risk, hit or miss', () => {
  expect(officer(shoot(duel(), [1, 6]), 'B').atRisk).toBe(true);
});

it('§5.18 Tactical Advantage raises the Combat Die or the Defense Die for one shot', () => {
  const asked = shoot(duel({}, {}, { advantages: { red: 1, blue: 1 } }), []);
  const { state, rolls } = unanswered(
    act(asked, { type: 'play-advantage' }),
    { type: 'play-advantage' },
    [11, 8],
  );
  expect(rolls.map(({ sides }) => sides)).toEqual([12, 8]);
  expect(view(state).armies).toMatchObject({ red: { advantages: 0 }, blue: { advantages: 0 } });
});

it('§5.14 by option, batteries add up their hits only in a grand battery', () => {
  const units = { R1: guns(34.5, 40), R2: guns(37.5, 40), B1: at(36, 26) };
  const after = (settings) =>
    unit(shoot(shoot(position(units, settings), [3, 1]), [3, 1], 'R2'), 'B1').integrity;
  const massed = { red: { officers: { R: { grandBattery: true } } } };
  expect(after({})).toBe(3);
  expect(after(rules('massed-batteries'))).toBe(4);
  expect(after({ ...rules('massed-batteries'), ...massed })).toBe(3);
});

it('§5.14 a grand battery has no bonus of its own', () => {
  const units = { R1: guns(34.5, 40), R2: guns(37.5, 40), B1: at(36, 26) };
  expect(aimed(units, { red: { officers: { R: { grandBattery: true } } } })).toEqual(aimed(units));
});
