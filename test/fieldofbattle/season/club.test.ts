import { expect, it } from 'vitest';
import { loadMatch, orThrow, play, saveMatch, startMatch, undo } from '../../../src/core/index.js';
import { seasonOfBattle as ruleset } from '../../../src/fieldofbattle/index.js';
import { plainAction } from './campaigns.js';

function playUntil(start, isThere) {
  let match = start;
  while (!isThere(ruleset.view(match.state, null)))
    match = orThrow(play(match, plainAction(match.state)));
  return match;
}

const options = { ...ruleset.scenarios.napoleonic.options, battles: 'reported' };
const firstEvening = playUntil(
  orThrow(startMatch(ruleset, options, 'our club')),
  ({ phase }) => phase === 'battle',
);
const secondEvening = orThrow(loadMatch(ruleset, saveMatch(firstEvening)));
const before = ruleset.view(secondEvening.state, 'red');
const { sides } = before.engagement;

const report = {
  type: 'report-battle',
  player: 'red',
  winner: 'red',
  morale: {
    red: { start: sides.red.strength, left: 5 },
    blue: { start: sides.blue.strength, left: 0 },
  },
  eliminated: ['B3'],
  routed: ['B7', 'R2'],
};

it('a club opens its save, and finds all that it needs to lay out the table', () => {
  expect(before).toEqual(ruleset.view(firstEvening.state, 'red'));
  expect(before.engagement).toMatchObject({
    south: expect.any(String),
    deploysFirst: expect.any(String),
  });
  expect(before.engagement.terrain.length).toBeGreaterThan(0);
  expect(sides.red.squares.length + sides.blue.squares.length).toBeGreaterThanOrEqual(7);
  expect(before.units.filter(({ rated }) => rated)).toHaveLength(24);
  expect(before.units.filter(({ combatDie }) => combatDie !== null)).toHaveLength(12);
});

it('a club reports its battle, and plays on to the next', () => {
  const reported = orThrow(play(secondEvening, report));
  const gain = 5 - sides.red.strength + before.areas[before.front].victoryPoints;
  expect(ruleset.view(reported.state, null).nations.red.nationalMorale).toBe(
    before.nations.red.nationalMorale + gain,
  );
  const next = playUntil(reported, ({ phase }) => phase === 'battle');
  expect(ruleset.view(next.state, null)).toMatchObject({ turn: 2, season: 'summer' });
});

it('a club can take back a report with a slip in it', () => {
  const reported = orThrow(play(secondEvening, report));
  expect(orThrow(undo(reported, 'red')).state).toEqual(secondEvening.state);
});
