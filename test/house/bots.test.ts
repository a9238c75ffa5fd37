import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { createSearch, heuristic, playMatch, random } from '../../src/tools/bots.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { aThird, banning, variant } from './bans.js';

const GAMES = [
  'arsouf',
  'siege',
  'border-raiders',
  'tournament',
  'season-of-battle',
  'objective-zones',
];

/** Some decisions of each kind and each set of types on offer, from the heuristic's own games. */
function decisionsIn(ruleset) {
  const found = new Map();
  for (const { options } of Object.values(ruleset.scenarios).slice(0, 2)) {
    let state = orThrow(ruleset.setup(options, 1));
    for (let seed = 0; seed < 400 && !ruleset.result(state); seed++) {
      const [player] = ruleset.toAct(state);
      const [view, actions] = [ruleset.view(state, player), ruleset.legalActions(state, player)];
      const types = [...new Set(actions.map(({ type }) => type))];
      const key = `${player} ${view.decision?.kind} ${types}`;
      // A campaign leaves its battles to the bot of Field of Battle, which has tests of its own.
      if (view.battle) break;
      if (!found.has(key)) found.set(key, { state, player, actions, types });
      state = orThrow(ruleset.apply(state, heuristic.choose({ ruleset, view, actions, seed })));
    }
  }
  return [...found.values()].filter(({ actions }) => actions.length > 1);
}

describe.each(GAMES)('the bots of a variant of %s', (id) => {
  const printed = rulesets[id];
  const search = createSearch({ iterations: 3 });

  it('answer legally, whatever is taken away', () => {
    const decisions = decisionsIn(printed);
    expect(decisions.length).toBeGreaterThan(1);
    for (const [seed, { state: plain, player, actions: all, types }] of decisions.entries()) {
      const favourite = heuristic.choose({
        ruleset: printed,
        view: printed.view(plain, player),
        actions: all,
        seed,
      });
      const bans = [
        aThird,
        (action) => JSON.stringify(action) === JSON.stringify(favourite),
        ({ unit }) => unit !== undefined && unit === favourite.unit,
        ...types.map((banned) => (action) => action.type === banned),
        ...types.map((kept) => (action) => action.type !== kept),
      ];
      for (const [index, isBanned] of bans.entries()) {
        if (all.every(isBanned)) continue;
        // The ban holds for this decision alone, so a search meets no dead end further on.
        const ruleset = variant(
          printed,
          banning('ban', (action, seen) => isNow(seen) && isBanned(action)),
        );
        const state = { ...plain, houseRules: { ban: {} } };
        const view = ruleset.view(state, player);
        const text = JSON.stringify(view);
        const known = new WeakMap();
        const isNow = (seen) => {
          if (!known.has(seen)) known.set(seen, JSON.stringify(seen) === text);
          return known.get(seen);
        };
        const actions = ruleset.legalActions(state, player);
        expect(actions).toEqual(all.filter((action) => !isBanned(action)));
        for (const bot of index < 2 ? [heuristic, search, random] : [heuristic]) {
          expect(actions).toContainEqual(bot.choose({ ruleset, view, actions, seed }));
        }
      }
    }
  });
});

describe.each([
  ['arsouf', 0],
  ['siege', 1],
  ['border-raiders', 1],
  ['tournament', 0],
  ['objective-zones', 0],
])('without a third of its moves, the heuristic of %s', (id, seat) => {
  it('still beats random play', () => {
    // The third changes with the turn, so that no way is shut for good.
    const fussy = banning(
      'fussy',
      (action, { turn }) => action.type === 'move' && aThird({ ...action, turn }),
    );
    const ruleset = variant(rulesets[id], fussy);
    const { options } = Object.values(ruleset.scenarios)[0];
    const bots = [random, random].with(seat, heuristic);
    const { state } = orThrow(playMatch(ruleset, options, 1, bots));
    expect(ruleset.result(state).winners).toEqual([ruleset.players(state)[seat]]);
  });
});
