import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { loadMatch, orThrow, saveMatch } from '../../src/core/index.js';
import { skirmish } from '../core/skirmish.js';

const short = { turnLimit: 2 };

describe('playMatch', () => {
  it('plays one game from one seed, and another from the next', () => {
    const [a, b, c] = [1, 1, 2].map((seed) =>
      orThrow(playMatch(battle, short, seed, [heuristic, random])),
    );
    expect(saveMatch(a)).toBe(saveMatch(b));
    expect(a.state.units).not.toEqual(c.state.units);
  });

  it("hands a bot its own view and actions, and a seed that is not the game's", () => {
    const situations = [];
    const watcher = {
      name: 'watcher',
      choose(situation) {
        situations.push(situation);
        return random.choose(situation);
      },
    };
    orThrow(playMatch(battle, short, 'secret', [random, watcher]));
    expect(situations.length).toBeGreaterThan(12);
    for (const { view, actions, seed } of situations) {
      expect(view.viewer).toBe('blue');
      expect(actions.every(({ player }) => player === 'blue')).toBe(true);
      expect(seed).toBeTypeOf('number');
    }
    expect(new Set(situations.map(({ seed }) => seed)).size).toBe(situations.length);
  });

  it('refuses the wrong number of bots', () => {
    expect(playMatch(battle, short, 1, [random]).left.message).toBe(
      'Invalid bots: expected one for each of red, blue, but found 1.',
    );
  });

  it('names a bot that answers illegally, or for the other player', () => {
    const lazy = { name: 'lazy', choose: () => ({ type: 'end-phase', player: 'red' }) };
    const cheat = { name: 'cheat', choose: () => ({ type: 'resign', player: 'blue' }) };
    expect(playMatch(battle, short, 7, [lazy, random]).left.message).toMatch(
      /"lazy", playing red with seed 7/,
    );
    expect(playMatch(battle, short, 7, [cheat, random]).left.message).toMatch(
      /"cheat".*acted for blue/,
    );
  });

  it('stops at a bot that gives no action, or changes what it was handed', () => {
    for (const [choose, cause] of [
      [() => undefined, /answered nothing/],
      [async () => Promise.reject(new Error('late')), /a promise.*playMatchAsync/],
      [({ actions }) => actions.pop(), /changed the actions/],
      [({ actions, view }) => ((view.turn = 9), actions[0]), /changed the view/],
      [({ actions, ruleset }) => ((ruleset.step = null), actions[0]), /changed the ruleset/],
    ]) {
      const { left } = playMatch({ ...battle }, short, 1, [{ name: 'odd', choose }, random]);
      expect(left.message).toMatch(cause);
    }
  });

  it('gives a save and a seed that reproduce the decision at which a bot threw', () => {
    let last;
    function choose(situation) {
      last = situation;
      if (situation.view.turn === 2) throw new RangeError('too far');
      return random.choose(situation);
    }
    const { message, details } = playMatch(battle, short, 7, [
      random,
      { name: 'frail', choose },
    ]).left;
    expect(message).toMatch(/"frail", playing blue with seed 7, threw RangeError: too far/);
    expect(details).toMatchObject({
      bot: 'frail',
      player: 'blue',
      seed: 7,
      decisionSeed: last.seed,
    });
    const { state } = orThrow(loadMatch(battle, details.save));
    expect(battle.view(state, 'blue')).toEqual(last.view);
    expect(battle.legalActions(state, 'blue')).toEqual(last.actions);
  });

  it("lets random, but not heuristic, play a user's own ruleset", () => {
    const [{ options }] = Object.values(skirmish.scenarios);
    const match = orThrow(playMatch(skirmish, options, 1, [random, random]));
    expect(skirmish.result(match.state)).not.toBeNull();
    expect(playMatch(skirmish, options, 1, [heuristic, random]).left.message).toMatch(
      /does not know/,
    );
  });
});
