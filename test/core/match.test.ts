import { describe, expect, test, vi } from 'vitest';
import {
  history,
  orThrow,
  play,
  replay,
  secretSeed,
  startMatch,
  undo,
  viewLog,
} from '../../src/core/index.js';
import { blue, opening, randomGame, red, refusalOf } from './games.js';
import { newMatch, played, randomMatch, redsMatch } from './matches.js';
import { skirmish } from './skirmish.js';

const CHARGE = red('choose', { stance: 'charge' });
const GUARD = blue('choose', { stance: 'guard' });

describe('playing', () => {
  test('a match starts as setup does, or is refused as setup is', () => {
    expect(newMatch({}, 7)).toMatchObject({ state: opening(7), start: opening(7), length: 0 });
    expect(refusalOf(startMatch(skirmish, { turnLimit: 0 }, 1)).code).toBe('invalid-options');
  });

  test('without a seed, each match has dice of its own', () => {
    const generators = Array.from(
      { length: 50 },
      () => orThrow(startMatch(skirmish, {})).state.rng,
    );
    expect(new Set(generators.map(String)).size).toBe(50);
  });

  test('a secret seed is 128 bits, all from the host', () => {
    const words = [0, 1, 0xabcdef, 0xffffffff];
    const source = vi.spyOn(crypto, 'getRandomValues').mockReturnValue(Uint32Array.from(words));
    expect(secretSeed()).toBe('00000000-00000001-00abcdef-ffffffff');
    expect(source.mock.calls[0][0].byteLength).toBe(16);
    source.mockRestore();
  });

  test('each action is recorded with its rolls and events', () => {
    const [steps, match] = [randomGame(1), randomMatch(1)];
    const entries = steps.map(({ action, rolls, events }) => ({ action, rolls, events }));
    expect(match.state).toEqual(steps.at(-1).state);
    expect(match.length).toBe(steps.length);
    expect(history(match)).toEqual(entries);
    expect(history(match, 3)).toEqual(entries.slice(3));
    expect(history(match, match.length + 1)).toEqual([]);
  });

  test('an action is recorded in its tidy form', () => {
    const match = played(redsMatch(), { type: 'ENTRENCH ', player: 'Red' });
    expect(history(match)[0].action).toEqual(red('entrench'));
  });

  test('two futures may branch from one match', () => {
    const trunk = played(redsMatch(), red('entrench'));
    const matches = [trunk, played(trunk, red('shoot')), played(trunk, red('draw'))];
    const lastTypes = matches.map((match) => history(match).at(-1).action.type);
    expect(lastTypes).toEqual(['entrench', 'shoot', 'draw']);
  });

  test('refusals of the action and of its faces are passed on', () => {
    expect(refusalOf(play(redsMatch(), null)).code).toBe('invalid-action');
    expect(refusalOf(play(redsMatch(), blue('shoot'))).code).toBe('not-your-turn');
    expect(refusalOf(play(redsMatch(), red('shoot'), [1])).code).toBe('invalid-faces');
  });
});

describe('the log for a reconnecting player', () => {
  test("holds the player's own secrets and nobody else's", () => {
    const match = played(newMatch(), CHARGE);
    const stances = ['red', 'blue', null].map((viewer) => viewLog(match, viewer)[0].stance);
    expect(stances).toEqual(['charge', null, null]);
  });

  test('carries on from the number of events already seen', () => {
    const earlier = played(newMatch(), CHARGE, GUARD);
    const later = played(earlier, red('entrench'));
    expect(viewLog(later, 'blue', viewLog(earlier, 'blue').length)).toEqual([
      { type: 'cover-changed', player: 'red', cover: 1 },
    ]);
  });

  test('does not count events that are hidden whole', () => {
    const viewEvents = (events) => events.filter(({ type }) => type !== 'chosen');
    const match = played(newMatch(), CHARGE, GUARD, red('entrench'));
    const log = viewLog({ ...match, ruleset: { ...skirmish, viewEvents } }, 'blue', 1);
    expect(log.map(({ type }) => type)).toEqual(['cover-changed']);
  });
});

