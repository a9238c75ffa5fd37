import { expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { heuristic, playMatch } from '../../src/tools/bots.js';
import { createRandom, orThrow } from '../../src/core/index.js';

/** Sets up well, calls stalemate when it can, never attacks, and makes only the moves that it likes. */
const stalling = (name, likes) => ({
  name,
  choose(situation) {
    const { view, actions, seed } = situation;
    if (['buying', 'terrain', 'deployment'].includes(view.phase))
      return heuristic.choose(situation);
    const moves = actions.filter((action) => action.type === 'move' && likes(action));
    const first = (type) => actions.find((action) => action.type === type);
    if (moves.length > 0) return first('call-stalemate') ?? createRandom(seed).pick(moves);
    return first('call-stalemate') ?? first('end-phase') ?? actions[0];
  },
});

const still = stalling('stands still', () => false);
const shuffling = stalling(
  'shuffles behind its line',
  ({ to }) => Math.abs(Number(to.slice(2)) - 6.5) > 2,
);

it.each(Object.keys(battle.scenarios))(
  '§3.1 in %s a faction that stands still or shuffles loses',
  (name) => {
    const { options } = battle.scenarios[name];
    const winners = (bots) =>
      battle.result(orThrow(playMatch(battle, options, 1, bots)).state).winners;
    expect([winners([heuristic, still]), winners([shuffling, heuristic])]).toEqual([
      ['red'],
      ['blue'],
    ]);
  },
);
