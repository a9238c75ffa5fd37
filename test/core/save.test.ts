import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  defineRuleset,
  history,
  loadMatch,
  orThrow,
  refusal,
  replay,
  savedNotes,
  saveMatch,
  startMatch,
  undo,
  viewLog,
} from '../../src/core/index.js';
import { blue, diceGame, red, refusalOf, THROW } from './games.js';
import { newMatch, played, randomMatch, redsMatch, withOrderFixed } from './matches.js';
import { skirmish, skirmishDefinition } from './skirmish.js';

const MATCH = played(redsMatch(), red('shoot'), red('entrench'));
const SAVE = saveMatch(MATCH);

const loaded = (text, ruleset = skirmish) => orThrow(loadMatch(ruleset, text));
const refused = (text, ruleset = skirmish) => refusalOf(loadMatch(ruleset, text));

function edited(edit) {
  const save = JSON.parse(SAVE);
  edit(save);
  return JSON.stringify(save);
}

describe('a round trip', () => {
  test.each([1, 2, 3])('keeps the whole of game %i', (seed) => {
    const match = randomMatch(seed);
    const again = loaded(saveMatch(match));
    expect([again.start, again.state, again.length]).toEqual([
      match.start,
      match.state,
      match.length,
    ]);
    expect(history(again)).toEqual(history(match));
    expect(saveMatch(again)).toBe(saveMatch(loaded(saveMatch(again))));
  });

  test('keeps a match that has no actions yet', () => {
    expect(loaded(saveMatch(newMatch()))).toEqual(newMatch());
  });

  test('keeps the dice to come, and undo', () => {
    expect(played(loaded(SAVE), blue('shoot')).state).toEqual(played(MATCH, blue('shoot')).state);
    expect(orThrow(undo(loaded(SAVE), 'red')).state).toEqual(orThrow(undo(MATCH, 'red')).state);
  });

  test('survives being saved by a Windows editor', () => {
    const bytes = Buffer.from(`\uFEFF${SAVE.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(loaded(bytes).state).toEqual(MATCH.state);
  });

  test('keeps 50,000 actions without overflowing the stack', () => {
    const turn = [
      red('choose', { stance: 'charge' }),
      blue('choose', { stance: 'guard' }),
      red('end-phase'),
      blue('end-phase'),
    ];
    let match = newMatch({ turnLimit: 20_000 });
    while (match.length < 50_000) match = played(match, ...turn);
    const again = loaded(saveMatch(match));
    expect([again.length, again.state]).toEqual([50_000, match.state]);
    expect(viewLog(again, 'red').at(-1)).toEqual({ type: 'turn-began', turn: 12_501 });
  });

  test('keeps an action with any number of rolls and events', () => {
    const { ruleset } = diceGame((dice, emit) => {
      const coins = Array(40_001).fill({ sides: 2, player: null, purpose: 'coin' });
      coins.forEach(() => emit?.({ type: 'thrown' }));
      return dice.pool(coins);
    });
    const match = played(orThrow(startMatch(ruleset, {}, 1)), THROW);
    expect(orThrow(replay(loaded(saveMatch(match), ruleset)))).toEqual(match.state);
  });
});

describe("another program's or release's save", () => {
  test.each(['{}', '[]', 'null', '{"format": "other"}'])('%s is no save', (text) => {
    expect(refused(text).message).toBe('Invalid save: this is not a Sandtable save.');
  });

  test('a game of another ruleset is named', () => {
    expect(refused(SAVE, { ...skirmish, id: 'siege' }).message).toBe(
      'Invalid save at /ruleset: it is a game of "skirmish", not of "siege".',
    );
  });

  test.each(['formatVersion', 'rulesetVersion'])('a later %s comes before its news', (field) => {
    const text = edited((save) => Object.assign(save, { [field]: 2, novelty: true }));
    expect(refused(text).details).toEqual({
      path: `/${field}`,
      problem: 'it was written by a later release of Sandtable.',
    });
  });
});

describe('migrations', () => {
  // Version 1 called cover `trenches`. Version 2 counted it in halves.
  const migrations = {
    1: ({ trenches, ...state }) => ({
      ...state,
      halves: { red: trenches.red * 2, blue: trenches.blue * 2 },
    }),
    2: ({ halves, ...state }) => ({
      ...state,
      cover: { red: halves.red / 2, blue: halves.blue / 2 },
    }),
  };
  const third = defineRuleset({ ...skirmishDefinition, version: 3, migrations });
  const first = SAVE.replaceAll('"cover":{', '"trenches":{');

  test('take both states through each version in turn', () => {
    const match = loaded(first, third);
    expect([match.start, match.state]).toEqual([MATCH.start, MATCH.state]);
    expect(orThrow(replay(match))).toEqual(MATCH.state);
  });

  test('begin at the version that was saved', () => {
    const second = edited((save) => {
      const { start, state } = JSON.parse(first);
      Object.assign(save, { start: migrations[1](start), state: migrations[1](state) });
      save.rulesetVersion = 2;
    });
    expect(loaded(second, third).state).toEqual(MATCH.state);
  });

  test('are not run again on a match that is saved anew', () => {
    expect(loaded(saveMatch(loaded(first, third)), third).state).toEqual(MATCH.state);
  });

  test('that are missing or that throw give a refusal', () => {
    const gapped = { ...third, migrations: { 1: migrations[1] } };
    expect(refused(first, gapped).details.problem).toBe('version 2 has no migration.');
    expect(refused(SAVE, third).details.problem).toBe('this is not a state of version 1.');
  });
});

describe('a damaged save', () => {
  test('that is cut short says so', () => {
    expect(refused(SAVE.slice(0, -50)).details.problem).toBe('the text ends too soon');
  });

  test.each([
    ['/state', 'found nothing', (save) => delete save.state],
    ['/state/rng', 'all zeros', (save) => (save.state.rng = [0, 0, 0, 0])],
    ['/state', 'red is over full strength', (save) => (save.state.strength.red = 7)],
    ['/state', 'nobody is to act', (save) => (save.state.stack = [{ kind: 'end-of-turn' }])],
    ['/start', 'Did you mean "turn"?', (save) => (save.start.trun = 1)],
    ['/log/1/action/type', 'unknown type', (save) => (save.log[1].action.type = 'dig')],
    ['/log/0/rolls/2/face', 'found 0', (save) => (save.log[0].rolls[2].face = 0)],
    ['/formatVersion', 'found an object', (save) => (save.formatVersion = { toString: 1 })],
  ])('is refused at %s: %s', (path, problem, edit) => {
    expect(refused(edited(edit))).toMatchObject({
      code: 'invalid-save',
      details: { path, problem: expect.stringContaining(problem) },
    });
  });

  test('never throws, whichever value is replaced, and plays on if it loads', () => {
    const placesIn = (value) =>
      typeof value === 'object' && value !== null
        ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
        : [];
    const value = fc.oneof(fc.nat(7), fc.jsonValue({ maxDepth: 1 }));
    const property = fc.property(fc.noBias(fc.nat()), value, (n, replacement) => {
      const text = edited((save) => {
        const places = placesIn(save);
        const [parent, key] = places[n % places.length];
        parent[key] = replacement;
      });
      const result = loadMatch(skirmish, text);
      if (result._tag === 'Left') return void expect(result.left.code).toBe('invalid-save');
      replay(result.right);
      expect(skirmish.playout(result.right.state, 1).state.result).not.toBeNull();
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe.each([
  ['forbids an action', { check: () => refusal('no-powder', '§4', 'No powder.') }, 'No powder.'],
  ['changes its dice', { effect() {} }, 'Too many faces: this action takes 0, not 3.'],
  [
    'changes its results',
    {
      effect(_game, { player }, { dice, emit }) {
        dice.pool(Array(3).fill({ sides: 6, player, purpose: 'volley' }));
        emit({ type: 'turn-began', turn: 9 });
      },
    },
    'It has other results.',
  ],
])('after a rule fix that %s', (_name, fix, problem) => {
  const ruleset = withOrderFixed('shoot', fix);

  test('the save still loads and plays on', () => {
    const next = played(loaded(SAVE, ruleset), blue('draw'));
    expect(next.state).toEqual(played(MATCH, blue('draw')).state);
  });

  test('replay says which action no longer plays, and undo keeps that from the player', () => {
    const diverged = { code: 'replay-diverged', details: { index: 0, problem } };
    expect(refusalOf(replay(loaded(SAVE, ruleset)))).toMatchObject(diverged);
    const refusal = refusalOf(undo(loaded(SAVE, ruleset), 'red'));
    expect(refusal.code).toBe('replay-diverged');
    expect(JSON.stringify(refusal)).not.toContain(problem);
  });

  test('an action taken since loading can still be undone', () => {
    const match = loaded(saveMatch(played(redsMatch(), red('shoot'))), ruleset);
    expect(orThrow(undo(played(match, red('entrench')), 'red')).state).toEqual(match.state);
  });
});

describe("the host's notes", () => {
  const notes = { seats: { red: 'Ada "the Bold"', blue: null } };

  test('come back, and leave the game as it is', () => {
    const text = saveMatch(MATCH, { notes });
    expect(orThrow(savedNotes(text))).toEqual(notes);
    expect(saveMatch(loaded(text))).toBe(saveMatch(loaded(SAVE)));
  });

  test('are empty in a save that has none', () => {
    expect(SAVE).not.toContain('"notes"');
    expect(orThrow(savedNotes(SAVE))).toEqual({});
  });

  test('are refused unless they are an object in a save', () => {
    const text = edited((save) => (save.notes = 7));
    expect(refusalOf(savedNotes(text)).message).toContain('/notes');
    expect(refused(text).message).toContain('/notes');
    expect(refusalOf(savedNotes('{ "notes": {} }')).message).toContain('not a Sandtable save');
  });

  test('are not written if the save would not open', () => {
    const deep = JSON.parse(`${'{"a":'.repeat(200)}1${'}'.repeat(200)}`);
    for (const bad of [7, null, new Map(), deep]) {
      expect(() => saveMatch(MATCH, { notes: bad })).toThrow(/notes|nested/);
    }
  });
});
