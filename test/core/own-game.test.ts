import { describe, expect, it, vi } from 'vitest';
import {
  codec as c,
  defineGame,
  menu,
  orThrow,
  planned,
  refusal,
  ruleCatalogue,
} from '../../src/core/index.js';
import { checkContract } from '../../src/testing/index.js';

const rule = (id, more) => ({ id, title: id, section: '§2', hooks: () => ({}), ...more });
const sprint = rule('sprint', {
  parameters: { codec: c.object({ by: c.integer(1, 9) }), defaults: { by: 4 } },
});
const catalogue = ruleCatalogue({}, [sprint, rule('mud', { excludes: ['sprint'] })]);
const note = { path: '/turnLimit', status: 'reconstructed', note: 'A guess.' };

const plan = vi.fn(({ at }, { unit, by }) =>
  at[unit] + by > 9 ? refusal('too-far', '§1', 'The track ends.') : { unit, to: at[unit] + by },
);
const candidates = vi.fn((_state, player, _frame, only) =>
  ['hare', 'tortoise']
    .filter((unit) => (only ?? unit) === unit)
    .map((unit) => menu([1, 2], (by) => ({ type: 'move', player, unit, by }))),
);

const design = {
  id: 'race',
  title: 'Race',
  players: ['red', 'blue'],
  turnLimit: 4,
  optionalRules: catalogue,
  provenance: () => [note],
  scenarios: {
    plain: { description: 'A race.', options: {} },
    fast: { description: 'With sprints.', options: { optionalRules: { sprint: true } } },
  },
  fields: {
    options: {},
    state: { at: c.each(['hare', 'tortoise'], c.integer()), cheers: c.integer() },
    frames: { running: { player: c.text } },
    actions: {
      move: { unit: c.oneOf('unit', ['hare', 'tortoise']), by: c.integer(1, 2) },
      sprint: {},
      pass: {},
      'report-cheer': {},
    },
    events: {},
  },
  setup: () => ({ at: { hare: 8, tortoise: 0 }, cheers: 0 }),
  sequence: () => ['red', 'blue'].map((player) => ({ kind: 'running', player })),
  frames: {
    running: {
      actions: {
        move: planned({
          candidates,
          plan,
          preview: (_state, { to }) => ({ kind: 'move', to }),
          effect(game, { unit, to }) {
            game.at[unit] = to;
            game.stack.pop();
          },
        }),
        sprint: {
          needs: [sprint],
          effect(game) {
            game.at.tortoise += game.optionalRules.sprint.by;
            game.stack.pop();
          },
        },
        pass: { effect: (game) => void game.stack.pop() },
      },
    },
  },
  anytime: { actions: { 'report-cheer': { effect: (game) => void game.cheers++ } } },
};

const race = defineGame(design);
const start = (optionalRules) => orThrow(race.setup({ optionalRules }, 1));
const move = (unit, by) => ({ type: 'move', player: 'red', unit, by });

it('a game with plans, menus and optional rules keeps the contract', () => {
  expect(() => checkContract(race, { games: 3 })).not.toThrow();
});

describe('a plan', () => {
  it('is what lists, refuses, previews and plays an action', () => {
    const state = start();
    expect(race.legalActions(state, 'red', { type: 'move' })).toEqual([
      move('hare', 1),
      move('tortoise', 1),
      move('tortoise', 2),
    ]);
    expect(race.apply(state, move('hare', 2)).left.code).toBe('too-far');
    expect(race.preview(race.view(state, 'red'), move('hare', 1)).right.to).toBe(9);
    plan.mockClear();
    expect(race.apply(state, move('hare', 1)).right.at.hare).toBe(9);
    expect(plan).toHaveBeenCalledTimes(1);
  });

  it('is made only for the actions that are asked for', () => {
    plan.mockClear();
    candidates.mockClear();
    expect(race.legalActions(start(), 'red', { type: 'pass' })).toHaveLength(1);
    expect(candidates).not.toHaveBeenCalled();
    expect(race.fork(start(), 1).legalActions('red', { unit: 'hare' })).toEqual([move('hare', 1)]);
    expect(plan).toHaveBeenCalledTimes(2);
  });
});

describe('optional rules', () => {
  const dash = { type: 'sprint', player: 'red' };

  it('are listed, and bring in the actions that need them, with their parameters', () => {
    expect(race.optionalRules.map(({ id }) => id)).toEqual(['sprint', 'mud']);
    expect(race.apply(start(), dash).left.code).toBe('missing-rule');
    expect(race.apply(start({ sprint: { by: 6 } }), dash).right.at.tortoise).toBe(6);
  });

  it('are refused if they conflict, in options and in a state', () => {
    const both = { sprint: { by: 4 }, mud: {} };
    expect(race.setup({ optionalRules: both }, 1).left.code).toBe('conflicting-rules');
    expect(race.codecs.state.decode({ ...start(), optionalRules: both })._tag).toBe('Left');
  });

  it('cannot be a list that no option switches on', () => {
    expect(() => defineGame({ ...design, optionalRules: catalogue.info })).toThrow('ruleCatalogue');
  });
});

it('an action for any time is taken out of turn, and is not listed', () => {
  const cheer = { type: 'report-cheer', player: 'blue' };
  expect(race.apply(start(), cheer).right.cheers).toBe(1);
  expect(race.legalActions(start(), 'red', { type: 'report-cheer' })).toEqual([]);
  expect(race.apply(start(), { type: 'resign', player: 'blue' }).right.result.winners).toEqual([
    'red',
  ]);
});

it("a game's provenance is its own", () => {
  expect(race.provenance(start())).toEqual([note]);
});
