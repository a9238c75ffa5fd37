import { expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  legal,
  morale,
  moving,
  officer,
  ONE_SEGMENT,
  ONE_WON_EVEN,
  pass,
  position,
  preview,
  rectangle,
  refusal,
  step,
  THREE_WON_EVEN,
  unit,
} from '../positions.js';
import {
  ANGLES,
  charge,
  fight,
  fire,
  guns,
  horse,
  melee,
  onMeleeCard,
  slanted,
  standing,
  unanswered,
} from './fights.js';

/** Two lines, front to front. Red throws a D12 in the first round, and blue a D10. */
const clash = (red = {}, blue = {}, settings = {}) =>
  onMeleeCard({ R1: at(36, 30, red), B1: at(36, 30, blue), R9: at(5, 45), B9: at(5, 5) }, settings);
const meleeRefusal = (units, settings) => refusal(onMeleeCard(units, settings), melee())?.code;
const PURSUIT = { optionalRules: { pursuit: true } };
const HORSE = { type: 'light-cavalry' };

it('§5.21 any part of the front, or a front corner, makes contact, at any angle', () => {
  for (const degrees of ANGLES) {
    const codeAt = (B1) => meleeRefusal(slanted({ R1: at(36, 30), B1 }, degrees));
    expect([at(36, 30), at(41.5, 30), at(42, 30), at(39, 30, { facing: 210 })].map(codeAt)).toEqual(
      Array(4).fill(undefined),
    );
    expect([at(36, 29.8), at(42.2, 30), at(36, 31.5, { facing: 0 })].map(codeAt)).toEqual(
      Array(3).fill('not-in-contact'),
    );
  }
});

it('§5.22 melee needs a card, and is optional', () => {
  const units = { R1: at(36, 30), B1: at(36, 30) };
  expect(refusal(position(units), melee())).toBeDefined();
  const state = pass(onMeleeCard(units));
  expect([decision(state), standing(state, 'B1')]).toEqual(['cards', [4, 'ordered', 30]]);
});

it('§5.22 §5.43 columns of march, guns, squares and routers cannot attack', () => {
  for (const R1 of [
    at(36, 30, { formation: 'march' }),
    guns(36, 30),
    guns(36, 30, { formation: 'limbered' }),
    at(36, 30, { formation: 'square' }),
  ]) {
    expect(meleeRefusal({ R1, B1: at(36, 30) })).toBe('cannot-attack');
  }
  expect(meleeRefusal({ R1: at(36, 30, { status: 'routed' }), B1: at(36, 30) })).toBe('routed');
});

it('§5.22 §7.1 on a Melee card a unit moves up to half a segment, and only into contact', () => {
  const reaches = (more, gap, degrees) =>
    !refusal(
      onMeleeCard(slanted({ R1: at(36, 30, more), B1: at(36, 30 - gap) }, degrees)),
      charge(),
    );
  for (const degrees of [0, 37]) {
    for (const [more, gap] of [
      [{}, 4],
      [HORSE, 6],
      [{ status: 'disordered' }, 2],
    ]) {
      expect([reaches(more, gap, degrees), reaches(more, gap + 0.2, degrees)]).toEqual([
        true,
        false,
      ]);
    }
  }
  const state = onMeleeCard({ R1: at(36, 30), B1: at(36, 26) });
  expect(refusal(state, { type: 'move', unit: 'R1', forward: 1 })).toBeDefined();
  expect(refusal(state, { type: 'turn', unit: 'R1', facing: 10 })).toBeDefined();
  expect(fight(unanswered(state, charge()).state, [[5, 1]]).dice).toEqual(['D12 D10']);
});

it('§5.22 a move to contact may be oblique, and keeps its facing', () => {
  const { state } = unanswered(onMeleeCard({ R1: at(36, 30), B1: at(42.5, 27) }), charge());
  expect(unit(state, 'R1')).toMatchObject({ at: { x: 37, y: 27 }, facing: 0 });
  expect(refusal(onMeleeCard({ R1: at(36, 30), B1: at(44, 27) }), charge()).code).toBe(
    'cannot-contact',
  );
});

