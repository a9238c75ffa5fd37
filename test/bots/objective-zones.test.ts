import { expect, it } from 'vitest';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { orThrow } from '../../src/core/index.js';
import { objectiveZones } from '../../src/objectivezones/index.js';

it('the Objective Zones heuristic beats random in at least 65% of games over both seats', () => {
  const wins = Object.values(objectiveZones.scenarios).flatMap(({ options }) => {
    const winnerOf = (bots, seed) =>
      objectiveZones.result(orThrow(playMatch(objectiveZones, options, seed, bots)).state)
        .winners[0];
    return [1, 2, 3, 4].flatMap((seed) => [
      winnerOf([heuristic, random], seed) === 'attacker',
      winnerOf([random, heuristic], seed) === 'defender',
    ]);
  });
  expect(wins.filter(Boolean).length / wins.length).toBeGreaterThanOrEqual(0.65);
});
