import { expect, it } from 'vitest';
import {
  after,
  battle,
  combat,
  endHalf,
  forceRetreat,
  retreat,
  rules,
  seen,
} from '../positions.js';

it('§20.2 an attack uses up a logistic unit, though an earlier retreat has cut its line', () => {
  const start = combat(
    { R1: 'I13', B14: 'H13', R2: 'E9', B15: 'E8' },
    {
      ...rules('logistic-units'),
      logistics: ['J13', 'E12', 'E13'].map((at) => ({ player: 'red', at })),
    },
  );
  const state = after(
    start,
    battle(['R1'], ['H13'], 'engage-and-hold', 'fighting-retreat'),
    forceRetreat(),
    retreat('B14', 'F11'),
    battle(['R2'], ['E8'], 'engage-and-hold', 'standfast'),
  );
  expect(seen(endHalf(state)).logistics.map(({ at }) => at)).toEqual(['E13']);
});
