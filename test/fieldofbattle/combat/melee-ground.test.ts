import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import {
  act,
  at,
  moving,
  pass,
  position,
  preview,
  rectangle,
  rules,
  THREE_WON_EVEN,
  turnCard,
  unit,
  unopposed,
} from '../positions.js';
import {
  charge,
  fight,
  fire,
  fireShifts,
  horse,
  melee,
  meleeShifts,
  onMeleeCard,
  shifts,
  slanted,
  town,
} from './fights.js';

const across = (y) => [
  { x: 0, y },
  { x: 72, y },
];
const stream = (y, more = {}) => ({
  kind: 'river',
  id: 'brook',
  class: 1,
  width: 1,
  path: across(y),
  ...more,
});

/** Whether R1, and B1, would have the Initiated bonus. */
function impetus(state) {
  const { attacker, defender } = preview(state, melee());
  return [attacker, defender].map((side) => 'initiated' in shifts(side));
}

it('§5.25 a unit that charges across a stream gives the Initiated bonus to its foe', () => {
  const terrain = [stream(29.5)];
  for (const R1 of [horse(36, 30), at(36, 30, { formation: 'attack-column' })]) {
    const state = moving(position({ R1, B1: at(36, 25) }, { terrain }), THREE_WON_EVEN);
    expect(impetus(unopposed(state, charge()))).toEqual([false, true]);
  }
  const state = onMeleeCard({ R1: horse(36, 30), B1: at(36, 25) }, { terrain });
  expect(impetus(unopposed(state, charge()))).toEqual([false, true]);
});

it('§5.25 the bonus is lost wherever a stream lies on the way, however the move is divided', () => {
  const random = createRandom(1);
  for (let run = 0; run < 30; run++) {
    const y = 14 + random.below(100) / 4;
    const units = { R1: horse(36, 32), B1: at(36, 22, { fireMarkers: 1 }) };
    let state = moving(position(units, { terrain: [stream(y)] }), THREE_WON_EVEN);
    if (run % 2 === 0)
      state = act(state, { type: 'move', unit: 'R1', forward: 1 + random.below(8) });
    const isOnTheWay = y + 0.5 > 22 && y - 0.5 < 32 + unit(state, 'R1').depth;
    if (y - 0.5 < 22 && y + 0.5 > 20.5) continue;
    expect([y, impetus(act(state, charge()))[0]]).toEqual([y, !isOnTheWay]);
  }
});

it('§5.25 the bonus is kept over a bridge, and on a later card', () => {
  const units = { R1: horse(36, 30), B1: at(36, 25) };
  const bridge = { kind: 'bridge', id: 'bridge', at: { x: 36, y: 29.5 } };
  const dry = onMeleeCard(units, { terrain: [stream(29.5), bridge] });
  expect(impetus(unopposed(dry, charge()))).toEqual([true, false]);
  const wet = unopposed(moving(position(units, { terrain: [stream(29.5)] })), charge());
  expect(impetus(turnCard(pass(pass(wet)), 'melee'))).toEqual([true, false]);
});

it('§5.17 a unit that touches a town section from outside has no cover from it', () => {
  for (const degrees of [0, 90, 180, 270]) {
    const units = { R1: { town: 'farm' }, ...slanted({ B1: at(36, 21) }, degrees) };
    expect(fireShifts(units, { terrain: [town('farm', 36, 24)] })['cover-3']).toBeUndefined();
  }
});

it('§5.18 a unit at the edge of works or woods has no cover from those who are inside', () => {
  for (const kind of ['works', 'woods']) {
    const terrain = [{ kind, id: kind, class: 3, outline: rectangle(20, 27, 32, 6) }];
    const state = position({ R1: at(36, 27), B1: at(36, 27) }, { terrain });
    expect(shifts(preview(state, fire()))['cover-3']).toBeUndefined();
    const answer = preview(act(state, fire()), fire('B1', 'R1'));
    expect(shifts(answer)['cover-3']).toBe(-2);
  }
});

it('§4.27 a wall serves a defender only against an attack from beyond it', () => {
  const cover = (R1, y) =>
    meleeShifts(
      { R1, B1: at(36, 27) },
      { terrain: [{ kind: 'wall', id: 'wall', path: across(y) }] },
    )[0]['cover-2'];
  const behind = at(36, 25.5, { facing: 180 });
  expect([cover(at(36, 27), 27), cover(behind, 27), cover(behind, 25.5)]).toEqual([
    -1,
    undefined,
    -1,
  ]);
});

it('§4.24 §4.22 a winner that follows up into a Class III river, or woods that disorder it, is disordered', () => {
  const woods = { kind: 'woods', id: 'woods', class: 2, outline: rectangle(20, 20, 32, 8.25) };
  const status = (settings) => {
    const { state } = fight(onMeleeCard({ R1: horse(36, 30), B1: at(36, 30) }, settings), [[6, 1]]);
    return unit(act(state, { type: 'follow-up' }), 'R1').status;
  };
  const river = stream(27.5, { class: 3, width: 4 });
  expect([
    status({ terrain: [woods] }),
    status({ terrain: [woods], ...rules('woods-disorder') }),
    status({ terrain: [river] }),
  ]).toEqual(['ordered', 'disordered', 'disordered']);
});
