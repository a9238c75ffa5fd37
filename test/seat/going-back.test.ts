import { describe, expect, it } from 'vitest';
import {
  history,
  loadMatch,
  orThrow,
  playForced,
  redo,
  replay,
  rewind,
  saveMatch,
  takeBack,
  undo,
} from '../../src/core/index.js';
import { after, matchOf, played, stepsOf } from './games.js';

const reopened = (match) => orThrow(loadMatch(match.ruleset, saveMatch(match)));
const answersOf = ({ ruleset, state }, player) => ruleset.legalActions(state, player).length;

describe('rewind', () => {
  const steps = [...stepsOf(matchOf('tournament'), 60)];
  const match = steps.at(-1).after;

  it.each([0, 1, 31, 59])('to %i actions gives the match as it then was', (length) => {
    for (const from of [match, reopened(match)]) {
      expect(saveMatch(orThrow(rewind(from, length)))).toBe(saveMatch(steps[length].before));
    }
  });

  it('begins a branch that has the record so far, and leaves the trunk', () => {
    const trunk = saveMatch(match);
    const branch = after(orThrow(rewind(match, 20)), 40);
    expect(history(branch).slice(0, 20)).toEqual(history(match).slice(0, 20));
    expect(orThrow(replay(reopened(branch)))).toEqual(branch.state);
    expect(saveMatch(match)).toBe(trunk);
  });

  it.each([-1, 61, 1.5, '3'])('to %j actions is refused', (length) => {
    expect(rewind(match, length).left.message).toContain('a whole number from 0 to 60');
  });
});

describe('takeBack', () => {
  it.each(['tournament', 'arsouf'])("in %s returns to the player's last choice", (id) => {
    const start = matchOf(id);
    const [player] = start.ruleset.players(start.state);
    let lastChoice = null;
    for (const { before, action, after } of stepsOf(start, 120)) {
      if (action.player === player && answersOf(before, player) > 1) lastChoice = before;
      if (after.length % 7 !== 1) continue;
      const { left, right } = takeBack(after.length % 2 ? after : reopened(after), player);
      if (lastChoice) expect(saveMatch(right)).toBe(saveMatch(lastChoice));
      else expect(left.details).toEqual({ reason: 'no-action' });
    }
    expect(lastChoice).not.toBeNull();
  });

  it('takes back a resignation', () => {
    const start = matchOf('tournament');
    const resigned = played(start, { type: 'resign', player: 'red' });
    expect(orThrow(takeBack(resigned, 'red')).state).toEqual(start.state);
  });
});

describe('redo', () => {
  const match = after(matchOf('arsouf'), 5);
  const { player } = history(match).at(-1).action;

  it('reverses each going back in turn', () => {
    const once = orThrow(undo(match, player));
    const twice = orThrow(rewind(once, 1));
    expect(orThrow(redo(twice))).toBe(once);
    expect(orThrow(redo(once))).toBe(match);
    expect(redo(match).left.code).toBe('cannot-redo');
  });

  it('is refused once something else is played', () => {
    expect(redo(after(orThrow(takeBack(match, player)), 5)).left.code).toBe('cannot-redo');
  });
});

describe('playForced', () => {
  it.each(['played', 'reported'])(
    'throws the opening dice of a campaign with %s battles',
    (battles) => {
      const match = playForced(matchOf('season-of-battle', undefined, { battles }));
      const [player] = match.ruleset.toAct(match.state);
      expect(match.length).toBeGreaterThan(20);
      expect(answersOf(match, player)).toBeGreaterThan(1);
    },
  );

  it('leaves the decisions of players who are not named', () => {
    expect(playForced(matchOf('season-of-battle'), ['blue']).length).toBe(0);
  });

  it('takes every open decision of Battle that has one answer, and no other', () => {
    let taken = 0;
    for (const { before, action } of stepsOf(matchOf('battle'), 260)) {
      if (before.ruleset.view(before.state, null).phase === 'deployment') continue;
      const isTaken = playForced(before, undefined, { keepUndo: false }).length > before.length;
      expect(isTaken).toBe(answersOf(before, action.player) === 1);
      taken += isTaken;
    }
    expect(taken).toBeGreaterThan(10);
  });

  it('leaves one whose only answer may hang on what a face-down unit is', () => {
    const start = matchOf('battle', 'basic', { optionalRules: { 'fog-of-war': true } });
    const single = [...stepsOf(start, 160)].filter(
      ({ before, action }) => answersOf(before, action.player) === 1,
    );
    expect(single.length).toBeGreaterThan(0);
    for (const { before } of single) expect(playForced(before)).toBe(before);
  });

  it("leaves a battle for the umpire's report", () => {
    const start = matchOf('season-of-battle', undefined, { battles: 'reported' });
    const { before } = [...stepsOf(start, 200)].find(
      ({ action }) => action.type === 'report-battle',
    );
    expect(playForced(before)).toBe(before);
  });
});
