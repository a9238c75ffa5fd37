import fc from 'fast-check';
import { expect, it } from 'vitest';
import { siege } from '../../../src/battlegames/index.js';
import { positions, SIGNS } from './arbitraries.js';
import { attack, fighting, game, previewOf, seen, squareOf, thrown } from './positions.js';

it('§3 however the donjon is filled, only a man who stands in it seizes de Fender', () => {
  const squares = fc.shuffledSubarray(['G1', 'H1', 'G2', 'H2'], { minLength: 4 });
  const others = fc.array(fc.constantFrom('a', 'd', null), { minLength: 3, maxLength: 3 });
  const property = fc.property(squares, others, ([lord, ...rest], sides) => {
    const men = rest.flatMap((at, index) => (sides[index] ? [[sides[index] + at, at]] : []));
    const state = fighting({ lord, a1: 'G3', a2: 'H3', ...Object.fromEntries(men) });
    for (const action of siege
      .legalActions(state, 'attacker')
      .filter(({ target }) => target === lord)) {
      const isSeized = siege.result(thrown(state, action, 6)) !== null;
      expect(isSeized).toBe(SIGNS.get(squareOf(state, action.unit)) === 'D');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it("§3 where de Fender bars the donjon's only door, the man who beats him forces his way in", () => {
  const board = ['~ W3 D W3 ~', 'L W2 o^ W3 ~', 'E W3 o< W3 ~', '~ W3 W3 W3 ~'];
  const state = fighting({ a1: 'C2', lord: 'C1' }, { board });
  expect(previewOf(state, attack('a1', 'C1'))).toMatchObject({ fate: 'seized', advances: true });
  expect(seen(thrown(state, attack('a1', 'C1'), 3))).toMatchObject({
    result: { reason: 'de-fender-seized' },
    units: [{ id: 'a1', at: 'C1' }],
  });
});

it('§7 §8 every attack of one man on another, with a weapon piece or without, fails on a 1 or a 2', () => {
  let armed = 0;
  const property = fc.property(positions, (options) => {
    const state = game(options);
    for (const action of siege.legalActions(state, seen(state).toMove)) {
      if (action.type !== 'attack') continue;
      if (previewOf(state, action).weapon) armed++;
      expect(seen(thrown(state, action, 2))).toMatchObject({
        units: seen(state).units,
        retreating: null,
      });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
  expect(armed).toBeGreaterThan(5);
});
