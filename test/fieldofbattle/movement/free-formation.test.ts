import { expect, it } from 'vitest';
import { act, legal, position, refusal, rules, turnCard, unit } from '../positions.js';
import { APART } from '../sequence/fixtures.js';

it('§4.31 a unit may be allowed to change formation on a flank', () => {
  const form = { type: 'form', unit: 'R1', formation: 'attack-column', anchor: 'left' };
  const state = (settings) => turnCard(position(APART, settings), 'leadership');
  expect(refusal(state({}), form).code).toBe('facing-barred');
  expect(unit(act(state(rules('free-formation')), form), 'R1').at).toEqual({ x: 34.5, y: 36 });
  expect(legal(state(rules('free-formation')), 'form')).toContainEqual({
    ...form,
    player: 'red',
  });
  expect(legal(state({}), 'form').filter(({ anchor }) => anchor)).toEqual([]);
});

it('§4.31 a free change of formation may be anchored between the centre and an end', () => {
  const form = { type: 'form', unit: 'R1', formation: 'attack-column' };
  const state = turnCard(position(APART, rules('free-formation')), 'leadership');
  const x = (anchor) => unit(act(state, { ...form, anchor }), 'R1').at.x;
  expect([x('left'), x(-1), x(-0.5), x(0), x(1)]).toEqual([34.5, 34.5, 35.25, 36, 37.5]);
  expect(refusal(state, { ...form, anchor: 1.5 }).code).toBe('invalid-action');
});
