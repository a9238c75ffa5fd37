import { expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import { assessFire } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  morale,
  moving,
  preview,
  position,
  refusal,
  turnCard,
  unit,
  view,
} from '../positions.js';
import {
  aimed,
  charge,
  fight,
  fire,
  fireRefusal,
  fireShifts,
  guns,
  melee,
  onMeleeCard,
  shifts,
  shoot,
  standing,
  town,
  unanswered,
  veterans,
} from './fights.js';

const rockets = (more = {}) =>
  position({ R1: at(36, 40, { type: 'rockets' }), B1: at(36, 24), ...more });
const STEADY = [6, 1];

const RIVER = {
  period: 'american-civil-war',
  terrain: [
    {
      kind: 'river',
      id: 'river',
      class: 4,
      width: 6,
      path: [
        { x: 0, y: 24 },
        { x: 72, y: 24 },
      ],
    },
  ],
};
const gunboat = (type = 'gunboat') => at(39, 25.5, { type, facing: 90 });

/** Four lines of blue in a ring, and by default a Zulu regiment against the southern one. */
const laager = (red = at(36, 30, { type: 'zulu-warriors' })) =>
  position(
    {
      R1: red,
      B1: at(36, 30),
      B2: at(36, 21, { facing: 0 }),
      B3: at(39, 25.5, { facing: 90 }),
      B4: at(33, 25.5, { facing: 270 }),
    },
    { period: 'anglo-zulu-war', red: { list: 'zulus' } },
  );

it('§10.0 rockets cannot fire within 12 inches', () => {
  const codeAt = (range) =>
    fireRefusal({ R1: at(36, 40, { type: 'rockets' }), B1: at(36, 40 - range) });
  expect([11.9, 12, 36, 36.1].map(codeAt)).toEqual([
    'out-of-range',
    undefined,
    undefined,
    'out-of-range',
  ]);
});

it('§10.0 rockets take two fire markers, and lose one to each Artillery Fire card', () => {
  const fired = shoot(rockets(), [1, 12]);
  const once = turnCard(fired, 'artillery-fire');
  const onCard = shoot(turnCard(rockets(), 'artillery-fire'), [1, 12]);
  const states = [fired, once, turnCard(once, 'artillery-fire'), onCard];
  expect(states.map((state) => unit(state, 'R1').fireMarkers)).toEqual([2, 1, 0, 1]);
});

it('§10.0 a rocket veers by a D12 or a D6 to either side, and then hits nothing', () => {
  for (const [face, sides, x] of [
    [1, 12, 30],
    [2, 6, 30],
    [5, 6, 42],
    [6, 12, 42],
  ]) {
    const { events, rolls } = unanswered(rockets(), fire(), [face, 6]);
    expect(rolls.map((roll) => roll.sides)).toEqual([6, sides]);
    expect(events).toEqual([
      { type: 'rocket-flew', unit: 'R1', to: { x, y: 23.25 }, onTarget: false },
    ]);
  }
});

it('§10.0 a rocket that flies straight may disorder its target, and then fires as a gun', () => {
  for (const face of [3, 4]) {
    expect(standing(shoot(rockets(), [face, ...STEADY, 5, 1]), 'B1')).toEqual([3, 'ordered', 24]);
    expect(standing(shoot(rockets(), [face, 2, 3, 1, 1]), 'B1')).toEqual([4, 'disordered', 24]);
  }
});

it('§10.0 friend or foe under a rocket is disordered if its Defense Die is less than a D8', () => {
  for (const id of ['R2', 'B2']) {
    const after = (faces) =>
      unit(shoot(rockets({ [id]: at(43, 31) }), [6, 12, ...faces]), id).status;
    expect([after([3, 4]), after([4, 4])]).toEqual(['disordered', 'ordered']);
  }
});

it('§10.0 the odds of a rocket count the two in three that go wide', () => {
  const hitChance = (type) =>
    aimed({ R1: at(36, 40, { type }), B1: at(36, 24) }).odds.reduce(
      (sum, { hits, probability }) => sum + (hits > 0 ? probability : 0),
      0,
    );
  expect(hitChance('medium-artillery')).toBeCloseTo(39 / 60);
  expect(hitChance('rockets')).toBeCloseTo(13 / 60);
});

it('§10.0 a gunboat takes losses, but never falls back, routs or is disordered', () => {
  const state = position({ R1: guns(36, 36), B1: gunboat() }, RIVER);
  for (const [faces, integrity] of [
    [[4, 2], 3],
    [[8, 2], 1],
  ]) {
    expect(standing(shoot(state, faces), 'B1')).toEqual([integrity, 'ordered', 25.5]);
  }
});

