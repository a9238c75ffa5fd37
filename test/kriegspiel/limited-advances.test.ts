import { expect, it } from 'vitest';
import {
  advance,
  after,
  battle,
  codeOf,
  decisionOf,
  destinations,
  drop,
  endHalf,
  endPhase,
  hexOf,
  invade,
  move,
  onPrintedMap,
  position,
  rules,
  seen,
} from './positions.js';
import { skirmish } from './skirmishes.js';
import * as war from './war/positions.js';

const blitz = (attacker, hex) => battle([attacker], [hex], 'blitzkrieg', 'fighting-retreat');
const STRONG = { cf: 6 };

it('§24.2 a paratrooper that was dropped into an enemy ZOC does not advance in that turn', () => {
  const start = position(
    { R4: { at: 'H11', ...STRONG }, B14: 'E10' },
    rules('limited-paratroopers'),
  );
  const state = after(start, drop('R4', 'E9'), endPhase(), blitz('R4', 'E10'));
  expect([decisionOf(state), hexOf(state, 'B14')]).toEqual(['combat', undefined]);
  expect(seen(endHalf(state)).units[0]).not.toHaveProperty('curb');
});

it('§24.2 the units that fought beside it do', () => {
  const start = position({ R4: 'H11', R5: 'E11', B14: 'E10' }, rules('limited-paratroopers'));
  const fight = battle(['R4', 'R5'], ['E10'], 'blitzkrieg', 'fighting-retreat');
  const state = after(start, drop('R4', 'E9'), endPhase(), fight);
  expect(codeOf(state, advance('R4', 'E10'))).toBe('already-moved');
  expect(codeOf(state, advance('R5', 'E15'))).toBeUndefined();
});

it('§25.2 an invader that fights from its beach advances one hex, and not into an enemy ZOC', () => {
  const units = { R3: { at: 'D4', ...STRONG }, B14: 'HH10', B15: 'II12' };
  const start = onPrintedMap(units, rules('limited-invasion'));
  const state = after(start, invade('R3', 'II10'), endPhase(), blitz('R3', 'HH10'));
  expect(destinations(state, 'R3', 'advance')).toEqual(['HH10', 'HH11', 'JJ10']);
});

it('§20.2 a unit that has converted a logistic unit does not advance in that turn', () => {
  const start = war.position(
    ['logistic-units'],
    { R1: 'D7', B14: 'D10' },
    { logistics: ['red D8', 'blue E10'] },
  );
  const decisionAfter = (choice) =>
    decisionOf(after(start, move('R1', 'D9'), choice, endPhase(), blitz('R1', 'D10')));
  expect(decisionAfter(war.red('convert', { hex: 'E10' }))).toBe('combat');
  expect(decisionAfter(war.red('pass'))).toBe('advance');
});

it('§24.2, §25.2 in any battle, no limited unit advances further than it could have marched', () => {
  let advances = 0;
  for (let seed = 0; seed < 40; seed++) {
    for (const { state, decision } of skirmish(seed, [
      'limited-paratroopers',
      'limited-invasion',
    ])) {
      if (decision !== 'advance') continue;
      advances++;
      const invader = seen(state).units.find(({ id, beach }) => id === 'R3' && beach);
      const ends = invader ? destinations(state, 'R3', 'advance') : [];
      for (const hex of ends) {
        expect(codeOf(state, { ...advance('R3', hex), path: [hex] })).toBeUndefined();
      }
      if (hexOf(state, 'R4') !== 'E4') expect(destinations(state, 'R4', 'advance')).toEqual([]);
    }
  }
  expect(advances).toBeGreaterThan(10);
});
