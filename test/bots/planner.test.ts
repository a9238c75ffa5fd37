import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { createSearch } from '../../src/tools/bots.js';
import { gauntlet, postings } from './small-games.js';

const SEEDS = [1, 2, 3, 4, 5, 6];

/** Posts each unit where the plan says, and ends the phase. */
const following = (plan) => ({
  name: 'script',
  choose: ({ actions }) =>
    actions.find(({ unit, to }) => unit && plan[unit] === to) ??
    actions.find(({ type }) => type === 'end'),
});

/** The state once a search has played red's phase. */
function planned(guide, { seed = 1, iterations = 40, options = {} } = {}) {
  const bot = createSearch({ iterations, guide: { planning: {}, ...guide } });
  let state = orThrow(postings.setup(options, 1));
  while (state.toMove === 'red') {
    const [view, actions] = [postings.view(state, 'red'), postings.legalActions(state, 'red')];
    const action = bot.choose({ ruleset: postings, view, actions, seed });
    expect(actions).toContain(action);
    state = orThrow(postings.apply(state, action));
  }
  return state;
}

const matching = (ideal) => (state) =>
  Object.keys(ideal).filter((unit) => state.posts[unit] === ideal[unit]).length / 4;

describe('a search that plans', () => {
  it('keeps its bot’s plan where nothing is better', () => {
    const posts = { a: 3, b: 1, c: 0 };
    expect(planned({ bot: following(posts), evaluate: () => 0.5 }).posts).toEqual(posts);
  });

  it.each(SEEDS)('changes, adds and drops orders (seed %i)', (seed) => {
    const ideal = { a: 4, b: 0, c: 3 };
    const guide = { bot: following({ a: 1, b: 2 }), evaluate: matching(ideal) };
    expect(planned(guide, { seed }).posts).toEqual(ideal);
  });

  it.each(SEEDS)('judges an order by the whole plan, and not by itself (seed %i)', (seed) => {
    const evaluate = ({ posts: { a, b, c } }) => (a === 4 && b === 2 && c === 3 ? 0.9 : 0.1);
    const guide = { bot: following({ a: 1, b: 2, c: 3 }), evaluate };
    expect(planned(guide, { seed }).posts).toEqual({ a: 4, b: 2, c: 3 });
  });

  it('lets each group follow the script that serves it best', () => {
    const evaluate = ({ posts: { a, b, c } }) =>
      (a === 3 && b === 4 ? 0.4 : 0) + (c === 1 ? 0.5 : 0);
    const groupOf = ({ unit }) => (unit === 'c' ? 'reserve' : 'line');
    const bot = following({ c: 1 });
    const scripts = [following({ a: 3, b: 4, c: 2 })];
    const options = { posts: { c: 0, a: 0, b: 0 } };
    const mixed = planned({ bot, evaluate, planning: { scripts, groupOf } }, { options });
    expect(mixed.posts).toEqual({ a: 3, b: 4, c: 1 });
    expect(planned({ bot, evaluate }).posts).toEqual({ a: 0, b: 0, c: 1 });
  });

  it('leaves later scripts to a larger budget, where drafts have only a share of it', () => {
    const evaluate = ({ posts: { a, b, c } }) => (a === 3 && b === 4 && c === 2 ? 1 : 0);
    const scripts = [following({ a: 1 }), following({ a: 3, b: 4, c: 2 })];
    const guide = { bot: following({}), evaluate, planning: { scripts, draftingShare: 0.2 } };
    const options = { posts: { a: 0, b: 0, c: 0 } };
    expect(planned(guide, { options, iterations: 10 }).posts).toEqual(options.posts);
    expect(planned(guide, { options, iterations: 20 }).posts).toEqual({ a: 3, b: 4, c: 2 });
  });

  it('tries only the changes that are worth trying', () => {
    const guide = { bot: following({ a: 1 }), evaluate: matching({ a: 2, b: 3 }) };
    const planning = { isWorthTrying: ({ unit }) => unit === 'b' };
    expect(planned({ ...guide, planning }).posts).toMatchObject({ a: 1, b: 3 });
  });

  it('tries its plans on the guess that its guide has amended', () => {
    const guess = (drawn) => ({ ...drawn, score: 3 });
    const evaluate = ({ posts, score }) => Number(posts.a === score);
    expect(planned({ bot: following({}), evaluate, planning: { guess } }).posts.a).toBe(3);
  });

  it('keeps no change that gains less than the margin', () => {
    const guide = { bot: following({ a: 1 }), evaluate: matching({ a: 2 }) };
    expect(planned({ ...guide, planning: { margin: 0.3 } }).posts.a).toBe(1);
    expect(planned({ ...guide, planning: { margin: 0.2 } }).posts.a).toBe(2);
  });

  it.each(SEEDS)('takes a gamble by its exact odds, whatever the seed (%i)', (seed) => {
    const guide = { bot: following({}), evaluate: ({ score }) => 0.5 + score / 20 };
    const gambles = (needs) => planned(guide, { seed, options: { needs } }).score !== 0;
    expect([gambles(2), gambles(4)]).toEqual([true, false]);
  });

  it('judges a plan by the position before the action that its guide calls the last', () => {
    const movers = new Set();
    const evaluate = (state) => (movers.add(state.toMove), matching({ a: 2 })(state));
    const planning = { isLast: ({ type }) => type === 'end' };
    expect(planned({ bot: following({ a: 1 }), evaluate, planning }).posts.a).toBe(2);
    expect([...movers]).toEqual(['red']);
  });

  it('judges as many positions as it has iterations', () => {
    let judged = 0;
    const guide = { bot: following({ a: 1 }), planning: {}, evaluate: () => ++judged / 100 };
    const state = orThrow(postings.setup({}, 1));
    const [view, actions] = [postings.view(state, 'red'), postings.legalActions(state, 'red')];
    createSearch({ iterations: 7, guide }).choose({ ruleset: postings, view, actions, seed: 1 });
    expect(judged).toBe(7);
  });

  it('plans past another player’s turn to answer, if it is told what reply to expect', () => {
    const state = orThrow(gauntlet.setup({}, 1));
    const [view, actions] = [gauntlet.view(state, 'red'), gauntlet.legalActions(state, 'red')];
    const bot = { name: 'onward', choose: ({ actions }) => actions[0] };
    const evaluate = ({ steps }) => [0.5, 0.2, 0.2, 0.9][steps];
    const choice = (planning) =>
      createSearch({ guide: { bot, evaluate, planning } }).choose({
        ruleset: gauntlet,
        view,
        actions,
        seed: 1,
      }).type;
    expect(choice({})).toBe('end');
    expect(choice({ reply: (player) => ({ type: 'allow', player }) })).toBe('step');
  });

  it('is refused without a bot', () => {
    expect(() => createSearch({ guide: { planning: {} } })).toThrow('/guide/bot');
  });
});
