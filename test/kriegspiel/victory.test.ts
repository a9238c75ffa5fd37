import { expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { after, codeOf, endHalf, endPhase, endTurn, move, position, verdict } from './positions.js';

const armies = (red, blue) =>
  position({ R1: { at: 'E9', cf: red }, B1: { at: 'DD13', cf: blue }, R2: {} }, { figures: {} });

const IN_RED_CITIES = { B1: 'E5', B2: 'H11', B3: 'G17', R1: 'DD13' };

it('§3 a faction with less than 20 CF on the map loses, whatever it has in reserve', () => {
  expect(verdict(armies(19, 20))).toEqual({ winners: ['blue'], reason: 'attrition' });
  expect(verdict(armies(20, 19))).toEqual({ winners: ['red'], reason: 'attrition' });
  expect(verdict(armies(20, 100))).toBeNull();
});

it('§3 if both have less than 20 CF, the stronger wins, and equals draw', () => {
  expect(verdict(armies(12, 11))).toEqual({ winners: ['red'], reason: 'attrition' });
  expect(verdict(armies(12, 12))).toEqual({ winners: [], reason: 'attrition' });
});

it('§3 victory is judged only at the end of a full turn', () => {
  expect(kriegspiel.result(endHalf(armies(4, 40)))).toBeNull();
});

it('§3 a faction wins with a unit in one captured hex of each enemy city', () => {
  expect(verdict(position(IN_RED_CITIES))).toEqual({
    winners: ['blue'],
    reason: 'cities-captured',
  });
  expect(verdict(position({ ...IN_RED_CITIES, B3: 'G16' }))).toBeNull();
});

it('§3 red needs all four of the blue cities', () => {
  const three = { R1: 'EE7', R2: 'FF4', R5: 'DD17' };
  expect(verdict(position(three))).toBeNull();
  expect(verdict(position({ ...three, R6: 'GG8' })).winners).toEqual(['red']);
});

it('§3 a city that is occupied but not yet captured does not count', () => {
  const state = after(endHalf(position({ ...IN_RED_CITIES, B3: 'G16' })), move('B3', 'G17'));
  expect(verdict(state)).toBeNull();
  expect(verdict(endTurn(state)).winners).toEqual(['blue']);
});

it('§3 a city that was captured and left does not count', () => {
  expect(verdict(after(endHalf(position(IN_RED_CITIES)), move('B3', 'G16')))).toBeNull();
});

it('a game is drawn at its turn limit', () => {
  expect(verdict(position({}, { turn: 59 }))).toBeNull();
  expect(verdict(position({}, { turn: 60 }))).toEqual({ winners: [], reason: 'turn-limit' });
  expect(verdict(position({}, { turnLimit: 1 })).reason).toBe('turn-limit');
});

it('a faction may resign at any time, and nobody acts after that', () => {
  const state = after(armies(40, 40), { type: 'resign', player: 'blue' });
  expect(kriegspiel.result(state)).toEqual({ winners: ['red'], reason: 'resignation' });
  expect(codeOf(state, endPhase())).toBe('game-over');
});
