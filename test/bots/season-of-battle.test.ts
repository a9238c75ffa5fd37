import { expect, it } from 'vitest';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { orThrow } from '../../src/core/index.js';
import { seasonOfBattle } from '../../src/fieldofbattle/index.js';
import { position } from '../fieldofbattle/season/campaigns.js';
import { watch } from './optional/watch.js';

const { options } = seasonOfBattle.scenarios.napoleonic;

it('heuristics play a campaign to its end, with every battle fought out', () => {
  const { options: small } = seasonOfBattle.scenarios['english-civil-war'];
  const { state } = orThrow(playMatch(seasonOfBattle, small, 1, [heuristic, heuristic]));
  const { history, result } = seasonOfBattle.view(state, null);
  expect(result.winners).toHaveLength(1);
  expect(history.length).toBeGreaterThan(1);
  expect(history.filter(({ winner }) => winner === null)).toEqual([]);
});

it('the heuristic pushes the front toward the enemy, where random play wanders', () => {
  const reported = { ...options, battles: 'reported', turnLimit: 2 };
  const fronts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const { state } = orThrow(playMatch(seasonOfBattle, reported, seed, [heuristic, random]));
    return seasonOfBattle.view(state, null).front.split('-')[0];
  });
  expect(fronts.filter((side) => side === 'blue').length).toBeGreaterThan(
    fronts.filter((side) => side === 'red').length,
  );
});

it('§11.4 the heuristic opens the year in winter if it has been driven back, and else in summer', () => {
  const opening = (front) => {
    const start = position({
      optionalRules: { 'choice-of-season': true },
      front,
      toMove: undefined,
    });
    return [...watch(seasonOfBattle, start)].find(({ action }) => action.season).action;
  };
  for (const owner of ['red', 'blue']) {
    const { player, season } = opening(`${owner}-market`);
    expect(season).toBe(player === owner ? 'winter' : 'summer');
  }
});
