import { expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  legal,
  morale,
  moving,
  ONE_WON_EVEN,
  pass,
  position,
  refusal,
  step,
  unit,
  view,
} from '../positions.js';
import {
  ANGLES,
  charge,
  fight,
  fire,
  guns,
  horse,
  melee,
  meleeShifts,
  onMeleeCard,
  slanted,
  standing,
  town,
  unanswered,
} from './fights.js';

const ON_FLANK = { R1: at(39, 29.25, { facing: 270 }), B1: at(36, 30) };
const IN_REAR = { R1: at(36, 28.5, { facing: 180 }), B1: at(36, 30) };
const TIE = [5, 5];

const BRIDGE = [
  {
    kind: 'river',
    id: 'river',
    class: 4,
    width: 2,
    path: [
      { x: 0, y: 31 },
      { x: 72, y: 31 },
    ],
  },
  { kind: 'bridge', id: 'bridge', at: { x: 36, y: 31 } },
];
const column = (y, more) => at(36, y, { formation: 'march', ...more });

const FARM = { terrain: [town('farm', 36, 27)] };
const storm = (blue = {}) =>
  onMeleeCard(
    { R1: at(36, 30, { formation: 'attack-column' }), B1: { town: 'farm', ...blue }, B9: at(5, 5) },
    FARM,
  );

const SUPPORTED = melee('R1', 'B1', { support: 'R2' });
const pair = (first, second, blue = {}) => ({
  R1: at(34.5, 30, { formation: 'attack-column', ...first }),
  R2: at(37.5, 30, { formation: 'attack-column', ...second }),
  B1: at(36, 30, blue),
});
const federals = () =>
  onMeleeCard(pair({ integrity: 3 }, { integrity: 2, combatDie: 'D8' }, { combatDie: 'D12' }), {
    period: 'american-civil-war',
  });

it('§5.3 a flank attack counts for one round, and a rear attack as a flank attack in the second', () => {
  expect(fight(onMeleeCard(ON_FLANK), [[4, 5], TIE]).dice).toEqual(['D12+1 D8', 'D10 D10']);
  expect(fight(onMeleeCard(IN_REAR), [[3, 5], TIE, TIE]).dice).toEqual([
    'D12+2 D8',
    'D12 D8',
    'D10 D10',
  ]);
});

