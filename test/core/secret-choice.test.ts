import { expect, test } from 'vitest';
import { guessPicks, ownPick, undecided } from '../../src/core/secret-choice.js';

const PLAYERS = ['ann', 'bob', 'cy'];
const PICKS = { bob: 0, ann: 2 };

test('those who have not picked are undecided, and a pick of 0 is a pick', () => {
  expect(undecided(PLAYERS, {})).toEqual(PLAYERS);
  expect(undecided(PLAYERS, PICKS)).toEqual(['cy']);
});

test("a view has the viewer's own pick, and a spectator's has none", () => {
  expect(['ann', 'cy', null].map((viewer) => ownPick(PICKS, viewer))).toEqual([{ ann: 2 }, {}, {}]);
});

test('a guess keeps what is seen, and fills in only for others who have picked', () => {
  const guessed = (viewer) =>
    guessPicks(ownPick(PICKS, viewer), PLAYERS, { viewer, toAct: ['cy'] }, () => 9);
  expect(guessed('ann')).toEqual({ ann: 2, bob: 9 });
  expect(guessed('cy')).toEqual({ ann: 9, bob: 9 });
  expect(guessed(null)).toEqual({ ann: 9, bob: 9 });
});
