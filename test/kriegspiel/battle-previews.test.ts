import { expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  after,
  attack,
  battle,
  combat,
  endPhase,
  forceRetreat,
  invade,
  onPrintedMap,
  previewOf,
  rules,
} from './positions.js';
import * as war from './war/positions.js';

const SURROUNDED = { R5: 'E9', R6: 'E11', B14: 'E10' };
const surrounding = attack(['R5', 'R6'], ['E10']);
const textOf = (state, action) => kriegspiel.describe(previewOf(state, action));

it('§9.4 a preview says who retreats and who advances, and how far', () => {
  const state = combat({ R5: 'E9', B14: 'E10' });
  const action = attack(['R5'], ['E10']);
  expect(previewOf(state, action).effects['escalating-assault']['abandon-position']).toMatchObject({
    attacker: { eliminated: [], retreat: 0, advances: [{ unit: 'R5', distance: 2 }] },
    defender: { eliminated: [], retreat: 4, retreating: ['B14'], trapped: [], advances: [] },
  });
  expect(textOf(state, action)).toContain(
    'Against abandon position, B14 can be made to retreat 4 hexes.',
  );
});

it('§9.4 a result that costs a unit its life for want of a retreat is not called "no loss"', () => {
  const state = combat(SURROUNDED);
  const { effects } = previewOf(state, surrounding);
  expect(effects['engage-and-hold']['fighting-retreat'].defender.trapped).toEqual(['B14']);
  expect(textOf(state, surrounding)).toContain(
    'B14 eliminated for want of a retreat against abandon position and fighting retreat',
  );
  expect(textOf(state, surrounding)).not.toContain('no loss');
});

it('§9.4 the order to retreat has a preview of its own', () => {
  const fight = battle(['R5', 'R6'], ['E10'], 'engage-and-hold', 'fighting-retreat');
  expect(textOf(after(combat(SURROUNDED), fight), forceRetreat())).toBe(
    'B14 cannot retreat 2 hexes, and is eliminated if ordered to.',
  );
});

it('§9.4 attackers that the result eliminates close no way out', () => {
  const state = combat({ ...SURROUNDED, B14: { at: 'E10', cf: 20 } });
  expect(
    previewOf(state, surrounding).effects['escalating-assault']['fighting-retreat'],
  ).toMatchObject({
    attacker: { eliminated: ['R5', 'R6'] },
    defender: { retreating: ['B14'], trapped: [], mayBeTrapped: [] },
  });
});

it('§9.4 of two units with room for one, either may be trapped', () => {
  const terrain = { mountain: ['D10', 'F11', 'F12', 'D11', 'F13', 'D12', 'E13'] };
  const state = combat({ R5: 'E9', B14: 'E10', B15: 'E10' }, { terrain, ...rules('stacking') });
  const withFriend = combat(
    { R5: 'E9', B14: 'E10', B15: 'E10', B16: 'E12' },
    { terrain, ...rules('stacking') },
  );
  const defenderIn = (start) =>
    previewOf(start, attack(['R5'], ['E10'])).effects['engage-and-hold']['fighting-retreat']
      .defender;
  expect(defenderIn(state)).toMatchObject({ trapped: [], mayBeTrapped: [] });
  expect(defenderIn(withFriend)).toMatchObject({ trapped: [], mayBeTrapped: ['B14', 'B15'] });
});

it('§18.2, §23.3 a dug-in unit is not trapped, and one that can hold ground need not die', () => {
  const cell = (ids, defender) =>
    previewOf(war.combat(ids, { R5: 'D9', R6: 'D11', B14: defender }), {
      ...surrounding,
      targets: ['D10'],
    }).effects['escalating-assault']['fighting-retreat'].defender;
  expect(cell(['new-crt', 'hold-ground'], 'D10')).toMatchObject({
    retreat: 1,
    trapped: ['B14'],
    mayHold: ['B14'],
  });
  const dugIn = war.combat(['dug-in-infantry'], { R5: 'D9', R6: 'D11', B14: 'D10 fortified' });
  expect(textOf(dugIn, { ...surrounding, targets: ['D10'] })).not.toContain('B14');
});

it('§8.1.5 an invader that cannot take its beach is lost at sea, whatever the table says', () => {
  const start = onPrintedMap({ R3: 'D4', B14: 'II10' });
  const state = after(start, invade('R3', 'II10', 'II9'), endPhase());
  const action = attack(['R3'], ['II10']);
  const { effects } = previewOf(state, action);
  expect(effects['engage-and-hold'].standfast.attacker.lostAtSea).toEqual(['R3']);
  expect(effects['escalating-assault'].standfast.attacker.lostAtSea).toEqual(['R3']);
  expect(effects['escalating-assault']['abandon-position'].attacker.mustLand).toEqual(['R3']);
  expect(textOf(state, action)).toContain('DE, with R3 lost at sea against standfast');
});

it('§21 the preview of a surrender says who is given up', () => {
  const state = after(combat(SURROUNDED, rules('prisoners-of-war')), surrounding);
  expect(previewOf(state, war.blue('surrender')).prisoners).toEqual(['B14']);
});
