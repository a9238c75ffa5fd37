import fc from 'fast-check';
import { expect, it } from 'vitest';
import { arsouf } from '../../../src/battlegames/index.js';
import { checkContract } from '../../../src/testing/index.js';
import { armies, board, crowds, hexes } from './arbitraries.js';
import { destinations, piece, position, seen } from './positions.js';

/** Tries every walk, step by step, finding neighbours by geometry. */
function walkEverywhere(unit, units, passThroughFriends) {
  const troop = armies[unit.player][unit.type];
  const ends = new Set();
  function walk(trail) {
    const here = trail.at(-1);
    const isByRoad = trail.every(({ sign }) => sign.includes('='));
    const allowance = unit.wounded ? 1 : Math.max(troop.move, isByRoad ? (troop.roadMove ?? 0) : 0);
    if (trail.length - 1 > allowance) return;
    if (!units.some(({ at }) => at === here.label)) ends.add(here.label);
    if (here.sign.includes('a')) return;
    for (const next of hexes.filter(
      ({ x, y }) => Math.abs(Math.hypot(x - here.x, y - here.y) - 1) < 0.01,
    )) {
      const other = units.find(({ at }) => at === next.label);
      const isBlocked = other && !(passThroughFriends && other.player === unit.player);
      const isBarred = next.sign === '~' || (next.sign.includes('a') && unit.player === 'moslems');
      if (
        !isBlocked &&
        !isBarred &&
        !board.river.includes([here.label, next.label].sort().join('|'))
      )
        walk([...trail, next]);
    }
  }
  walk([hexes.find(({ label }) => label === unit.at)]);
  return [...ends].sort();
}

it('§5 the moves on offer are those that a brute-force walk finds', () => {
  const property = fc.property(crowds, fc.boolean(), (pieces, passThroughFriends) => {
    const { id, player } = piece(pieces[0]);
    const state = position(pieces, { toMove: player }, { passThroughFriends });
    const { units } = seen(state);
    expect(destinations(state, id)).toEqual(walkEverywhere(units[0], units, passThroughFriends));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

it('keeps the contract in its scenarios, and from crowded positions', () => {
  const options = crowds.map((pieces) => ({
    turnLimit: 8,
    figures: { baggageNeeded: 0, othersNeeded: 2 },
    position: { units: pieces.map(piece) },
  }));
  expect(() => checkContract(arsouf, { games: 1, maxActions: 100 })).not.toThrow();
  expect(() => checkContract(arsouf, { options, games: 8, maxActions: 80 })).not.toThrow();
});
