import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { arsouf } from '../../src/battlegames/index.js';
import { createSearch, heuristic, search } from '../../src/tools/bots.js';
import { orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { nim, wager } from './small-games.js';

const SEEDS = [1, 2, 3, 4, 5];

function situationOf(ruleset, state, seed = 1) {
  const [player] = ruleset.toAct(state);
  const actions = ruleset.legalActions(state, player);
  return { ruleset, view: ruleset.view(state, player), actions, seed };
}

const opening = (ruleset, options, seed) =>
  situationOf(ruleset, orThrow(ruleset.setup(options, 1)), seed);

/** The state once a bot has played for as long as `goesOn` holds of the spectator's view. */
function playedWhile(ruleset, options, bot, goesOn) {
  let state = orThrow(ruleset.setup(options, 1));
  while (!ruleset.result(state) && goesOn(ruleset.view(state, null))) {
    state = orThrow(ruleset.apply(state, bot.choose(situationOf(ruleset, state))));
  }
  return state;
}

/** A ruleset that counts its forks, of which an iteration makes one. */
function counting(ruleset) {
  const counted = { ...ruleset, forks: 0 };
  counted.fork = (state, seed) => (counted.forks++, ruleset.fork(state, seed));
  return counted;
}

describe('search in a game that it does not know', () => {
  it.each([5, 6, 7, 9, 10])('finds the only winning move in Nim with %i stones', (stones) => {
    const bot = createSearch({ iterations: 1000 });
    for (const seed of SEEDS)
      expect(bot.choose(opening(nim, { stones }, seed)).count).toBe(stones % 4);
  });

  it.each([1, 4])('weighs dice and a hidden card by their odds, when the card is %i', (card) => {
    const bot = createSearch({ iterations: 300 });
    for (const seed of SEEDS) expect(bot.choose(opening(wager, { card }, seed)).type).toBe('call');
  });

  it('judges a playout that is cut short by the evaluation', () => {
    const evaluate = ({ stones }) => (stones === 48 ? 0.6 : 0.4);
    const bot = createSearch({ iterations: 3, guide: { depth: 0, evaluate } });
    expect(bot.choose(opening(nim, { stones: 50 })).count).toBe(2);
  });

  it('keeps to its guide where nothing is better, and leaves it where something is', () => {
    const greedy = { name: 'greedy', choose: ({ actions }) => actions.at(-1) };
    const level = createSearch({ iterations: 9, guide: { bot: greedy, depth: 0 } });
    expect(level.choose(opening(nim, { stones: 50 })).count).toBe(3);
    const deep = createSearch({ iterations: 200, guide: { bot: greedy } });
    expect(deep.choose(opening(nim, { stones: 5 })).count).toBe(1);
  });

  it('tries the shortlist before other actions', () => {
    const guide = {
      bot: { name: 'meek', choose: ({ actions }) => actions[0] },
      depth: 0,
      shortlist: (_state, actions) => actions.slice(2),
    };
    const bot = createSearch({ iterations: 2, guide });
    for (const seed of SEEDS) expect(bot.choose(opening(nim, { stones: 3 }, seed)).count).toBe(3);
  });
});

describe('the budget of a search', () => {
  it.each([1, 2, 7, 50, 333])('is exactly %i iterations', (iterations) => {
    const ruleset = counting(nim);
    createSearch({ iterations }).choose(opening(ruleset, {}));
    expect(ruleset.forks).toBe(iterations);
  });

  it('may be a time on the clock that it is given', () => {
    const ruleset = counting(nim);
    const clock = { now: () => 1000 + 2 * ruleset.forks };
    const bot = createSearch({ timeLimit: { milliseconds: 800, clock } });
    expect(bot.choose(opening(ruleset, { stones: 6 })).count).toBe(2);
    expect(ruleset.forks).toBe(400);
  });

  function iterationsBy(timeAt, milliseconds, more = {}) {
    const ruleset = counting(nim);
    const clock = { now: () => timeAt(ruleset.forks) };
    const bot = createSearch({ timeLimit: { milliseconds, clock }, ...more });
    expect(bot.choose(opening(ruleset, { stones: 6 })).count).toBe(2);
    return ruleset.forks;
  }

  it.each([
    ['stands still', () => 7],
    ['runs backwards', (forks) => -forks],
    ['gives NaN', () => NaN],
    ['gives nothing', () => undefined],
  ])('is counted in iterations if the clock %s', (_, timeAt) => {
    expect(iterationsBy(timeAt, 8)).toBe(400);
    expect(iterationsBy(timeAt, 1000)).toBe(5000);
    expect(iterationsBy(timeAt, 8, { iterations: 700 })).toBe(700);
  });

  it('ends if the clock stops midway, and is not stretched by one that is set back', () => {
    expect(iterationsBy((forks) => Math.min(forks, 3), 8)).toBe(403);
    expect(iterationsBy((forks) => (forks < 100 ? forks : forks - 3_600_000), 400)).toBe(401);
  });

  it('is spent in full on a coarse clock', () => {
    expect(iterationsBy((forks) => 100 * Math.floor(forks / 2000), 300)).toBe(6000);
  });

  it('is in its name, and is checked', () => {
    expect([search.name, createSearch({ iterations: 500 }).name]).toEqual(['search', 'search:500']);
    expect(() => createSearch({ iterations: 0.5 })).toThrow('/iterations');
    expect(() => createSearch({ timeLimit: { clock: Date } })).toThrow('/timeLimit/milliseconds');
    expect(() => createSearch({ timeLimit: { milliseconds: 5 } })).toThrow('/timeLimit/clock');
    expect(() => createSearch({ guide: { depth: -1 } })).toThrow('/guide/depth');
  });
});

describe('search in the games of this package', () => {
  it.each(Object.keys(rulesets))('answers legally and repeatably all through %s', (id) => {
    const ruleset = rulesets[id];
    const bot = createSearch({ iterations: 6 });
    for (const { options } of Object.values(ruleset.scenarios).slice(0, 3)) {
      let state = orThrow(ruleset.setup(options, 1));
      for (let look = 0; look < 5 && !ruleset.result(state); look++) {
        const action = bot.choose(situationOf(ruleset, state));
        expect(bot.choose(situationOf(ruleset, state))).toEqual(action);
        state = ruleset.playout(orThrow(ruleset.apply(state, action)), look, 23).state;
      }
    }
  });

  it('does not leave a Battle unit where two enemies would eliminate it', () => {
    const units = [
      { id: 'red-hq', player: 'red', type: 'headquarters', at: '0101' },
      { id: 'blue-hq', player: 'blue', type: 'headquarters', at: '0611' },
      { id: 'foot', player: 'red', type: 'infantry', at: '0603' },
      { id: 'left', player: 'blue', type: 'infantry', at: '0505' },
      { id: 'right', player: 'blue', type: 'infantry', at: '0705' },
    ];
    const options = { terrain: {}, position: { units, turn: 40 }, turnLimit: 60 };
    const survives = (bot) => {
      const both = { choose: (at) => (at.view.viewer === 'red' ? bot : heuristic).choose(at) };
      const state = playedWhile(battle, options, both, ({ turn }) => turn === 40);
      return battle.metrics(state).redLosses === 0;
    };
    expect([survives(search), survives(heuristic)]).toEqual([true, false]);
  });

  it('cuts off the retreat of a Kriegspiel unit before it attacks', () => {
    const units = [
      { id: 'R1', at: 'E9' },
      { id: 'R5', at: 'D9' },
      { id: 'R6', at: 'D15' },
      { id: 'B9', at: 'E12' },
    ];
    const options = { position: { units } };
    let state = playedWhile(kriegspiel, options, search, ({ toAct }) => toAct.length < 2);
    for (const [player, tactic] of [
      ['red', 'engage-and-hold'],
      ['blue', 'fighting-retreat'],
    ]) {
      state = orThrow(kriegspiel.apply(state, { type: 'choose-tactic', player, tactic }));
    }
    state = orThrow(kriegspiel.apply(state, { type: 'force-retreat', player: 'red' }));
    expect(kriegspiel.metrics(state)).toMatchObject({ redLosses: 0, blueLosses: 1 });
  });

  it('leaves secret tactics to the mixed strategy of the heuristic', () => {
    const state = playedWhile(
      kriegspiel,
      {},
      heuristic,
      ({ toAct, phase }) => phase !== 'combat' || toAct.length < 2,
    );
    for (const seed of SEEDS) {
      const situation = situationOf(kriegspiel, state, seed);
      expect(search.choose(situation)).toBe(heuristic.choose(situation));
    }
  });

  it('clears the road and brings the baggage into an undefended Arsouf', () => {
    const column = [
      ['templars', 'C2'],
      ['knights', 'D3'],
      ['baggage', 'D4'],
      ['baggage', 'D5'],
    ].map(([type, at]) => ({ id: at, player: 'crusaders', type, at }));
    const units = [...column, { id: 'scout', player: 'moslems', type: 'skirmishers', at: 'O22' }];
    const state = playedWhile(arsouf, { position: { units } }, search, ({ turn }) => turn < 6);
    expect(arsouf.result(state)).toEqual({ winners: ['crusaders'], reason: 'arsouf-reached' });
  });
});