it('§5.3 a unit that beats off a flank or rear attack drives it back the way it came, and may face it', () => {
  for (const degrees of ANGLES) {
    for (const [units, faces, ground, facing] of [
      [ON_FLANK, [1, 6], at(43, 29.25), 90],
      [IN_REAR, [1, 8], at(36, 23.5), 0],
    ]) {
      const red = { officers: { R: at(1, 47) }, commander: at(1, 47) };
      const { state } = fight(onMeleeCard(slanted(units, degrees), { red }), [faces]);
      const { x, y } = slanted({ R1: ground }, degrees).R1.at;
      expect(unit(state, 'R1').at).toEqual({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
      const turn = { type: 'turn', player: 'blue', unit: 'B1', facing: (facing + degrees) % 360 };
      expect(legal(state)).toEqual([turn, { type: 'pass', player: 'blue' }]);
      expect(unit(act(state, turn), 'B1').facing).toBe(turn.facing);
    }
  }
});

it('§5.3 the winner may face its attacker after an odd roll too, but no other way', () => {
  const { state } = fight(onMeleeCard(ON_FLANK), [[1, 5]]);
  expect(refusal(state, { type: 'turn', unit: 'B1', facing: 90 })).toBeUndefined();
  expect(refusal(state, { type: 'turn', unit: 'B1', facing: 270 }).code).toBe('facing-barred');
});

it('§5.3 a unit that is beaten from the flank is driven away from its attacker', () => {
  expect(unit(fight(onMeleeCard(ON_FLANK), [[5, 2]]).state, 'B1')).toMatchObject({
    at: { x: 32, y: 30 },
    facing: 180,
  });
});

it('§5.3 a column of march forces a bridge, with no Initiated or formation modifiers on either side', () => {
  const units = {
    R1: column(30),
    B1: at(36, 30, { formation: 'attack-column', quality: 'crack' }),
  };
  expect(meleeShifts(units, { terrain: BRIDGE })).toEqual([{}, { 'higher-defense-die': 1 }]);
  const pikes = {
    R1: column(30, { type: 'gallopers' }),
    B1: at(36, 30, { type: 'commanded-pike' }),
  };
  expect(meleeShifts(pikes, { terrain: BRIDGE, period: 'english-civil-war' })).toEqual([{}, {}]);
});

it('§5.3 a passage may be forced on a Melee card or a won even roll, and the column may not fire', () => {
  const units = { R1: column(33), B1: at(36, 30) };
  for (const start of [
    onMeleeCard(units, { terrain: BRIDGE }),
    moving(position(units, { terrain: BRIDGE }), ONE_WON_EVEN),
  ]) {
    const { state } = unanswered(start, charge());
    expect(refusal(state, fire()).code).toBe('cannot-fire');
    expect(standing(fight(state, [[1, 5]]).state, 'R1')).toEqual([3, 'disordered', 34]);
  }
  expect(refusal(onMeleeCard(units), charge()).code).toBe('cannot-attack');
});

it('§5.3 a column that forces a passage takes the ground and may change formation, on any roll', () => {
  const won = fight(onMeleeCard({ R1: column(30), B1: at(36, 30) }, { terrain: BRIDGE }), [
    [5, 1],
  ]).state;
  const state = act(act(won, { type: 'follow-up' }), {
    type: 'form',
    unit: 'R1',
    formation: 'line',
  });
  expect([unit(state, 'R1'), decision(state)]).toMatchObject([
    { formation: 'line', at: { y: 27 } },
    'melee-card',
  ]);
});

it('§5.3 example: both sides of a town melee take its class, and no formation or flank counts', () => {
  for (const R1 of [at(36, 30), at(39, 27, { facing: 270 }), at(36, 24, { facing: 180 })]) {
    const units = { R1: { ...R1, formation: 'attack-column' }, B1: { town: 'farm' } };
    expect(meleeShifts(units, FARM)).toEqual([{ initiated: 1, 'cover-3': -2 }, { 'cover-3': -2 }]);
  }
});

it('§5.3 mounted cavalry cannot attack a town section', () => {
  expect(
    refusal(onMeleeCard({ R1: horse(36, 30), B1: { town: 'farm' } }, FARM), melee()),
  ).toMatchObject({ code: 'cannot-attack', rule: '§5.3' });
});

it('§5.3 the winner may take a town on an even roll, and is put into it by a rout', () => {
  const odd = fight(storm(), [[5, 1]]).state;
  expect([unit(odd, 'R1').town, unit(odd, 'B1').town, decision(odd)]).toEqual([
    null,
    null,
    'melee-card',
  ]);
  const even = fight(storm(), [[4, 1]]).state;
  expect([unit(act(even, { type: 'follow-up' }), 'R1').town, unit(pass(even), 'R1').town]).toEqual([
    'farm',
    null,
  ]);
  expect(unit(fight(storm(), [[7, 1]]).state, 'R1').town).toBe('farm');
});

it('§5.3 a garrison that is worn down by six hits over two rounds was not routed', () => {
  const { state } = fight(storm({ integrity: 1 }), [
    [4, 2],
    [5, 1],
  ]);
  expect([standing(state, 'B1'), unit(state, 'R1').town]).toEqual(['destroyed', null]);
});

it('§5.3 one garrison may attack the next, and is not followed into a section that it keeps', () => {
  const terrain = [town('south', 36, 33, 2), town('farm', 36, 27), town('north', 36, 21)];
  const units = { R1: { town: 'south' }, B1: { town: 'farm' }, B2: { town: 'north' } };
  const { state, dice } = fight(onMeleeCard(units, { terrain }), [[4, 1]]);
  expect([dice, unit(state, 'B1').town, decision(state)]).toEqual([
    ['D8 D6'],
    'farm',
    'melee-card',
  ]);
});

it('§5.3 example, corrected: limbered guns lose to grenadiers in one round, whatever they throw', () => {
  const units = {
    R1: at(36, 34, { type: 'grenadiers', quality: 'regular' }),
    B1: guns(36, 30, { formation: 'limbered' }),
  };
  const contact = act(
    moving(position(units, { period: 'seven-years-war' }), ONE_WON_EVEN),
    charge(),
  );
  const beaten = fight(contact, [[7, 3]]);
  expect([beaten.dice, standing(beaten.state, 'B1'), morale(beaten.state, 'blue')]).toEqual([
    ['D12 D4'],
    [2, 'disordered', 26],
    19,
  ]);
  const { state } = fight(contact, [[1, 4]]);
  expect([standing(state, 'B1'), standing(state, 'R1')]).toEqual([
    [3, 'disordered', 27],
    [4, 'disordered', 30],
  ]);
  expect(unit(beaten.state, 'R1').status).toBe('disordered');
});

it('§5.3 against a column of march ties are thrown again, and six hits rout it or destroy guns', () => {
  const caught = (B1) => onMeleeCard({ R1: at(36, 30), B1, B9: at(5, 5) });
  expect(standing(fight(caught(column(30)), [[2, 2, 3, 2]]).state, 'B1')).toEqual([
    4,
    'disordered',
    29,
  ]);
  expect(unit(fight(caught(column(30)), [[7, 1]]).state, 'B1').status).toBe('routed');
  expect(
    standing(fight(caught(guns(36, 30, { formation: 'limbered' })), [[7, 1]]).state, 'B1'),
  ).toBe('destroyed');
});

it('§5.3 a square cannot be flanked, holds where others fall back, and is beaten only by a rout', () => {
  const units = { R1: at(36, 27, { facing: 180 }), B1: at(36, 30, { formation: 'square' }) };
  expect(meleeShifts(units)).toEqual([{}, {}]);
  const { state } = fight(onMeleeCard(units), [[6, 1]]);
  expect([standing(state, 'B1'), decision(state)]).toEqual([[3, 'disordered', 30], 'melee-card']);
  expect(unit(fight(onMeleeCard(units), [[7, 1]]).state, 'B1').status).toBe('routed');
  expect(decision(fight(onMeleeCard(units), [[1, 6]]).state)).toBe('melee-card');
});

it('§5.3 example: a supporting unit puts the enemy Down 1, and throws no die', () => {
  const { state, dice } = fight(
    onMeleeCard(pair({ combatDie: 'D8' }, { quality: 'elite' })),
    [[10, 4]],
    SUPPORTED,
  );
  expect([dice, standing(state, 'B1'), morale(state, 'blue')]).toEqual([
    ['D12 D8'],
    [2, 'routed', 28.5 - 6],
    18,
  ]);
});

it('§5.3 example: the support falls back with a beaten attacker, and loses nothing', () => {
  const { state, dice } = fight(federals(), [[5, 10]], SUPPORTED);
  expect(dice).toEqual(['D12 D10']);
  expect(['R1', 'R2', 'B1'].map((id) => standing(state, id))).toEqual([
    [2, 'disordered', 35],
    [2, 'disordered', 35],
    [4, 'ordered', 30],
  ]);
  expect(morale(state, 'red')).toBe(19);
});

it('§5.3 example: the support falls back as far as the attacker routs', () => {
  const { state } = fight(federals(), [[3, 10]], SUPPORTED);
  expect([standing(state, 'R1'), standing(state, 'R2'), morale(state, 'red')]).toEqual([
    [1, 'routed', 33 + 7],
    [2, 'disordered', 37],
    18,
  ]);
});

it('§5.3 a support must be in contact and fit to attack, and has then had its melee', () => {
  expect(refusal(onMeleeCard(pair({}, { at: { x: 37.5, y: 31 } })), SUPPORTED).code).toBe(
    'not-in-contact',
  );
  expect(refusal(onMeleeCard(pair({}, { formation: 'square' })), SUPPORTED).code).toBe(
    'cannot-attack',
  );
  expect(refusal(onMeleeCard(pair()), melee('R1', 'B1', { support: 'R1' })).code).toBe(
    'already-acted',
  );
  const { state } = fight(onMeleeCard(pair({}, {}, { formation: 'square' })), [[5, 1]], SUPPORTED);
  expect(refusal(state, melee('R2')).code).toBe('already-acted');
});

it('§5.3 in an immediate melee the support too must be of troops that may make one', () => {
  const after = (second) =>
    refusal(moving(position(pair({}, second)), ONE_WON_EVEN), SUPPORTED)?.code;
  expect([after({}), after({ formation: 'line', at: { x: 39, y: 30 } })]).toEqual([
    undefined,
    'no-immediate-melee',
  ]);
});

it('§5.3 §5.22 the defender may fire at the support first, and is not outnumbered if that gives way', () => {
  const asked = pass(act(onMeleeCard(pair()), SUPPORTED));
  expect(view(asked, 'blue').decision).toMatchObject({ kind: 'opportunity', unit: 'R2' });
  const { events } = step(asked, fire('B1', 'R2'), [2, 2, 4, 5]);
  expect(events).toContainEqual({ type: 'melee-began', unit: 'R1', target: 'B1', support: null });
  expect(events.at(-1)).toMatchObject({ contest: 'melee', against: 'D10' });
});
