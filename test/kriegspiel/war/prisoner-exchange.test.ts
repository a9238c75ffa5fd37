import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import { after, game, listed, PEACE, question, seen, selectionOf, talks } from './positions.js';

const sum = (factors) => factors.reduce((total, factor) => total + factor, 0);

/** The CF that red, the stronger, and blue give back, each picking its prisoners at random. */
function exchange(counter, heldByRed, heldByBlue, seed = 1) {
  const random = createRandom(seed);
  const prisoners = (player, factors) =>
    factors.map((cf, n) => ({ id: player + n, player, type: 'infantry', cf, pool: 'prisoner' }));
  const units = [...prisoners('blue', heldByRed), ...prisoners('red', heldByBlue)];
  const optionalRules = selectionOf([...PEACE, 'supply-cities']);
  let state = after(
    game({ optionalRules, position: { units } }),
    ...talks('prisoner-exchange', counter),
  );
  while (question(state).endsWith('release')) {
    state = after(state, random.pick(listed(state, 'release', kriegspiel.toAct(state)[0])));
  }
  const freed = seen(state).offBoard.filter(({ pool }) => pool === 'freed');
  return ['blue', 'red'].map((owner) =>
    sum(freed.filter(({ player }) => player === owner).map(({ cf }) => cf)),
  );
}

it('§22.1 nobody goes back where whole units cannot meet the rate', () => {
  expect(exchange('c', [8], [4])).toEqual([0, 0]);
  expect(exchange('c', [3], [8])).toEqual([0, 0]);
  expect(exchange('a', [3], [4])).toEqual([0, 0]);
});

it('§22.1 the exchange stops at the last point at which both shares are whole units', () => {
  expect(exchange('c', [8, 3], [4, 4, 4])).toEqual([8, 8]);
  expect(exchange('a', [6, 3], [8, 4, 4])).toEqual([6, 12]);
});

it('§22.1 the shares are the largest pair at the rate among all groups of prisoners', () => {
  const totals = (factors) =>
    factors.reduce((sums, factor) => [...sums, ...sums.map((total) => total + factor)], [0]);
  const held = fc.array(fc.constantFrom(1, 2, 3, 4, 6, 8), { maxLength: 5 });
  const rates = fc.constantFrom(['a', 2], ['b', 1.5], ['c', 1]);
  const property = fc.property(rates, held, held, fc.nat(), ([counter, rate], red, blue, seed) => {
    const fair = totals(red).filter((given) => totals(blue).includes(Math.floor(given * rate)));
    const given = Math.max(...fair);
    expect(exchange(counter, red, blue, seed)).toEqual([given, Math.floor(given * rate)]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
