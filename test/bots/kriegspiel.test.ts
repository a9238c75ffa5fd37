import { describe, expect, it } from 'vitest';
import { heuristic, playMatch, random } from '../../src/bots/index.js';
import { bestMix, fromOtherSide } from '../../src/bots/matrix-game.js';
import { history, orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';

const winnerOf = (bots, seed) =>
  kriegspiel.result(orThrow(playMatch(kriegspiel, {}, seed, bots)).state).winners[0];

describe('the Kriegspiel heuristic', () => {
  it('beats random in at least 90% of games over both seats', () => {
    const wins = [1, 2, 3, 4, 5].flatMap((seed) => [
      winnerOf([heuristic, random], seed) === 'red',
      winnerOf([random, heuristic], seed) === 'blue',
    ]);
    expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(9);
  });

  it('fights in every scenario', () => {
    for (const { options } of Object.values(kriegspiel.scenarios)) {
      const match = orThrow(
        playMatch(kriegspiel, { ...options, turnLimit: 4 }, 1, [heuristic, heuristic]),
      );
      expect(history(match).some(({ action }) => action.type === 'attack')).toBe(true);
    }
  });

  it('mixes its tactics', () => {
    const units = ['R1 E9', 'R2 E11', 'B14 E10'].map((entry) => ({
      id: entry.split(' ')[0],
      at: entry.split(' ')[1],
    }));
    const start = orThrow(
      kriegspiel.setup(
        { maps: { red: { terrain: { mountain: [] } } }, position: { units, phase: 'combat' } },
        1,
      ),
    );
    const state = orThrow(kriegspiel.apply(start, kriegspiel.legalActions(start, 'red')[0]));
    const situation = {
      ruleset: kriegspiel,
      view: kriegspiel.view(state, 'blue'),
      actions: kriegspiel.legalActions(state, 'blue'),
    };
    const tactics = Array.from(
      { length: 40 },
      (_, seed) => heuristic.choose({ ...situation, seed }).tactic,
    );
    expect(new Set(tactics).size).toBeGreaterThan(1);
  });
});

describe('bestMix', () => {
  it('solves a game that has no saddle point, from either side', () => {
    const payoffs = [
      [2, -1],
      [-1, 1],
    ];
    const close = (...values) => values.map((value) => expect.closeTo(value, 6));
    expect(bestMix(payoffs)).toEqual({ weights: close(0.4, 0.6), value: expect.closeTo(0.2, 6) });
    expect(bestMix(fromOtherSide(payoffs))).toEqual({
      weights: close(0.4, 0.6),
      value: expect.closeTo(-0.2, 6),
    });
  });
});
