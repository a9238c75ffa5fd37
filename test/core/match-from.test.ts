import { expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { loadMatch, matchFrom, orThrow, play, saveMatch, undo } from '../../src/core/index.js';

it('a match that starts in mid-game plays on, saves, and undoes back to its start', () => {
  const { state } = battle.playout(orThrow(battle.setup({}, 1)), 1, 40);
  const [player] = battle.toAct(state);
  const [action] = battle.legalActions(state, player);
  const played = orThrow(play(matchFrom(battle, state), action));
  const reopened = orThrow(loadMatch(battle, saveMatch(played)));

  expect(reopened.length).toBe(1);
  expect(reopened.state).toEqual(orThrow(battle.apply(state, action)));
  expect(orThrow(undo(reopened, player)).state).toEqual(state);
});
