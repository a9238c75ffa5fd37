import { expect, it } from 'vitest';
import { boardOf } from '../../src/battle/board.js';
import { huntBy } from '../../src/battle/bot/exchange.js';
import { planKills, standingIn } from '../../src/battle/bot/kills.js';
import { canReach, weighCombat } from '../../src/battle/combat/strength.js';
import { battle } from '../../src/battle/index.js';
import { routesOf } from '../../src/battle/movement/routes.js';
import { createRandom, orThrow } from '../../src/core/index.js';
import { occupantsOf } from '../../src/core/pieces.js';

/** The armies of a scenario, thrown together in the middle of the board. */
function melee(name, seed) {
  const start = orThrow(battle.setup(battle.scenarios[name].options, seed));
  const { state } = battle.playout(start, seed, 30);
  const board = boardOf(state);
  const free = new Set(createRandom(seed).shuffled(board.cells.slice(12, 80)));
  const units = state.units.map((unit) => {
    const at = [...free].find((cell) => board.admits(unit.type, cell));
    free.delete(at);
    return { ...unit, at };
  });
  return { board, units, occupants: occupantsOf(units, board.cells.length) };
}

it.each(['basic', 'modern', 'pike-and-shot', 'medieval', 'ancient', 'river-crossing'])(
  'in %s, the Battle bots’ quick reckoning of moves and attacks agrees with the rules',
  (name) => {
    let kills = 0;
    for (let seed = 0; seed < 15; seed++) {
      const { board, units, occupants } = melee(name, seed);
      const hunt = huntBy(board, units, 'red');
      for (const unit of units.filter(({ player }) => player === 'red')) {
        const isEmpty = (cell) => !occupants[cell];
        const routes = routesOf({ board, occupants }, unit).filter(({ mayAttack }) => mayAttack);
        const reached = board.cells.filter((cell) => hunt.reach[cell]?.includes(unit));
        const legal = routes.map(({ cell }) => cell).filter(isEmpty);
        expect(new Set(reached.filter(isEmpty))).toEqual(new Set(legal));
      }
      for (const { target, plan } of planKills(hunt, hunt.targets)) {
        const attackers = plan.map(({ unit, cell }) => standingIn(unit, cell));
        expect(new Set(attackers.map(({ at }) => at)).size).toBe(plan.length);
        expect(attackers.every((unit) => canReach(board, unit, target))).toBe(true);
        expect(weighCombat(board, attackers, target).result).toBe('defender-eliminated');
        kills++;
      }
    }
    expect(kills).toBeGreaterThan(15);
  },
);
