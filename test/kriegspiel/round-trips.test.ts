import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/index.js';
import {
  advance,
  after,
  battle,
  battlesOffered,
  codeOf,
  combat,
  endPhase,
  hexOf,
  move,
  position,
  rules,
  seen,
  walk,
} from './positions.js';
import { around, mayEnter, randomPosition, zoneAllows } from './random-positions.js';

it('§5 §8.1 a unit that comes back to its hex takes control of the hexes on its way', () => {
  const start = position({ R5: 'E4' }, { control: { blue: ['E5', 'D4'] } });
  const state = after(start, walk('R5', 'E5', 'D4', 'E4'));
  expect(seen(state).control.red).toEqual(expect.arrayContaining(['D4', 'E4', 'E5']));
});

it("§8.1 §18 a round trip is the unit's move for the turn", () => {
  const trip = walk('R5', 'E10', 'E9');
  const state = after(position({ R5: 'E9' }, rules('dug-in-infantry')), trip);
  const fortify = { type: 'fortify', player: 'red', unit: 'R5' };
  for (const action of [trip, move('R5', 'E8'), fortify]) {
    expect(codeOf(state, action)).toBe('already-moved');
  }
});

it("§8.1 a path of the unit's own hex alone is no move", () => {
  expect(codeOf(position({ R5: 'E9' }), walk('R5', 'E9'))).toBe('broken-path');
});

it('§8.1.4 §9.1 a unit that disengages and comes back must still fight', () => {
  const state = after(position({ R5: 'E9', B14: 'E10' }), walk('R5', 'E8', 'E9'), endPhase());
  expect(battlesOffered(state)).toEqual(['R5 E10']);
});

it('§20.2 a round trip destroys the logistic units that it passes', () => {
  const settings = { ...rules('logistic-units'), logistics: [{ player: 'blue', at: 'E11' }] };
  const state = after(position({ R5: 'E9' }, settings), walk('R5', 'E10', 'E9'));
  expect(seen(state).logistics).toEqual([]);
});

it('§9.4 an advance may end where it began', () => {
  const fight = battle(['R1'], ['E10'], 'escalating-assault', 'standfast');
  const thereAndBack = { ...advance('R1', 'E9'), path: ['E10', 'E9'] };
  const state = after(combat({ R1: 'E9', B14: 'E10' }), fight, thereAndBack);
  expect(hexOf(state, 'R1')).toBe('E9');
  expect(seen(state).control.red).toContain('E10');
});

it('§8.1 any path is accepted just if each of its steps is legal, wherever it ends', () => {
  const trips = { accepted: 0, refused: 0 };
  const ruleIds = fc.subarray(['armoured-breakthrough', 'stacking']);
  const property = fc.property(fc.nat(), ruleIds, (seed, chosen) => {
    const random = createRandom(seed);
    const state = randomPosition(seed, chosen);
    const view = seen(state);
    for (const unit of view.units.filter(({ player }) => player === view.toMove)) {
      const out = [unit.at];
      for (let steps = 1 + random.below(3); steps > 0; steps--) {
        out.push(random.pick(around(out.at(-1))));
      }
      const hexes = [...out, ...out.toReversed().slice(1, random.pick([2, out.length]))];
      const path = hexes.slice(1);
      const isLegal =
        path.length <= unit.mf &&
        path.every(
          (to, step) =>
            mayEnter(view, unit, to) && zoneAllows(view, unit, hexes[step], to, step === 0),
        );
      expect(!codeOf(state, walk(unit.id, ...path)), hexes.join()).toBe(isLegal);
      if (path.at(-1) === unit.at) trips[isLegal ? 'accepted' : 'refused']++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(Math.min(trips.accepted, trips.refused)).toBeGreaterThan(20);
});