it('§5.22 a move to contact heeds terrain, and needs its target in sight', () => {
  const units = { R1: at(36, 30), B1: at(36, 27) };
  const across = (kind, grade) => ({
    terrain: [{ kind, id: kind, class: grade, outline: rectangle(20, 28, 32, 1) }],
  });
  expect(refusal(onMeleeCard(units, across('rough', 2)), charge()).code).toBe('cannot-contact');
  expect(refusal(onMeleeCard(units, across('hill', 1)), charge()).code).toBe('out-of-sight');
});

it('§5.22 an immediate melee needs a won even roll, and troops that the period allows it', () => {
  const after = (more, faces) =>
    refusal(
      unanswered(moving(position({ R1: at(36, 30, more), B1: at(36, 24) }), faces), charge()).state,
      melee(),
    )?.code;
  expect(after(HORSE, ONE_WON_EVEN)).toBeUndefined();
  expect(after({ formation: 'attack-column' }, ONE_WON_EVEN)).toBeUndefined();
  expect(after(HORSE, ONE_SEGMENT)).toBe('needs-won-even');
  expect(after({}, ONE_WON_EVEN)).toBe('no-immediate-melee');
});

it('§5.22 an immediate melee allows a change of face in the first segment only', () => {
  const start = moving(
    position({ R1: horse(36, 40, { facing: 10 }), B1: at(36, 30, { fireMarkers: 1 }) }),
    THREE_WON_EVEN,
  );
  const [turn, nudge] = [
    { type: 'turn', unit: 'R1', facing: 0 },
    { type: 'move', unit: 'R1', forward: 1 },
  ];
  const after = (...actions) =>
    refusal(
      actions.reduce((state, action) => act(state, action), start),
      melee(),
    )?.code;
  expect([after(turn, nudge, charge()), after(nudge, turn, charge())]).toEqual([
    undefined,
    'no-immediate-melee',
  ]);
});

it('§5.22 §12.0 the free turn of a column must come in the first segment too', () => {
  const terrain = [{ kind: 'defile', id: 'pass', at: { x: 36, y: 21 } }];
  const units = { R1: at(36, 40, { formation: 'march' }), B1: at(36, 20, { fireMarkers: 1 }) };
  const start = moving(position(units, { terrain }), THREE_WON_EVEN);
  const turningAfter = (forward) => {
    const moved = act(start, { type: 'move', unit: 'R1', forward });
    const turned = act(moved, { type: 'turn', unit: 'R1', facing: 5, pivot: 'front' });
    return refusal(act(turned, charge()), melee())?.code;
  };
  expect([turningAfter(8), turningAfter(9)]).toEqual([undefined, 'no-immediate-melee']);
});

it('§5.22 an immediate melee needs its target in sight before the move', () => {
  const terrain = [{ kind: 'hill', id: 'rise', class: 1, outline: rectangle(20, 32, 32, 2) }];
  const start = moving(
    position({ R1: horse(36, 40), B1: at(36, 28) }, { terrain }),
    THREE_WON_EVEN,
  );
  expect(refusal(unanswered(start, charge()).state, melee()).code).toBe('out-of-sight');
});

it('§5.22 either side may fire before a melee, and an attacker that is driven off does not fight', () => {
  const fired = unanswered(clash(), fire(), [1, 6]).state;
  const { state, events } = step(act(fired, melee()), fire('B1', 'R1'), [4, 3]);
  expect(events.map(({ type }) => type)).not.toContain('melee-began');
  expect([decision(state), standing(state, 'R1')]).toEqual(['melee-card', [4, 'disordered', 32]]);
});

it('§7.1 a unit starts one melee on a card, however many enemies it touches', () => {
  const { state } = fight(onMeleeCard({ R1: at(36, 30), B1: at(33, 30), B2: at(39, 30) }), [
    [5, 1],
  ]);
  expect(refusal(state, melee('R1', 'B2')).code).toBe('already-acted');
  expect([officer(state, 'R').atRisk, officer(state, 'B').atRisk]).toEqual([true, true]);
});

