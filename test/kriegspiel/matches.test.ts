import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadMatch, orThrow, play, saveMatch } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { seen } from './positions.js';

const SAVE = readFileSync(
  new URL('../fixtures/kriegspiel-introductory.json', import.meta.url),
  'utf8',
);

it('a save from the first release opens in the middle of a battle, with its secret kept', () => {
  const { state } = orThrow(loadMatch(kriegspiel, SAVE));
  expect(seen(state, 'blue')).toMatchObject({ phase: 'combat', toAct: ['blue'] });
  expect(seen(state, 'blue').decision).toEqual({ kind: 'tactics', picks: {} });
  expect(seen(state, 'red').pending.at(-1).picks).toHaveProperty('red');
});

it('it plays on, saves again, and ends', () => {
  let match = orThrow(loadMatch(kriegspiel, SAVE));
  for (let taken = 0; taken < 20; taken++) {
    const [player] = kriegspiel.toAct(match.state);
    match = orThrow(play(match, kriegspiel.legalActions(match.state, player)[0]));
  }
  expect(orThrow(loadMatch(kriegspiel, saveMatch(match))).state).toEqual(match.state);
  const { state } = kriegspiel.playout(match.state, 1);
  expect(kriegspiel.result(state)).not.toBeNull();
  expect(kriegspiel.violations(state)).toEqual([]);
});

it('a save whose state breaks the rules is refused, with the cause', () => {
  const save = JSON.parse(SAVE);
  save.state.units.pop();
  expect(loadMatch(kriegspiel, JSON.stringify(save)).left.message).toContain('ground units, not');
});
