import { expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import { assessFire, assessMelee } from '../../../src/fieldofbattle/index.js';
import { act, at, decision, officer, position, rectangle, turnCard, unit } from '../positions.js';
import {
  charge,
  fight,
  fire,
  fireRefusal,
  guns,
  horse,
  melee,
  onMeleeCard,
  shifts,
  shoot,
  standing,
  town,
  unanswered,
  veterans,
} from './fights.js';

const infantry = { type: 'infantry' };

it('§4.21 Class IV cover counts as Class III, in fire and in melee', () => {
  const sheltered = { ...infantry, cover: 4 };
  const shot = orThrow(assessFire({ firer: infantry, target: sheltered, range: 3 }));
  const { attacker } = orThrow(assessMelee({ attacker: infantry, defender: sheltered }));
  expect([shifts(shot), shifts(attacker)['cover-3']]).toEqual([{ 'cover-3': -2 }, -2]);
});

it('§5.25 cavalry that is attacked in cover has no Initiated bonus against infantry', () => {
  const bonus = (cover) => {
    const situation = { attacker: infantry, defender: { type: 'light-cavalry', cover } };
    return shifts(orThrow(assessMelee(situation)).defender).initiated;
  };
  expect([bonus(1), bonus(2)]).toEqual([1, undefined]);
});

it('§5.16 §4.52 a router that is hit on an even roll runs on, and is stopped by no friend', () => {
  const B1 = at(36, 24.5, { status: 'routed', facing: 0 });
  const start = position({ R1: veterans(36, 29), B1, B2: at(36, 23.5, { fireMarkers: 1 }) });
  const [integrity, status, y] = standing(shoot(start, [4, 3]), 'B1');
  expect([integrity, status, y]).toEqual([4, 'routed', expect.closeTo(20.5, 1)]);
});

it('§5.11 a unit does not add to its own hits, even after another has added to them', () => {
  const units = { R1: veterans(33, 29), R2: veterans(39, 29), B1: at(36, 26, { fireMarkers: 1 }) };
  const start = turnCard(position(units), 'infantry-fire');
  const twice = shoot(shoot(start, [3, 2]), [3, 2], 'R2');
  expect(unit(shoot(twice, [3, 2]), 'B1').integrity).toBe(4);
});

it('§5.11 §7.1 stray fire puts the officer of the friend at risk', () => {
  const R2 = at(36, 21, { command: 'RR' });
  const start = position({ R1: guns(50, 20, { facing: 270 }), R2, B1: horse(36, 21) });
  const { state } = unanswered(start, fire(), [1, 6, 1, 6]);
  expect([officer(state, 'R').atRisk, officer(state, 'RR').atRisk]).toEqual([false, true]);
});

it('§4.22 a hill between two units is no screen if one stands higher, or both as high', () => {
  const hill = (id, y, level) => ({
    kind: 'hill',
    id,
    class: 1,
    level,
    outline: rectangle(20, y, 32, 4),
  });
  const seen = (own, other) => {
    const terrain = [hill('between', 24, 2), hill('own', 33, own), hill('other', 15, other)];
    return fireRefusal({ R1: guns(36, 34), B1: at(36, 18) }, { terrain }) === undefined;
  };
  expect([seen(3, 1), seen(1, 3), seen(2, 2), seen(2, 1), seen(1, 1)]).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

it('§5.3 §7.1 the officer of a supporting unit is at risk', () => {
  const units = { R1: at(33, 30), R2: at(39, 30, { command: 'RR' }), B1: at(36, 30) };
  const { state } = fight(onMeleeCard(units), [[5, 5]], melee('R1', 'B1', { support: 'R2' }));
  expect(officer(state, 'RR').atRisk).toBe(true);
});

it('§5.3 there is no following up past a square that holds', () => {
  const B1 = at(40.06, 31.06, { formation: 'square', facing: 225 });
  const { state } = fight(onMeleeCard({ R1: at(36, 30), B1 }), [[6, 2]]);
  expect([unit(state, 'B1').integrity, decision(state)]).toEqual([3, 'melee-card']);
});

it('§3.2 dismounted cavalry do not evade from a town section', () => {
  const settings = { period: 'american-civil-war', terrain: [town('mill', 36, 25)] };
  const B1 = { type: 'light-cavalry', town: 'mill', fireMarkers: 1 };
  expect(decision(act(onMeleeCard({ R1: at(36, 30), B1 }, settings), charge()))).toBe('melee-card');
});
