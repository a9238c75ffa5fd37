import { expect, it } from 'vitest';
import { act, at, moving, pass, position, turnCard, unit } from '../positions.js';
import {
  belt,
  CAVALRY,
  expectNear,
  field,
  GUNS,
  move,
  place,
  river,
  running,
  shelled,
  spent,
  town,
} from './drill.js';

const RESERVE = { R2: spent(5, 40) };

/** R1 is hit from the north, with a section from y = 33 to 39 behind it. */
const beforeTown = (hits, more = {}) =>
  shelled({ R1: spent(36, 30, more) }, hits, { terrain: [town('A', 36, 36)] });

it('§4.51 §4.23 a unit that would fall back into an empty section stops at its border', () => {
  expect(unit(beforeTown(5), 'R1')).toMatchObject({ at: { y: 31.5 }, town: null });
  expect(place(beforeTown(5, CAVALRY)).y).toBe(30.5);
});

it('§4.51 §4.23 it goes through a section that it can clear', () => {
  const lodge = { ...town('A', 36, 32.5), depth: 1 };
  expect(place(shelled({ R1: spent(36, 30) }, 4, { terrain: [lodge] })).y).toBe(34);
});

it('§4.52 §4.23 a router runs on until it is clear of a town', () => {
  expectNear(place(beforeTown(6)), 36, 39 + 1.5);
});

it('§4.5 §5.13 no unit is left in impassable woods, where nothing could reach it', () => {
  const driven = (hits) =>
    place(shelled({ R1: spent(36, 30) }, hits, { terrain: [belt('woods', 4, 33, 42)] }));
  expect(driven(5).y).toBe(31.5);
  expectNear(driven(6), 36, 42 + 1.5);
});

it('§3.2 §4.23 a unit that evades stops at the border of a section', () => {
  const units = { R1: at(36, 30), B1: at(36, 28, CAVALRY) };
  const met = act(moving(position(units, { terrain: [town('A', 36, 21)] })), move(2));
  expect(place(act(met, { type: 'evade' }, [6, 1]), 'B1').y).toBe(26.5);
});

/** A router at the north bank, where it has paid 1 Unit Integrity, with blue to fire. */
function atBank(gun) {
  const units = {
    R1: at(36, 30, { status: 'routed', facing: 180 }),
    B1: { ...gun, ...GUNS, combatDie: 'D8' },
    ...RESERVE,
  };
  const state = pass(
    running(field(units, { terrain: [river(2)], points: 1, replyPoints: 1 }), [1]),
  );
  expect(unit(state, 'R1')).toMatchObject({ at: { y: 35 }, integrity: 3 });
  return pass(state);
}

const FIRE = { type: 'fire', unit: 'B1', target: 'R1' };

it('§4.24 a router that fire drives on from the bank does not pay for the river again', () => {
  expect(unit(act(atBank(at(36, 15)), FIRE, [2, 1]), 'R1')).toMatchObject({
    at: { y: 36 },
    integrity: 3,
  });
});

it('§4.24 nor does one that is driven off the bank and comes back to it', () => {
  const driven = act(atBank(at(36, 44, { facing: 0 })), FIRE, [2, 1]);
  expect(unit(driven, 'R1')).toMatchObject({ at: { y: 32.5 }, integrity: 3 });
  let state = pass(turnCard(driven, 'infantry-fire'));
  state = act(act(state, { type: 'roll' }, [5, 1]), { type: 'choose-order', first: true });
  expect(unit(running(state, [1]), 'R1')).toMatchObject({ at: { y: 43 }, integrity: 3 });
});

/** B1 storms a section that backs on to a river, and wins by so many hits with an odd face. */
function stormed(hits, difficulty) {
  const forces = { R1: { town: 'A', fireMarkers: 1 }, B1: spent(36, 28, { combatDie: 'D12' }) };
  const terrain = [town('A', 36, 31), river(difficulty)];
  const state = turnCard(field({ ...forces, ...RESERVE }, { terrain, toMove: 'blue' }), 'melee');
  const face = hits + 1 + (hits % 2);
  return act(state, { type: 'melee', unit: 'B1', target: 'R1' }, [face, face - hits]);
}

it('§4.51 §4.24 a garrison does not fall back into a river, and pays for one that it routs into', () => {
  expect(unit(stormed(4, 2), 'R1').town).toBe('A');
  expect(unit(stormed(6, 2), 'R1')).toMatchObject({ town: null, integrity: 1 });
  expect(unit(stormed(6, 4), 'R1').fate).toBe('destroyed');
});