describe('replay', () => {
  test('gives the state after any number of actions', () => {
    const match = randomMatch(2);
    for (const [length, { before }] of randomGame(2).entries()) {
      expect(orThrow(replay(match, length))).toEqual(before);
    }
    expect(orThrow(replay(match))).toEqual(match.state);
  });

  test('follows dice that were thrown on a table, and ends with the same generator', () => {
    const tied = orThrow(
      play(played(newMatch(), GUARD), red('choose', { stance: 'guard' }), [2, 2, 6, 1]),
    );
    const match = played(orThrow(play(tied, red('shoot'), [6, 6, 6])), red('draw'));
    expect(orThrow(replay(match))).toEqual(match.state);
  });
});

describe('undo', () => {
  const reasonOf = (match, player) => {
    const { code, details } = refusalOf(undo(match, player));
    expect(code).toBe('cannot-undo');
    return details.reason;
  };

  test("takes back a player's actions one by one, as far as the last roll", () => {
    const rolled = played(redsMatch(), red('end-phase'), blue('shoot'));
    const entrenched = played(rolled, blue('entrench'));
    const once = orThrow(undo(played(entrenched, GUARD), 'blue'));
    const twice = orThrow(undo(once, 'blue'));
    expect([once.state, twice.state]).toEqual([entrenched.state, rolled.state]);
    expect(history(twice)).toEqual(history(rolled));
    expect(reasonOf(twice, 'blue')).toBe('roll');
  });

  test('does not change the dice to come', () => {
    const undone = orThrow(undo(played(redsMatch(), red('entrench')), 'red'));
    expect(played(undone, red('shoot')).state).toEqual(played(redsMatch(), red('shoot')).state);
  });

  test('lets each player in turn take back an action', () => {
    const match = played(redsMatch(), red('entrench'), red('end-phase'), blue('entrench'));
    const undone = orThrow(undo(orThrow(undo(match, 'blue')), 'red'));
    expect(undone.state).toEqual(played(redsMatch(), red('entrench')).state);
  });

  test('is refused before the first action', () => {
    expect(reasonOf(newMatch(), 'red')).toBe('no-action');
  });

  test("is refused across another player's action", () => {
    const match = played(redsMatch(), red('end-phase'), blue('entrench'));
    expect(reasonOf(match, 'red')).toBe('other-player');
  });

  test('is refused across a card, which is a roll', () => {
    expect(reasonOf(played(redsMatch(), red('draw')), 'red')).toBe('roll');
  });

  test('takes back a secret choice, until it is revealed', () => {
    expect(orThrow(undo(played(newMatch(), CHARGE), 'red')).state).toEqual(opening());
    expect(reasonOf(played(newMatch(), CHARGE, GUARD), 'blue')).toBe('reveal');
  });

  test("replays only the player's latest run of actions, however long the game", () => {
    const turn = [CHARGE, GUARD, red('end-phase'), blue('end-phase')];
    const long = played(newMatch(), ...Array(10).fill(turn).flat(), CHARGE, GUARD);
    const match = played(long, red('entrench'), red('entrench'));
    const step = vi.fn(skirmish.step);
    orThrow(undo({ ...match, ruleset: { ...skirmish, step } }, 'red'));
    const replayed = step.mock.calls.filter(([, , faces]) => faces !== undefined);
    expect(replayed).toHaveLength(1);
  });

  test('whenever it is allowed, restores the state exactly', () => {
    for (const seed of [1, 2, 3, 4, 5]) {
      let match = newMatch({}, seed);
      for (const { before, action, rolls, events } of randomGame(seed)) {
        match = played(match, action);
        if (rolls.length > 0 || events.some(skirmish.isIrreversible)) continue;
        const undone = orThrow(undo(match, action.player));
        expect(undone.state).toEqual(before);
        match = played(undone, action);
      }
    }
  });
});
