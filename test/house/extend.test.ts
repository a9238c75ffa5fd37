import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { arsouf, tournament } from '../../src/battlegames/index.js';
import {
  createRandom,
  extend,
  history,
  loadMatch,
  orThrow,
  play,
  refusal,
  replay,
  saveMatch,
  startMatch,
} from '../../src/core/index.js';
import { checkContract } from '../../src/testing/index.js';
import { heuristic, playMatch } from '../../src/tools/bots.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { decisionsOf } from '../walks.js';

const no = refusal('house-ban', 'H1', 'The house forbids that.');
const variant = (ruleset, ...rules) => extend(ruleset, { id: 'ours', title: 'Ours', rules });
const firstOptions = (ruleset) => Object.values(ruleset.scenarios)[0].options;
const printed = ({ houseRules, ...state }) => state;

const truce = {
  id: 'truce',
  title: 'A truce',
  parameters: { turns: 30 },
  forbid: (view, action, { turns }) => (action.type === 'attack' && view.turn <= turns ? no : null),
};

const nightfall = {
  id: 'nightfall',
  title: 'Nightfall',
  parameters: { turn: 2 },
  result: (view, { turn }) => (view.turn >= turn ? { winners: [], reason: 'nightfall' } : null),
  goal: ({ turn }) => `Night falls on turn ${turn}.`,
};

const fought = orThrow(playMatch(arsouf, {}, 1, [heuristic, heuristic]));
const firstAttack = history(fought).findIndex(({ action }) => action.type === 'attack');

/** A game of a variant of Arsouf, just before its first attack. */
function contact(ruleset, options = {}) {
  const { houseRules } = orThrow(ruleset.setup(options, 1));
  const state = { ...orThrow(replay(fought, firstAttack)), houseRules };
  return { state, attack: history(fought)[firstAttack].action };
}

describe('a rule that forbids', () => {
  const ours = variant(arsouf, truce);
  const { state, attack } = contact(ours);
  const { player } = attack;

  it('is honoured by every way to an action', () => {
    const fork = ours.fork(state, 1);
    const answers = [
      ours.apply(state, attack),
      ours.step(state, attack),
      ours.outcomes(state, attack),
      ours.preview(ours.view(state, player), attack),
      fork.play(attack),
    ];
    expect(answers.map(({ left }) => left)).toEqual(Array(5).fill(no));
    expect(ours.legalActions(state, player)).toEqual([{ type: 'end-phase', player }]);
    expect(ours.legalActions(state, player, { type: 'attack' })).toEqual([]);
    expect(fork.legalActions(player)).toEqual([{ type: 'end-phase', player }]);
  });

  it('is honoured by playouts', () => {
    const losses = (options) => {
      const end = ours.playout(contact(ours, options).state, 1, 400).state;
      const { crusaderLosses, moslemLosses } = ours.metrics(end);
      return crusaderLosses + moslemLosses;
    };
    expect(losses({})).toBe(0);
    expect(losses({ optionalRules: { truce: { turns: 0 } } })).toBeGreaterThan(0);
  });

  it('is switched off by `optionalRules`, in any letter case', () => {
    const off = contact(ours, { optionalRules: { Truce: false } });
    expect(ours.apply(off.state, off.attack)._tag).toBe('Right');
  });

  it("sees the actor's view and no other", () => {
    const seen = [];
    const forbid = (view, action) => {
      seen.push([view, action]);
      return null;
    };
    const watched = variant(battle, { id: 'watch', title: 'Watch', forbid });
    const start = orThrow(watched.setup({}, 1));
    const state = orThrow(watched.apply(start, watched.legalActions(start, 'red')[0]));
    seen.length = 0;
    watched.legalActions(state, 'blue');
    expect(seen[0][0]).toEqual(watched.view(state, 'blue'));
    expect(seen[0][0].units.filter((unit) => unit.type === 'infantry')).toEqual([]);
  });

  it('cannot change the game through its view', () => {
    const forbid = (view) => {
      view.units.reverse();
      return null;
    };
    const meddled = variant(rulesets.kriegspiel, { id: 'meddle', title: 'Meddle', forbid });
    const start = orThrow(meddled.setup({}, 1));
    expect(() => meddled.playout(start, 1, 5)).toThrow(/read only/);
  });

  it('that leaves nothing to do is named, and does not bar resigning', () => {
    const ban = (id, type) => ({ id, title: id, forbid: (_, a) => (a.type === type ? no : null) });
    const stuck = variant(arsouf, truce, ban('idle', 'move'), ban('eager', 'end-phase'));
    const { state } = contact(stuck);
    const message = /The house rules "truce" and "eager" leave \w+ nothing to do in "combat"/;
    expect(() => stuck.legalActions(state, player)).toThrow(message);
    expect(() => stuck.playout(state, 1)).toThrow(message);
    expect(stuck.apply(state, { type: 'resign', player })._tag).toBe('Right');
  });
});

describe('a rule that ends the game', () => {
  const ours = variant(arsouf, nightfall);

  it('does so in play and in a playout, and says so in the goal', () => {
    const start = orThrow(ours.setup({ optionalRules: { nightfall: { turn: 3 } } }, 1));
    const { step } = [...decisionsOf(ours, start, 1, 1000)].at(-1);
    const result = { winners: [], reason: 'nightfall' };
    expect(step.events.at(-1)).toEqual({ type: 'game-ended', ...result });
    expect(ours.view(ours.playout(start, 1).state, null)).toMatchObject({ turn: 3, result });
    expect(ours.goal(ours.view(start, null))).toMatch(/\. Night falls on turn 3\.$/);
  });

  it('must name players as its winners', () => {
    const result = () => ({ winners: ['red'], reason: 'whim' });
    const wrong = variant(arsouf, { id: 'whim', title: 'Whim', result });
    expect(() => wrong.setup({}, 1)).toThrow(/"whim".*winners among/);
  });
});