it('§5.23 example, corrected: hits carry over, and the dice are worked out anew for each round', () => {
  const { state, dice } = fight(clash({ combatDie: 'D12' }), [
    [7, 7],
    [5, 7],
    [1, 6],
  ]);
  expect(dice).toEqual(['D12+1 D10', 'D10 D8', 'D10 D8']);
  expect([standing(state, 'R1'), standing(state, 'B1')]).toEqual([
    [2, 'disordered', 37],
    [4, 'disordered', 30],
  ]);
  expect([morale(state, 'red'), morale(state, 'blue')]).toEqual([18, 20]);
});

it('§5.23 a tie does nothing but spend the round, and a melee cannot be broken off', () => {
  const { state, dice } = fight(clash(), [
    [5, 5],
    [3, 3],
  ]);
  expect(dice).toEqual(['D12 D10', 'D10 D10']);
  expect([unit(state, 'R1').status, unit(state, 'B1').status]).toEqual(['ordered', 'ordered']);
  expect(legal(state).map(({ type }) => type)).toEqual(['roll']);
});

it('§5.26 example: three hits over three rounds cost one Unit Integrity and 3 inches', () => {
  const { state } = fight(clash(), [
    [7, 5],
    [3, 4],
    [2, 1],
  ]);
  expect([standing(state, 'B1'), unit(state, 'R1').integrity]).toEqual([[3, 'disordered', 27], 4]);
});

it('§5.26 §5.43 example: six hits in one round turn the loser about and rout it 6 inches', () => {
  const { state } = fight(clash(), [[8, 2]]);
  expect([standing(state, 'B1'), unit(state, 'B1').facing, morale(state, 'blue')]).toEqual([
    [2, 'routed', 28.5 - 6],
    0,
    18,
  ]);
});

it('§5.26 a rout in melee needs no even roll, and goes as far as all the hits', () => {
  expect(
    standing(
      fight(clash(), [
        [4, 2],
        [9, 2],
      ]).state,
      'B1',
    ),
  ).toEqual([1, 'routed', 28.5 - 9]);
});

it('§5.26 §5.42 §1.11 only a unit that wins a round on an even face keeps its order', () => {
  const statuses = (faces) =>
    ['R1', 'B1'].map((id) => unit(fight(clash(), [faces]).state, id).status);
  expect(statuses([4, 2])).toEqual(['ordered', 'disordered']);
  expect(statuses([3, 2])).toEqual(['disordered', 'disordered']);
  expect(statuses([2, 4])).toEqual(['disordered', 'ordered']);
  expect(unit(fight(clash({ status: 'disordered' }), [[4, 1]]).state, 'R1').status).toBe(
    'disordered',
  );
});

it('§5.26 example, corrected: a destroyed unit stops at no Unit Integrity, and costs only what it had', () => {
  const { state } = fight(clash(HORSE, { integrity: 1 }), [[12, 4]]);
  expect([unit(state, 'B1'), morale(state, 'blue')]).toMatchObject([
    { fate: 'destroyed', integrity: 0 },
    19,
  ]);
});

it('§5.26 artillery that routs is destroyed, and costs only its losses; otherwise it holds', () => {
  const routed = fight(clash({}, { type: 'medium-artillery' }), [[7, 1]]).state;
  expect([standing(routed, 'B1'), morale(routed, 'blue')]).toEqual(['destroyed', 18]);
  const held = fight(clash({}, { type: 'medium-artillery' }), [[4, 1]]).state;
  expect([standing(held, 'B1'), decision(held)]).toEqual([[2, 'disordered', 30], 'melee-card']);
});

