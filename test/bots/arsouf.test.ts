import { expect, it } from 'vitest';
import { arsouf } from '../../src/battlegames/index.js';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { orThrow } from '../../src/core/index.js';

it('the Arsouf heuristic beats random in at least 90% of games over both seats', () => {
  const winnerOf = (bots, seed) =>
    arsouf.result(orThrow(playMatch(arsouf, {}, seed, bots)).state).winners[0];
  const wins = [1, 2, 3, 4, 5].flatMap((seed) => [
    winnerOf([heuristic, random], seed) === 'crusaders',
    winnerOf([random, heuristic], seed) === 'moslems',
  ]);
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(9);
});
