import { describe, expect, it } from 'vitest';
import { codec as c, defineGame, defineRuleset, orThrow, refusal } from '../../src/core/index.js';
import { checkContract } from '../../src/testing/index.js';

const PLAYERS = ['red', 'blue'];

const pick = {
  candidates: () => [1, 2, 3].map((number) => ({ number })),
  check: (_state, { number }) =>
    number === 2 ? refusal('even', '§1', 'Pick an odd number.') : null,
  effect: (game, { player, number }) => (game.picks[player] = number),
};

const picking = {
  toAct: ({ picks }) => PLAYERS.filter((player) => picks[player] === undefined),
  actions: { pick },
  resolve(game) {
    game.total += game.picks.red + game.picks.blue;
    game.picks = {};
    game.stack.pop();
  },
};

const design = {
  id: 'picks',
  title: 'Picks',
  players: PLAYERS,
  turnLimit: 3,
  scenarios: { usual: { description: 'Both pick in secret.', options: {} } },
  fields: {
    options: { total: c.optional(c.integer()) },
    state: { total: c.integer(), picks: c.record(c.text, c.integer()) },
    frames: { picking: {} },
    actions: { pick: { number: c.integer(1, 3) } },
    events: {},
  },
  setup: ({ total = 0 }) => ({ total, picks: {} }),
  sequence: () => [{ kind: 'picking' }],
  frames: { picking },
  violations: ({ total }) => (total > 99 ? ['the total is over 99.'] : []),
  secrets: {
    hide({ picks }, viewer) {
      for (const player in picks) if (player !== viewer) picks[player] = 0;
    },
    guess({ picks }, random) {
      for (const player in picks) picks[player] ||= random.pick([1, 3]);
    },
  },
};

const game = defineGame(design);
const opening = orThrow(game.setup({}, 1));
const withFrame = (changes) => ({ frames: { picking: { ...picking, ...changes } } });
const withPick = (changes) => withFrame({ actions: { pick: { ...pick, ...changes } } });
const withFields = (changes) => ({ fields: { ...design.fields, ...changes } });

describe('defineGame', () => {
  it('gives a ruleset that keeps the contract', () => {
    expect(() => checkContract(game, { games: 5 })).not.toThrow();
  });

  it('lists the candidates that pass their check, and refuses the rest', () => {
    expect(game.legalActions(opening, 'red').map(({ number }) => number)).toEqual([1, 3]);
    expect(game.apply(opening, { type: 'pick', player: 'red', number: 2 }).left.code).toBe('even');
  });

  it('shows a secret to its owner alone', () => {
    const state = orThrow(game.apply(opening, { type: 'pick', player: 'red', number: 3 }));
    expect(game.view(state, 'red')).toMatchObject({ picks: { red: 3 }, decision: null });
    expect(game.view(state, 'blue')).toMatchObject({
      picks: { red: 0 },
      turn: 1,
      phase: 'picking',
      decision: { kind: 'picking' },
    });
  });

  it('ends in a draw at the turn limit, which an option moves', () => {
    const { state, actions } = game.playout(orThrow(game.setup({ turnLimit: 5 }, 1)), 1);
    expect([actions, game.metrics(state)]).toEqual([10, { turns: 5 }]);
    expect(game.result(state)).toEqual({ winners: [], reason: 'turn-limit' });
  });

  it('lets a player resign', () => {
    const state = orThrow(game.apply(opening, { type: 'resign', player: 'blue' }));
    expect(game.result(state)).toEqual({ winners: ['red'], reason: 'resignation' });
  });

  it('refuses options that break an invariant', () => {
    expect(game.setup({ total: 100 }, 1).left.message).toBe(
      'Invalid options: the total is over 99.',
    );
  });

  it('describes an action by its fields, unless it has a sentence', () => {
    const action = { type: 'pick', player: 'red', number: 3 };
    const worded = defineGame({ ...design, describe: { pick: ({ number }) => `Pick ${number}.` } });
    expect([game.describe(action), worded.describe(action)]).toEqual([
      'red: pick, number 3.',
      'Pick 3.',
    ]);
  });
});

describe('the preview of a game', () => {
  it('is described a fact to a line, unless it has words of its own', () => {
    const preview = { kind: 'pick', odds: '2:1', faces: [5, 6] };
    const worded = defineGame({ ...design, describe: { preview: ({ odds }) => `At ${odds}.` } });
    expect(game.describe(preview)).toBe('Odds: 2:1\nFaces: 5 6');
    expect([worded.describe(preview), worded.describe({ kind: 'plain' })]).toEqual(['At 2:1.', '']);
  });
});

describe('a mistake in a game', () => {
  it.each([
    ['a missing member', { sequence: undefined }, '"sequence" is missing. It must be a function.'],
    ['a misspelt member', { winner: () => [] }, 'unknown member "winner". Did you mean "winners"?'],
    ['a member of the wrong kind', { turnLimit: '3' }, '"turnLimit" must be a number.'],
    ['a frame without rules', { frames: {} }, 'at /frames: "picking" is missing'],
    [
      'an action without an effect',
      withPick({ effect: undefined }),
      '/actions/pick: "effect" is missing',
    ],
    [
      'an action without candidates',
      withPick({ candidates: undefined }),
      '"candidates" is missing',
    ],
    ['an action without fields', withFrame({ actions: { pik: pick } }), 'unknown action "pik"'],
    ['a frame for nobody', withFrame({ toAct: undefined }), 'needs "toAct", or a "player"'],
    [
      'a field that is taken',
      withFields({ state: { turn: c.integer() } }),
      'the name "turn" is taken',
    ],
    [
      'a field that is no codec',
      withFields({ state: { total: c.integer } }),
      'at /fields/state: "total" must be a codec',
    ],
    [
      'a set-up that lacks a field',
      { setup: () => ({ picks: {} }) },
      'does not fit /fields/state/total',
    ],
    [
      'a frame of an unknown kind',
      { sequence: () => [{ kind: 'pickng' }] },
      'no rules for the frame "pickng"',
    ],
    [
      'an automatic frame that stays',
      withFrame({ resolve() {} }),
      'in "picking", and it does not move the game on',
    ],
    ['a decision that uses nothing up', withPick({ effect() {} }), /did not end .* "picking"/],
    [
      'a dead end',
      withPick({ candidates: () => [] }),
      /In "picking", \w+ is to act and has no legal action/,
    ],
    [
      'a listed action that is malformed',
      withPick({ candidates: () => [{ number: 4 }] }),
      /The listed .* was refused: .* at \/number/,
    ],
    ['a leak in a view', { secrets: undefined }, 'A secret pick shows to'],
  ])('is named: %s', (_mistake, changes, complaint) => {
    const check = () =>
      checkContract(defineGame({ ...design, ...changes }), { games: 1, maxActions: 20 });
    expect(check).toThrow(complaint);
  });

  it('is named by defineRuleset too', () => {
    expect(() => defineRuleset({ id: 'bare' })).toThrow('"title" is missing. It must be a string.');
  });
});

describe('a number with no maximum', () => {
  const startAt = (total, options = {}) =>
    defineGame({ ...design, violations: () => [], setup: () => ({ total, picks: {} }) }).setup(
      options,
      1,
    );

  it('is limited in options, but not in the state that set-up gives', () => {
    expect(orThrow(startAt(2e6)).total).toBe(2e6);
    expect(startAt(0, { total: 2e6 }).left.message).toContain('from 0 to 1000000');
    expect(() => startAt(-1)).toThrow('/fields/state/total: expected a whole number from 0 up');
  });
});
