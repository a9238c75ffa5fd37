import { types } from 'node:util';
import { configureStore, createSlice } from '@reduxjs/toolkit';
import { Immer } from 'immer';
import { observable, runInAction } from 'mobx';
import { describe, expect, it } from 'vitest';
import { computed, reactive, ref } from 'vue';
import { battle } from '../src/battle/index.js';
import { heuristic, createSearch } from '../src/tools/bots.js';
import {
  codec,
  defineGame,
  history,
  loadMatch,
  matchFrom,
  orThrow,
  overlayOptions,
  play,
  replay,
  saveMatch,
  startMatch,
  undo,
} from '../src/core/index.js';
import { createBoard, numericLabels, rectangle } from '../src/hex/index.js';
import { renderers } from '../src/tools/render.js';
import { rulesets } from '../src/tools/rulesets.js';
import { decisionsOf } from './walks.js';

const plain = (value) => JSON.parse(JSON.stringify(value));

const partsOf = (value) =>
  typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(partsOf)]
    : [];

/** Empties every part of a value that can be changed. */
function wreck(value) {
  for (const part of partsOf(value).filter((one) => !Object.isFrozen(one))) {
    if (Array.isArray(part)) part.length = 0;
    else for (const key of Object.keys(part)) delete part[key];
  }
}

function wreckedAfter(own, call) {
  const answer = call(own);
  expect(partsOf(own).slice(1).filter(Object.isFrozen)).toEqual([]);
  runInAction(() => wreck(own));
  return answer;
}

/** Each runs a call on a value that the caller holds in its own way, and then spoils the value. */
const HOLDERS = {
  'plain JSON': (value, call) => wreckedAfter(plain(value), call),
  'JSON that is frozen only at the top': (value, call) =>
    wreckedAfter(plain(value), (own) =>
      call(Object.fromEntries(Object.entries(own).map(([k, v]) => [k, Object.freeze({ ...v })]))),
    ),
  'Vue proxies': (value, call) => wreckedAfter(reactive(plain(value)), call),
  'MobX observables': (value, call) => wreckedAfter(observable(plain(value)), call),
  'Immer drafts': (value, call) => {
    let answer;
    new Immer().produce(plain(value), (draft) => void (answer = call(draft)));
    return answer;
  },
};

const search = createSearch({ iterations: 2 });

function answersOf(ruleset, { state, view, action, offer, report }) {
  const situation = { ruleset, view, actions: offer.actions, seed: 1 };
  const match = orThrow(play(matchFrom(ruleset, state), action));
  return {
    legal: ruleset.legalActions(state, action.player),
    next: orThrow(ruleset.apply(state, action)),
    step: orThrow(ruleset.step(state, action)),
    playout: ruleset.playout(state, 1, 3),
    view: ruleset.view(state, null),
    provenance: ruleset.provenance(state),
    events: ruleset.viewEvents(report.events, action.player),
    guess: ruleset.determinize(view, 1),
    preview: ruleset.preview(view, action),
    picture: renderers[ruleset.id](view),
    choices: [heuristic, search].map((bot) => offer.actions.indexOf(bot.choose(situation))),
    record: [match.start, match.state, history(match)],
  };
}

/** Some actions of a game, from the one before its first roll. */
function stretchOf(ruleset, length) {
  const [{ options }] = Object.values(ruleset.scenarios);
  const stretch = [];
  for (const decision of decisionsOf(ruleset, orThrow(ruleset.setup(options, 1)), 1, 5000)) {
    const hasBegun = stretch.some(({ step }) => step.rolls.length > 0);
    if (!hasBegun) stretch.splice(0, stretch.length - 1);
    if (stretch.push(decision) === length) break;
  }
  return stretch;
}

describe.each(Object.values(rulesets))('$id', (ruleset) => {
  const stretch = stretchOf(ruleset, 12);
  const [start, end] = [stretch[0].state, stretch.at(-1).step.state];

  it.each(Object.keys(HOLDERS))('answers alike for %s, and keeps nothing of them', (name) => {
    const { state, player, actions, action, step } = stretch[1];
    const view = ruleset.view(state, player);
    const input = { state, view, action, offer: { actions }, report: { events: step.events } };
    const answers = HOLDERS[name](input, (own) => answersOf(ruleset, own));
    expect(partsOf(answers).filter(types.isProxy)).toEqual([]);
    expect(plain(answers)).toEqual(plain(answersOf(ruleset, input)));
  });

  it('plays in a Redux Toolkit store', () => {
    const { reducer, actions } = createSlice({
      name: 'game',
      initialState: { game: plain(start) },
      reducers: {
        take(draft, { payload }) {
          draft.game = orThrow(ruleset.apply(draft.game, payload));
          expect(partsOf(draft.game).every(Object.isFrozen)).toBe(true);
        },
      },
    });
    const store = configureStore({ reducer, middleware: () => [] });
    for (const { action } of stretch) store.dispatch(actions.take(action));
    expect(store.getState().game).toEqual(end);
  });

  it('plays in a Vue ref, and in an object that is updated in place', () => {
    const [game, inPlace] = [ref(plain(start)), reactive(plain(start))];
    const view = computed(() => ruleset.view(inPlace, null));
    for (const { action, step } of stretch) {
      game.value = orThrow(ruleset.apply(game.value, action));
      Object.assign(inPlace, orThrow(ruleset.apply(inPlace, action)));
      expect(view.value.toAct).toEqual(ruleset.toAct(step.state));
    }
    expect([game.value, plain(inPlace)]).toEqual([end, end]);
  });

  it('plays in a MobX store', () => {
    const store = observable({ game: start });
    for (const { action } of stretch) {
      runInAction(() => (store.game = orThrow(ruleset.apply(store.game, action))));
    }
    expect(plain(store.game)).toEqual(end);
  });
});

