import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { history, orThrow } from '../../src/core/index.js';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const resultOf = (bots, seed) => battle.result(orThrow(playMatch(battle, {}, seed, bots)).state);

/** The view after red's heuristic has played its half of the turn. */
function afterRedsHalf(units) {
  let state = orThrow(battle.setup({ terrain: {}, position: { units } }, 1));
  while (battle.toAct(state).includes('red')) {
    const situation = {
      ruleset: battle,
      view: battle.view(state, 'red'),
      actions: battle.legalActions(state, 'red'),
      seed: 1,
    };
    state = orThrow(battle.apply(state, heuristic.choose(situation)));
  }
  return battle.view(state, null);
}

const headquarters = [
  { id: 'red-hq', player: 'red', type: 'headquarters', at: '0602' },
  { id: 'blue-hq', player: 'blue', type: 'headquarters', at: '0611' },
];

describe('the Battle heuristic', () => {
  it('beats random in at least 90% of games over both seats', () => {
    const asRed = seeds(15).filter(
      (seed) => resultOf([heuristic, random], seed).winners[0] === 'red',
    );
    const asBlue = seeds(15).filter(
      (seed) => resultOf([random, heuristic], seed).winners[0] === 'blue',
    );
    expect(asRed.length + asBlue.length).toBeGreaterThanOrEqual(27);
  });

  it('decides at least 70% of games against itself, and each faction wins some', () => {
    const winners = seeds(20).flatMap((seed) => resultOf([heuristic, heuristic], seed).winners);
    expect(winners.length).toBeGreaterThanOrEqual(14);
    expect(new Set(winners)).toEqual(new Set(['red', 'blue']));
  });

  it('plays every scenario to its end', () => {
    for (const { options } of Object.values(battle.scenarios)) {
      const match = orThrow(playMatch(battle, options, 1, [heuristic, heuristic]));
      expect(battle.result(match.state)).not.toBeNull();
      expect(history(match).some(({ action }) => action.type === 'attack')).toBe(true);
    }
  });

  it('takes a headquarters that is within reach', () => {
    const view = afterRedsHalf([
      ...headquarters,
      { id: 'tank', player: 'red', type: 'armoured', at: '0608' },
    ]);
    expect(view.result).toEqual({ winners: ['red'], reason: 'headquarters-eliminated' });
  });

  it('brings two units against one that neither could beat alone', () => {
    const view = afterRedsHalf([
      ...headquarters,
      { id: 'left', player: 'red', type: 'infantry', at: '0605' },
      { id: 'right', player: 'red', type: 'infantry', at: '0705' },
      { id: 'foe', player: 'blue', type: 'infantry', at: '0607' },
    ]);
    expect(view.eliminated.map(({ id }) => id)).toEqual(['foe']);
  });
});
