import { describe, expect, it } from 'vitest';
import { loadMatch, orThrow, play, saveMatch, startMatch } from '../../../src/core/index.js';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  awaitingReport,
  decision,
  everywhere,
  nation,
  plainAction,
  positionOptions,
  refusal,
  victory,
  view,
} from './campaigns.js';

const waiting = awaitingReport();
const ending = (red, blue, more = {}) =>
  victory(0, {
    morale: { red: { start: 12, left: red }, blue: { start: 10, left: blue } },
    ...more,
  });

describe('a battle that is conceded', () => {
  it('§11.71 costs the loser only the points that it lost, and §11.72 the margin goes by the winner', () => {
    const state = act(waiting, ending(5, 7));
    expect(nation(state, 'blue').nationalMorale).toBe(30 - 3);
    expect(nation(state, 'red').nationalMorale).toBe(30 - 7 + 6);
    expect(view(state).history).toMatchObject([{ winner: 'red', margin: 'marginal' }]);
    expect(view(state, 'red').decision).toMatchObject({ kind: 'discretion', points: 5 });
  });
});

describe('the morale that an army has left', () => {
  it('§2.5 cannot be 55 of 12, for the winner, the loser or in a draw', () => {
    for (const winner of ['red', 'blue', null]) {
      expect(refusal(waiting, ending(55, 0, { winner }))).toMatchObject({
        code: 'too-much-morale',
        details: { player: 'red', start: 12, left: 55, most: 12 + 40 - 10 },
      });
    }
  });

  it('§2.5 may include all the losses that the enemy could not pay for', () => {
    expect(refusal(waiting, ending(42, 0))).toBeUndefined();
    expect(refusal(waiting, ending(43, 0)).code).toBe('too-much-morale');
    expect(refusal(waiting, ending(42, 0, { unarrived: ['B1'] })).details.most).toBe(38);
  });

  it('§2.5 is no more than it began with, if the enemy has some left', () => {
    expect(refusal(waiting, ending(12, 1))).toBeUndefined();
    expect(refusal(waiting, ending(13, 1)).details.most).toBe(12);
  });

  it('§11.91 is not held against a size that is secret', () => {
    const most = (rosters) =>
      refusal(
        awaitingReport({ rosters, blue: { units: { B1: { fullIntegrity: 6 } } } }),
        ending(55, 0),
      ).details.most;
    expect([most('open'), most('secret')]).toEqual([44, 42]);
  });
});

it("§7.1 a new commander may have the die of one of his officers, which no new officer's could be", () => {
  const state = awaitingReport({ red: { officers: { 'R-first': { die: 'D6' } } } });
  const promoting = (post) => refusal(state, victory(1, { officers: { [post]: 'D6' } }));
  expect(promoting('red-commander')).toBeUndefined();
  expect(promoting('R-second').code).toBe('impossible-successor');
});

it('a save that holds an impossible report opens, and plays on', () => {
  const options = positionOptions({ unturned: [], ...everywhere([]) });
  let match = orThrow(startMatch(seasonOfBattle, options, 1));
  while (decision(match.state) !== 'report') match = orThrow(play(match, plainAction(match.state)));
  const text = saveMatch(orThrow(play(match, { ...ending(5, 0), player: 'red' })));
  const old = text.replace('"left":5', '"left":55').replace('"points":5', '"points":55');

  match = orThrow(loadMatch(seasonOfBattle, old));
  expect(saveMatch(match)).toContain('"left":55');
  expect(view(match.state, 'red').decision.points).toBe(55);
  while (decision(match.state) !== 'season') match = orThrow(play(match, plainAction(match.state)));
  expect(view(match.state).turn).toBe(2);
});