it('§5.26 a router that is contacted or attacked is destroyed for no morale, but not by a column of march', () => {
  const router = { status: 'routed' };
  const charged = act(
    onMeleeCard({ R1: at(36, 33), B1: at(36, 30, router), B9: at(5, 5) }),
    charge(),
  );
  for (const state of [charged, act(clash({}, router), melee())]) {
    expect([standing(state, 'B1'), morale(state, 'blue')]).toEqual(['destroyed', 20]);
  }
  expect(preview(clash({}, router), melee()).odds).toMatchObject([
    { effect: 'destroyed', probability: 1 },
  ]);
  const terrain = [{ kind: 'defile', id: 'gap', at: { x: 36, y: 31 } }];
  expect(refusal(clash({ formation: 'march' }, router, { terrain }), melee())).toMatchObject({
    code: 'cannot-attack',
    rule: '§5.26',
  });
});

it('§5.26 §1.11 a winner on an even face may follow up by 2 inches at most, attacker or defender', () => {
  const won = fight(clash(), [[6, 1]]).state;
  expect(unit(act(won, { type: 'follow-up' }), 'R1').at.y).toBe(28);
  expect(unit(act(won, { type: 'follow-up', distance: 1 }), 'R1').at.y).toBe(29);
  expect(unit(pass(won), 'R1').at.y).toBe(30);
  expect(refusal(won, { type: 'follow-up', distance: 2.5 }).code).toBe('too-far');
  expect(unit(act(fight(clash(), [[1, 6]]).state, { type: 'follow-up' }), 'B1').at.y).toBe(32);
  expect(decision(fight(clash(), [[5, 1]]).state)).toBe('melee-card');
});

it('§5.26 a loser stops at a friend that it cannot clear, and the winner stops short of contact', () => {
  const won = fight(onMeleeCard({ R1: at(36, 30), B1: at(36, 30), B2: at(36, 27.5) }), [
    [4, 1],
  ]).state;
  expect(unit(won, 'B1').at.y).toBe(29);
  const { y } = unit(act(won, { type: 'follow-up' }), 'R1').at;
  expect(y).toBeGreaterThan(29 + 1 / 16);
  expect(y).toBeLessThan(29.25);
});

it('§5.26 example: cavalry that wins on an odd face pursues, and loses as much but no morale', () => {
  const { state } = fight(clash(HORSE, HORSE, PURSUIT), [[7, 1]]);
  expect([standing(state, 'R1'), morale(state, 'red'), morale(state, 'blue')]).toEqual([
    [2, 'disordered', 30],
    20,
    18,
  ]);
  expect(
    standing(fight(clash({ ...HORSE, integrity: 2 }, HORSE, PURSUIT), [[7, 1]]).state, 'R1'),
  ).toBe('destroyed');
});

it('§5.26 example: a pursuer loses only what the beaten unit had left', () => {
  const units = {
    R1: at(36, 30, { type: 'gallopers' }),
    B1: at(36, 30, { type: 'dragoons', integrity: 1 }),
    B2: at(5, 5, { type: 'foot' }),
  };
  const { state } = fight(onMeleeCard(units, { period: 'english-civil-war', ...PURSUIT }), [
    [7, 1],
  ]);
  expect([standing(state, 'B1'), unit(state, 'R1').integrity]).toEqual(['destroyed', 2]);
});

it('§5.26 pursuit is for the troops named, on an odd face, even of a square that holds', () => {
  const left = (red, blue, settings, faces = [5, 1]) =>
    unit(fight(clash(red, blue, settings), [faces]).state, 'R1').integrity;
  expect([left(HORSE, {}, {}), left({}, HORSE, PURSUIT), left(HORSE, {}, PURSUIT, [4, 1])]).toEqual(
    [4, 4, 4],
  );
  expect(left({}, {}, { optionalRules: { pursuit: { troops: ['R1'] } } })).toBe(3);
  expect(left({}, {}, { optionalRules: { pursuit: { troops: ['Infantry'] } } })).toBe(3);
  expect(left(HORSE, { formation: 'square' }, PURSUIT, [7, 1])).toBe(3);
});
