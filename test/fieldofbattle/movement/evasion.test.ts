import { expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  morale,
  pass,
  step,
  THREE_WON_EVEN,
  turnCard,
  unit,
} from '../positions.js';
import {
  CAVALRY,
  charge,
  code,
  DISORDERED,
  drill,
  field,
  LIMBERED,
  move,
  place,
  play,
  SKIRMISHERS,
  spent,
  turn,
} from './drill.js';

const contact = (own, enemy, settings?, faces = THREE_WON_EVEN) =>
  play(drill({ R1: at(36, 40, own), B1: spent(36, 34, enemy) }, faces, settings), charge());
const evade = (state, faces) => act(state, { type: 'evade' }, faces);

it.each([
  ['cavalry may evade infantry', {}, CAVALRY, true],
  ['cavalry may evade skirmishers', SKIRMISHERS, CAVALRY, true],
  ['skirmishers may evade formed infantry', {}, SKIRMISHERS, true],
  ['skirmishers may not evade skirmishers', SKIRMISHERS, SKIRMISHERS, false],
  ['skirmishers may not evade cavalry', CAVALRY, SKIRMISHERS, false],
  ['cavalry may not evade cavalry', CAVALRY, CAVALRY, false],
  ['cavalry may not evade guns', LIMBERED, CAVALRY, false],
  ['formed infantry may not evade', {}, {}, false],
  ['limbered guns may not evade', {}, LIMBERED, false],
])('§3.2 %s', (_rule, own, enemy, isAsked) => {
  expect(decision(contact(own, enemy))).toBe(isAsked ? 'evasion' : 'group-move');
});

it('§3.2 the Defense Dice are rolled, and a winner gets away by the difference in good order', () => {
  const { state, rolls } = step(
    contact({}, { ...CAVALRY, quality: 'elite' }),
    { type: 'evade' },
    [7, 3],
  );
  expect(rolls.map(({ sides }) => sides)).toEqual([10, 6]);
  expect(unit(state, 'B1')).toMatchObject({
    at: { x: 36, y: 30 },
    facing: 180,
    formation: 'line',
    status: 'ordered',
  });
});

it('§3.2 the mover stops at the contact, whatever comes of the evasion', () => {
  expect(code(evade(contact({}, CAVALRY), [6, 1]), move(1))).toBe('no-segments');
  expect(code(pass(contact({}, CAVALRY)), move(-1))).toBe('no-segments');
});

it('§3.2 a loser moves by the difference too, and is disordered', () => {
  expect(unit(evade(contact({}, CAVALRY), [2, 5]), 'B1')).toMatchObject({
    at: { y: 31 },
    status: 'disordered',
    integrity: 4,
  });
});

it('§3.2 a tie leaves the unit in contact, disordered and open to an immediate melee', () => {
  const state = evade(contact({ formation: 'attack-column' }, CAVALRY), [3, 3]);
  expect(unit(state, 'B1')).toMatchObject({ at: { y: 34 }, status: 'disordered' });
  expect(code(state, { type: 'melee', unit: 'R1', target: 'B1' })).toBeUndefined();
});

it('§3.2 a disordered unit that fails loses 1 Unit Integrity, and no morale', () => {
  const state = contact({}, { ...CAVALRY, ...DISORDERED });
  expect(unit(evade(state, [2, 5]), 'B1').integrity).toBe(3);
  expect(morale(evade(state, [2, 5]), 'blue')).toBe(20);
  expect(unit(evade(state, [5, 2]), 'B1')).toMatchObject({ integrity: 4, status: 'disordered' });
  const last = contact({}, { ...CAVALRY, ...DISORDERED, integrity: 1 });
  expect(unit(evade(last, [2, 5]), 'B1').fate).toBe('destroyed');
});

it('§3.2 the evasion goes directly away from the infantry, whichever way the unit faces', () => {
  const state = evade(contact({}, { ...CAVALRY, facing: 150 }), [5, 1]);
  expect(unit(state, 'B1')).toMatchObject({ at: { x: 36, y: 30 }, facing: 150 });
});

it('§3.2 the distance is halved at half scale', () => {
  expect(place(evade(contact({}, CAVALRY, { scale: 0.5 }), [5, 1]), 'B1').y).toBe(32);
});

it('§3.2 a wheel into contact may be evaded, and ends the move', () => {
  const units = { R1: at(36, 40), B1: at(39, 36, { ...CAVALRY, facing: 270 }) };
  const state = play(drill(units, THREE_WON_EVEN), turn(90, 'right'));
  expect(decision(state)).toBe('evasion');
  const after = evade(state, [5, 1]);
  expect(place(after, 'B1')).toEqual({ x: 43, y: 36 });
  expect(code(after, move(1))).toBe('no-segments');
});

it('§3.2 a move to contact on a Melee card may be evaded', () => {
  const state = turnCard(field({ R1: at(36, 40), B1: at(36, 37, CAVALRY) }), 'melee');
  expect(decision(play(state, charge()))).toBe('evasion');
});
