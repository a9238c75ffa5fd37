import { expect, it } from 'vitest';
import { act, at, position, rectangle, roll, rules, turnCard, unit } from './positions.js';

const upon = (card, units, settings) =>
  turnCard(position(units, { ...rules(card), ...settings }), card);

it.each([
  ['infantry that fail are driven out of works', {}, 33],
  ['a square that fails is only disordered', { formation: 'square' }, 30],
  ['unlimbered guns that fail are only disordered', { type: 'light-artillery' }, 30],
])('§7.2 Resolve: %s', (_, troops, y) => {
  const terrain = [{ kind: 'works', id: 'redoubt', outline: rectangle(30, 29, 12, 5), class: 1 }];
  const state = upon('resolve', { R1: at(36, 30, troops), B1: at(36, 26) }, { terrain });
  expect(unit(roll(state, [2, 5]), 'R1')).toMatchObject({ at: { y }, status: 'disordered' });
});

it('§7.2 §10.0 Stand Off: an Austrian line of 1866 falls back, though it could not march', () => {
  const line = { formation: 'line', fireMarkers: 1 };
  const units = { R1: at(36, 30, line), B1: at(36, 30, line) };
  const state = turnCard(upon('stand-off', units, { period: 'austro-prussian-war' }), 'melee');
  const after = act(state, { type: 'melee', unit: 'R1', target: 'B1' }, [5, 3]);
  expect([unit(after, 'R1').at.y, unit(after, 'B1').at.y]).toEqual([32, 28]);
});