it('sees a change that the caller makes to its own board between two calls', () => {
  const start = orThrow(battle.setup({}, 1));
  const [state, view] = [plain(start), plain(battle.view(start, 'red'))];
  const ask = (game, seen) => [battle.legalActions(game, 'red'), renderers.battle(seen)];
  const before = ask(state, view);
  for (const { rules } of [state, view]) rules.board.setupRows--;
  const after = ask(state, view);
  expect(after).toEqual(ask(plain(state), plain(view)));
  expect(
    after.filter((answer, index) => JSON.stringify(answer) === JSON.stringify(before[index])),
  ).toEqual([]);
});

it('shares one copy of the tables between calls on a state of the caller', () => {
  const state = reactive(plain(orThrow(battle.setup({}, 1))));
  expect(battle.view(state, 'red').rules).toBe(battle.view(state, 'blue').rules);
});

it('gives a match that stores hold as it is', () => {
  const start = orThrow(startMatch(battle, {}, 1));
  const [action] = battle.legalActions(start.state, 'red');
  const played = orThrow(play(start, action));
  for (const match of [start, played, orThrow(undo(played, 'red'))]) {
    expect(ref(match).value).toBe(match);
    expect(observable({ match }).match).toBe(match);
    new Immer().produce({ match }, (draft) => void expect(draft.match).toBe(match));
  }
  expect(Object.isFrozen(battle)).toBe(false);
  const rebuilt = reactive({ ...start, start: plain(start.state), state: plain(start.state) });
  const next = orThrow(play(rebuilt, reactive({ ...action })));
  wreck([rebuilt.start, rebuilt.state]);
  expect(saveMatch(next)).toBe(saveMatch(played));
});

it('refuses a match that went through JSON, and names the way to store one', () => {
  const start = orThrow(startMatch(battle, {}, 1));
  const played = orThrow(play(start, battle.legalActions(start.state, 'red')[0]));
  const stored = plain(played);
  const [action] = battle.legalActions(stored.state, 'red');
  for (const { left } of [play(stored, action), undo(stored, 'red'), replay(stored)]) {
    expect(left.message).toMatch(/`saveMatch`.*`loadMatch`/);
  }
  expect(orThrow(replay(orThrow(loadMatch(battle, saveMatch(stored)))))).toEqual(played.state);
});

it("keeps no options or actions that a game's own codec passes through", () => {
  const anything = codec.custom('anything', (right) => ({ _tag: 'Right', right }));
  const effect = (game, { note }) => void (game.note = note);
  const game = defineGame({
    id: 'notes',
    title: 'Notes',
    players: ['red'],
    turnLimit: 1,
    scenarios: {},
    fields: {
      options: { note: anything },
      state: { note: anything },
      frames: { writing: { player: codec.text } },
      actions: { write: { note: anything } },
      events: {},
    },
    setup: ({ note }) => ({ note }),
    sequence: () => [{ kind: 'writing', player: 'red' }],
    frames: { writing: { actions: { write: { candidates: () => [], effect } } } },
  });
  const input = { options: { note: ['a'] }, action: { type: 'write', player: 'red', note: ['b'] } };
  const match = HOLDERS['plain JSON'](input, ({ options, action }) =>
    orThrow(play(orThrow(startMatch(game, options, 1)), action)),
  );
  expect([match.start.note, match.state.note, history(match)[0].action]).toEqual([
    ['a'],
    ['b'],
    input.action,
  ]);
});

it('keeps no part of the plan of a board, or of overlaid options', () => {
  const plan = { grid: { orientation: 'flat', shifted: 'even' }, offsets: rectangle(2, 2) };
  const board = HOLDERS['Vue proxies'](plan, (own) =>
    createBoard({ ...own, labelling: numericLabels }),
  );
  expect([board.grid, board.offset(3), board.find(' 0202')]).toEqual([
    plan.grid,
    plan.offsets[3],
    3,
  ]);
  const options = HOLDERS['Immer drafts']([{ a: [1] }, { b: [2] }], (own) =>
    overlayOptions(...own),
  );
  expect(options).toEqual({ a: [1], b: [2] });
});