it('§10.0 half a battery on a gunboat is Down 1, and a gunboat cannot be attacked in melee', () => {
  expect(fireShifts({ R1: gunboat('small-gunboat'), B1: at(39, 15.5) }, RIVER)).toEqual({
    'half-battery': -1,
  });
  expect(refusal(onMeleeCard({ R1: at(36, 27), B1: gunboat() }, RIVER), melee())).toMatchObject({
    code: 'cannot-attack',
    rule: '§10.0',
  });
});

it('§10.0 a Krupp battery that is eliminated in 1866 costs a further morale point', () => {
  const units = { R1: veterans(36, 30), B1: guns(36, 26, { integrity: 1 }), B2: at(5, 5) };
  const after = (period, list) =>
    morale(shoot(position(units, { period, blue: { list } }), [5, 1]), 'blue');
  expect([
    after('austro-prussian-war', 'prussia'),
    after('austro-prussian-war', 'saxony'),
    after('franco-prussian-war', 'prussia'),
  ]).toEqual([18, 19, 19]);
  const stormed = onMeleeCard(
    { ...units, B1: guns(36, 30) },
    { period: 'austro-prussian-war', blue: { list: 'prussia' } },
  );
  expect(morale(fight(stormed, [[6, 1]]).state, 'blue')).toBe(17);
});

it('§7.2 §10.0 on a Frenzied Charge card highlanders, and no others, charge a whole segment', () => {
  const units = (y) => ({
    R1: at(36, y, { type: 'highlanders' }),
    R2: at(50, 30),
    B1: at(36, 26),
    B2: at(50, 30),
  });
  const card = (y) =>
    turnCard(
      position(units(y), { period: 'jacobite-rebellion', red: { list: 'jacobites' } }),
      'frenzied-charge',
    );
  expect(fight(unanswered(card(34), charge()).state, [[5, 1]]).dice).toEqual(['D12 D10']);
  expect(refusal(card(34.5), charge()).code).toBe('cannot-contact');
  expect(refusal(card(34), melee('R2', 'B2'))).toMatchObject({
    code: 'cannot-attack',
    rule: '§7.2',
  });
});

it('§7.2 §10.0 Zulus with firearms make no frenzied charge', () => {
  const units = {
    R1: at(36, 36, { type: 'zulu-warriors' }),
    R2: at(40, 30, { type: 'zulu-riflemen' }),
    B1: at(36, 26),
  };
  const state = turnCard(
    position(units, { period: 'anglo-zulu-war', red: { list: 'zulus' } }),
    'frenzied-charge',
  );
  expect([refusal(state, charge()), refusal(state, charge('R2')).code]).toEqual([
    undefined,
    'cannot-attack',
  ]);
});

it('§10.0 a unit in a multiple-unit square has no flank, gives no Initiated bonus and holds its ground', () => {
  const state = turnCard(laager(at(39, 29.25, { type: 'zulu-warriors', facing: 270 })), 'melee');
  const { state: after, dice } = fight(state, [[6, 1]]);
  expect([dice, standing(after, 'B1'), view(after).squares.length]).toEqual([
    ['D10 D10'],
    [3, 'disordered', 30],
    1,
  ]);
});

it('§10.0 a multiple-unit square is broken by the rout of one of its units', () => {
  const { state } = fight(turnCard(laager(), 'melee'), [[7, 1]]);
  expect([unit(state, 'B1').status, view(state).squares]).toEqual(['routed', []]);
});

it('§10.0 fire at a multiple-unit square goes by the formation of the unit, which holds its ground', () => {
  const { state, events } = unanswered(laager(guns(36, 45)), fire(), [4, 2]);
  expect(events[0]).toMatchObject({ die: 'D10' });
  expect([standing(state, 'B1'), view(state).squares.length]).toEqual([[4, 'disordered', 30], 1]);
});

it('§10.0 British rifles that garrison a town keep the range of rifles', () => {
  const army = 'britain-1812-15';
  const units = {
    R1: at(36, 33, { type: 'rifles', formation: 'skirmish' }),
    B1: at(36, 17, { fireMarkers: 1 }),
  };
  const start = moving(position(units, { red: { list: army }, terrain: [town('farm', 36, 30)] }));
  const garrisoned = act(start, { type: 'enter-town', unit: 'R1', town: 'farm' });
  const firer = { type: 'rifles', army, place: 'town' };
  const calculated = orThrow(assessFire({ firer, target: { type: 'infantry' }, range: 10 }));
  for (const shot of [preview(garrisoned, fire()), calculated]) {
    expect(shifts(shot)).toEqual({ range: -1, 'from-town': -1 });
  }
});