describe('house rules as optional rules', () => {
  const ours = variant(
    battle,
    { ...truce, requires: ['stalemate'] },
    { ...nightfall, excludes: ['fog-of-war'] },
  );
  const refusalOf = (optionalRules) => ours.setup({ optionalRules }, 1).left;

  it("are listed after the game's own", () => {
    expect(ours.optionalRules.map(({ id }) => id)).toEqual([
      ...battle.optionalRules.map(({ id }) => id),
      'truce',
      'nightfall',
    ]);
    expect(ours.optionalRules.at(-1)).toMatchObject({
      parameters: { turn: 2 },
      isOnByDefault: true,
    });
    expect(ours.optionalRules.find(({ id }) => id === 'fog-of-war').excludes).toContain(
      'nightfall',
    );
  });

  it('are refused when they conflict, lack another, or are misspelt', () => {
    expect(refusalOf({ stalemate: true })).toBeUndefined();
    expect(refusalOf({}).code).toBe('missing-rule');
    expect(refusalOf({ stalemate: true, 'fog-of-war': true }).code).toBe('conflicting-rules');
    expect(refusalOf({ truse: false }).message).toContain('Did you mean "truce"?');
    expect(refusalOf({ truce: false, nightfall: { turn: 'two' } }).details.path).toBe(
      '/optionalRules/nightfall/turn',
    );
  });

  it('may be added to a variant', () => {
    const more = extend(variant(arsouf, truce), { id: 'more', title: 'More', rules: [nightfall] });
    expect(more.variantOf).toBe('arsouf');
    expect(Object.keys(orThrow(more.setup({}, 1)).houseRules)).toEqual(['truce', 'nightfall']);
  });
});

describe("a variant's save", () => {
  const ours = variant(tournament, nightfall);
  const start = orThrow(startMatch(ours, { optionalRules: { nightfall: { turn: 9 } } }, 1));
  const match = orThrow(play(start, ours.legalActions(start.state, 'red')[0]));

  it('opens in the variant, with its parameters', () => {
    expect(orThrow(loadMatch(ours, saveMatch(match))).state).toEqual(match.state);
  });

  it('is refused by the plain game, and by a variant without its rule', () => {
    expect(loadMatch(tournament, saveMatch(match)).left.message).toContain(
      'it is a game of "ours", not of "tournament"',
    );
    expect(loadMatch(variant(tournament, truce), saveMatch(match)).left.message).toContain(
      'unknown house rule "nightfall"',
    );
  });
});

it.each([
  [{ ...truce, forbids: truce.forbid }, 'Did you mean "forbid"?'],
  [{ id: 'idle', title: 'Idle' }, 'does nothing without'],
  [{ ...truce, requires: ['truth'] }, 'unknown optional rule "truth"'],
  [{ ...truce, hooks: { strength: () => 1 } }, 'has no hooks'],
  [{ ...nightfall, id: 'Nightfall' }, 'has a rule with this id already'],
  [undefined, '"id" is missing'],
])('a mistake in a rule is thrown: %#', (rule, message) => {
  expect(() => variant(arsouf, nightfall, rule)).toThrow(message);
});

it('a variant needs an id of its own, and a ruleset that is not a copy', () => {
  expect(() => extend(arsouf, { id: 'arsouf', title: 'A', rules: [] })).toThrow('id of its own');
  expect(() => variant({ ...arsouf }, truce)).toThrow('not a copy');
});

describe.each(Object.values(rulesets))('a variant of $id', (ruleset) => {
  /** It forbids about a third of the moves, by what they say. */
  const fussy = {
    id: 'fussy',
    title: 'Fussy',
    forbid(view, { type, unit = '', to = '' }) {
      const isMove = ['move', 'advance', 'fire'].includes(type);
      return isMove && view.phase === 'movement' && createRandom(`${unit}${to}`).below(3) === 0
        ? no
        : null;
    },
  };

  it('with its rules off plays as the printed game does', () => {
    const ours = variant(ruleset, fussy, nightfall);
    const options = firstOptions(ruleset);
    const optionalRules = { ...options.optionalRules, fussy: false, nightfall: false };
    const end = ours.playout(orThrow(ours.setup({ ...options, optionalRules }, 1)), 2, 300).state;
    expect(printed(end)).toEqual(ruleset.playout(orThrow(ruleset.setup(options, 1)), 2, 300).state);
  });

  it('keeps the contract', () => {
    checkContract(variant(ruleset, fussy, nightfall), {
      options: fc.constant(firstOptions(ruleset)),
      games: 1,
      maxActions: 80,
      openTable: ruleset.id.endsWith('of-battle'),
    });
  });
});

it("asks for the ruleset where a match is given a variant's toolkit", () => {
  const toolkit = variant({ ruleset: arsouf }, truce);
  const save = saveMatch(orThrow(startMatch(toolkit.ruleset, {}, 1)));
  expect(() => startMatch(toolkit, {}, 1)).toThrow('Pass its `ruleset`');
  expect(() => loadMatch(toolkit, save)).toThrow('Pass its `ruleset`');
});

it('shows a result whose winner is misspelt', () => {
  const result = () => ({ winners: ['Red'], reason: 'rain' });
  const wet = variant(battle, { id: 'rain', title: 'Rain', result });
  expect(() => playMatch(wet, {}, 1, [heuristic, heuristic])).toThrow(
    'but gave { winners: ["Red"], reason: "rain" }.',
  );
});
