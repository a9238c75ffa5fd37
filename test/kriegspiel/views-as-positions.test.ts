import { expect, it } from 'vitest';
import { momentsOfPlay } from './moments.js';
import {
  after,
  attack,
  battlesOffered,
  codeOf,
  combat,
  decisionOf,
  game,
  move,
  position,
  positionOptions,
  rules,
  seen,
  setupRefusal,
  survivors,
} from './positions.js';

const SET_UP_RULES = /deployment|map-challenge|additional-units/;

function optionsFor(view) {
  const { rules, join, turn, phase, toMove, first, weather, logistics, strikes, deals } = view;
  const units = [...view.units, ...view.offBoard];
  const inPlay = Object.entries(rules.optionalRules).filter(([id]) => !SET_UP_RULES.test(id));
  return {
    allowUnused: true,
    ...(rules.maps.red.rows !== 16 && { maps: rules.maps }),
    join,
    optionalRules: Object.fromEntries(inPlay),
    position: { units, turn, phase, toMove, first, weather, logistics, strikes, deals },
  };
}

it("a view's units make a position with those same units", () => {
  const kinds = new Set();
  let count = 0;
  for (const { view, state } of momentsOfPlay()) {
    const { kind } = view.decision;
    if (!['preparation', 'movement', 'combat'].includes(kind)) continue;
    if (kind === 'movement' && count++ % 4 !== 0) continue;
    const copy = game(optionsFor(view));
    expect(seen(copy).units).toEqual(view.units);
    expect(seen(copy).logistics).toEqual(view.logistics);
    if (kind === 'combat' && view.units.some(({ engaged }) => engaged)) {
      expect(battlesOffered(copy)).toEqual(battlesOffered(state));
    }
    kinds.add(kind);
  }
  expect(kinds.size).toBe(3);
});

it('units alone tell whose turn it is, and who has moved', () => {
  const start = position({ R5: 'E9', B14: 'E13', B15: 'F14' }, { toMove: 'blue' });
  const { units } = seen(after(start, move('B14', 'E12')));
  const copy = game({ position: { units } });
  expect(seen(copy)).toMatchObject({ units, toMove: 'blue', phase: 'movement' });
  expect(codeOf(copy, move('B14', 'E13'))).toBe('already-moved');
});

it('the units of a battle in hand can be set up with that battle', () => {
  const battle = { attackers: ['R1'], targets: ['E10'] };
  const start = combat({ R1: 'E9', B14: 'E10', R5: 'H7', B15: 'H8' });
  const { units } = seen(after(start, attack(['R1'], ['E10'])));
  const copy = game({ position: { units, battle } });
  expect([seen(copy).units, decisionOf(copy)]).toEqual([units, 'tactics']);
});

it.each([
  ['battles are fought in the combat phase', { at: 'E9', engaged: true }, 'movement'],
  ['without "command-and-control"', { at: 'E9', outOfCommand: true }, 'movement'],
  ['both on the map and off it', { activity: 'moved' }, 'movement'],
  ['comes after deployment', { at: 'E9' }, 'deployment'],
])('a mark that cannot be is refused: %s', (reason, unit, phase) => {
  expect(setupRefusal(positionOptions({ R5: unit }, { phase })).message).toContain(reason);
});

it.each([
  [
    'a used logistic unit',
    ['logistic-units', 'strategic-movement'],
    [{ player: 'red', at: 'H4', isUsed: true }],
  ],
  ['a spent unit, however far from the enemy', ['logistic-units'], []],
])('%s shows that battles have begun, so supply is not checked again', (_sign, ids, logistics) => {
  const units = {
    R1: { at: 'H5', activity: 'spent', engaged: false },
    R5: { at: 'E9', activity: 'moved', engaged: false },
    B14: 'E10',
    B15: 'E8',
  };
  const state = combat(units, { ...rules(...ids), logistics });
  expect([survivors(state), battlesOffered(state)]).toEqual([Object.keys(units), []]);
});
