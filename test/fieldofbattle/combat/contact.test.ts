import { expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  decision,
  legal,
  moving,
  ONE_WON_EVEN,
  position,
  preview,
  rectangle,
  refusal,
  unit,
  unopposed,
  view,
} from '../positions.js';
import { ANGLES, charge, fire, horse, melee, onMeleeCard, shifts, slanted } from './fights.js';

const COLUMN = { formation: 'attack-column' };
const move = (forward, right = 0) => ({ type: 'move', unit: 'R1', forward, right });
const onEitherCard = (units, settings) => [
  onMeleeCard(units, settings),
  moving(position(units, settings), ONE_WON_EVEN),
];
const attackAfter = (state, action) => shifts(preview(unopposed(state, action), melee()).attacker);

it('§5.22 the player chooses the oblique of a move to contact, on either card', () => {
  const units = { R1: horse(30, 19, { facing: 270 }), B1: at(22, 18) };
  for (const state of onEitherCard(units)) {
    expect(attackAfter(state, charge()).flank).toBeUndefined();
    for (const action of [{ ...charge(), right: 1.5 }, move(5, 1.5)]) {
      expect(unit(unopposed(state, action), 'R1').at).toEqual({ x: 25, y: 17.5 });
      expect(attackAfter(state, action).flank).toBe(1);
    }
  }
});

it('§5.25 a charge that obliques into another zone is listed', () => {
  for (const degrees of ANGLES) {
    const units = slanted({ R1: horse(38, 25, { facing: 270 }), B1: at(30, 24) }, degrees);
    const aloof = { officers: { B: at(2, 2) }, commander: at(2, 2) };
    for (const state of onEitherCard(units, { blue: aloof })) {
      const zones = legal(state, 'charge').map((action) => attackAfter(state, action).flank ?? 0);
      expect(new Set(zones)).toEqual(new Set([0, 1]));
    }
  }
});

it('§5.21 a touch of a front corner is contact', () => {
  for (const degrees of ANGLES) {
    const reaches = (x) =>
      !refusal(onMeleeCard(slanted({ R1: at(36, 30), B1: at(x, 27) }, degrees)), charge());
    expect([43.25, 43.5, 43.625].map(reaches)).toEqual([true, true, false]);
  }
});

it('§5.22 a charge finds a gap that is barely wide enough, between friends or between woods', () => {
  const units = { R1: at(20, 31, COLUMN), B1: at(20, 27) };
  const friends = { R2: at(25.5, 27), R3: at(16.1, 27) };
  const woods = [15.2, 22.2].map((x) => ({
    kind: 'woods',
    id: `woods-${x}`,
    class: 2,
    outline: rectangle(x, 27.25, 3.9, 0.25),
  }));
  for (const state of [
    onMeleeCard({ ...units, ...friends }),
    onMeleeCard(units, { terrain: woods }),
  ]) {
    expect(refusal(state, { ...charge(), right: 0 }).code).toBe('cannot-contact');
    expect(refusal(unopposed(state, charge()), melee())).toBeUndefined();
  }
});

it('§7.1 a move on a Melee card must end in contact, within half a segment, and is made once', () => {
  const state = onMeleeCard({ R1: at(36, 30), B1: at(36, 27) });
  const actions = [move(2), move(3, 1.5), move(3, 1.75), { ...charge(), right: -1.75 }];
  expect(actions.map((action) => refusal(state, action)?.code)).toEqual([
    'no-contact',
    undefined,
    'too-far',
    'cannot-contact',
  ]);
  expect(refusal(unopposed(state, move(3)), move(0, 1)).code).toBe('already-acted');
});

it('§5.22 a move on a Melee card needs an enemy that the unit has seen and may attack', () => {
  const terrain = [{ kind: 'hill', id: 'rise', class: 1, outline: rectangle(20, 28, 32, 1) }];
  const codeOf = (more, settings) =>
    refusal(onMeleeCard({ R1: at(36, 30, more), B1: at(36, 27) }, settings), move(3)).code;
  expect([codeOf({}, { terrain }), codeOf({ formation: 'march' })]).toEqual([
    'out-of-sight',
    'cannot-attack',
  ]);
});

it('§5.3 a column of march takes the oblique that ends at a defile', () => {
  const terrain = [{ kind: 'defile', id: 'gap', at: { x: 38.5, y: 28 }, width: 1.5 }];
  const state = onMeleeCard(
    { R1: at(36, 30, { formation: 'march' }), B1: at(36, 27) },
    { terrain },
  );
  expect(refusal(state, { ...charge(), right: 0 }).code).toBe('cannot-attack');
  expect(refusal(unopposed(state, charge()), melee())).toBeUndefined();
});

it('§3.1 a unit that fire has driven back makes no move to contact on that card', () => {
  const aimed = act(onMeleeCard({ R1: at(36, 27.5), B1: at(36, 27) }), fire());
  const answer = fire('B1', 'R1');
  const driven = act(aimed, answer, [2, 1, 1, 6]);
  expect([decision(driven), unit(driven, 'R1').at.y]).toEqual(['melee-card', 29.5]);
  expect(refusal(driven, charge()).code).toBe('already-acted');
});

it('§10.0 a side of a multiple-unit square leaves it by moving to contact, on either card', () => {
  const units = {
    R1: at(36, 25.5),
    R2: at(40.5, 30, { facing: 90 }),
    R3: at(36, 34.5, { facing: 180 }),
    R4: at(31.5, 30, { facing: 270 }),
    B1: at(36, 23),
  };
  for (const state of onEitherCard(units, { period: 'anglo-zulu-war' })) {
    expect(view(state).squares).toHaveLength(1);
    expect(view(unopposed(state, charge())).squares).toEqual([]);
  }
});

it('the preview of a move names an enemy that it only just touches', () => {
  const state = moving(position({ R1: at(36, 30), B1: at(42, 27) }));
  expect([preview(state, move(3)).contact, preview(state, move(2)).contact]).toEqual(['B1', null]);
});

it('a charge with an oblique is described with it', () => {
  expect(fieldOfBattle.describe({ ...charge(), player: 'red', right: -1.5 })).toBe(
    'R1 moves into contact with B1, 1.5" to its left.',
  );
});
