import { expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { orThrow } from '../../src/core/index.js';
import { heuristic, playMatch } from '../../src/tools/bots.js';

const GAMES = 24;

// An even scenario fails this about one time in 150, and one that gives a side 10% passes one in 36.
it.each(['modern', 'medieval', 'ancient', 'bought-armies'])(
  'each faction wins a fair share of Battle’s %s, whose armies may differ',
  (name) => {
    const winners = Array.from({ length: GAMES }, (_, seed) => {
      const match = playMatch(battle, battle.scenarios[name].options, seed, [heuristic, heuristic]);
      return battle.result(orThrow(match).state).winners;
    }).flat();
    const winsOf = (player) => winners.filter((winner) => winner === player).length;
    expect(Math.min(winsOf('red'), winsOf('blue'))).toBeGreaterThanOrEqual(GAMES / 4);
  },
);
