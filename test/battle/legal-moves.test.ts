import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../src/core/index.js';
import {
  after,
  codeOf,
  destinations,
  endPhase,
  eventsOf,
  game,
  listed,
  move,
  seen,
  walk,
} from './positions.js';
import { distance, HEXES, neighbours, terrainAt, waterBetween } from './printed-board.js';
import { randomPositions } from './random-games.js';

/** Every path that a unit could follow, found by trying each step in turn. */
function pathsOf(view, unit) {
  const row = view.rules.card.units[unit.type];
  const { 'stop-on-crossing': stops, 'no-attack-on-crossing': barsAttack } =
    view.rules.optionalRules;
  const paths = [];
  function extend(from, path, hasForded) {
    if (path.length >= (row.strategicMove ?? row.move) || (hasForded && stops)) return;
    for (const to of neighbours(from)) {
      const fords = waterBetween(view, from, to) === 'river';
      if (fords && !stops && !barsAttack) continue;
      if (!(terrainAt(view, to) in row.strength)) continue;
      if (view.units.some(({ at, player }) => at === to && player !== unit.player)) continue;
      const mayAttack = path.length < row.move && !((fords || hasForded) && barsAttack);
      if (to !== unit.at) paths.push({ to, path: [...path, to], mayAttack });
      extend(to, [...path, to], fords || hasForded);
    }
  }
  if (row) extend(unit.at, [], false);
  return paths;
}

/** Whether the units that have not moved can each be given a hex that nobody else ends in. */
function canUnstack(free, taken) {
  const holders = new Map();
  const seat = (hexes, tried) =>
    hexes.some((hex) => {
      if (taken.includes(hex) || tried.has(hex)) return false;
      tried.add(hex);
      if (holders.has(hex) && !seat(holders.get(hex), tried)) return false;
      holders.set(hex, hexes);
      return true;
    });
  return new Set(taken).size === taken.length && free.every((hexes) => seat(hexes, new Set()));
}

/** §5.1 as the book has it: a move is legal if the phase can still end with one unit to a hex. */
function legalMoves(view) {
  const own = view.units.filter(({ player }) => player === 'red');
  const unmoved = own.filter(({ id }) => !view.moved.includes(id));
  const taken = own.filter((unit) => !unmoved.includes(unit)).map(({ at }) => at);
  const reach = new Map(
    unmoved.map((unit) => [unit, [...new Set(pathsOf(view, unit).map(({ to }) => to))]]),
  );
  const displaced = unmoved.filter(({ at }) => taken.includes(at));

  return (displaced.length > 0 ? displaced : unmoved).flatMap((mover) => {
    const free = unmoved
      .filter((unit) => unit !== mover)
      .map((unit) => [unit.at, ...reach.get(unit)]);
    return reach
      .get(mover)
      .filter((to) => canUnstack(free, [...taken, to]))
      .map((to) => `${mover.id} ${to}`);
  });
}

describe('legal moves, against a brute-force walk', () => {
  it('§5.1 exactly those moves are listed after which the phase can end, through swaps and rotations', () => {
    let longestChain = 0;
    const property = fc.property(
      randomPositions({ radius: 2, most: 19 }),
      fc.nat(),
      (options, seed) => {
        const random = createRandom(seed);
        for (let state = game(options); ;) {
          const view = seen(state, 'red');
          const moves = listed(state, 'move');
          expect(moves.map(({ unit, to }) => `${unit} ${to}`).sort()).toEqual(
            legalMoves(view).sort(),
          );
          longestChain = Math.max(longestChain, view.makingRoom?.chain.length ?? 0);
          expect(codeOf(state, endPhase())).toBe(view.makingRoom ? 'must-make-room' : undefined);
          if (moves.length === 0) break;
          const crowding = moves.filter(({ to }) => view.units.some(({ at }) => at === to));
          state = after(state, random.pick(crowding.length > 0 ? crowding : moves));
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 80 });
    expect(longestChain).toBeGreaterThan(2);
  });

  it('§5.3 any legal path may be chosen, and without one the unit keeps its attack if it can', () => {
    const property = fc.property(randomPositions({ radius: 2, most: 6 }), (options) => {
      const state = game(options);
      const view = seen(state, 'red');
      const [{ unit: id } = {}] = listed(state, 'move');
      if (!id) return;
      const unit = view.units.find((other) => other.id === id);
      const paths = pathsOf(view, unit);
      const keepsAttack = (action) => eventsOf(state, action)[0].mayAttack;
      const open = destinations(state, id);

      for (const to of HEXES.filter((hex) => distance(hex, unit.at) <= 4)) {
        expect(codeOf(state, move(id, to)) === undefined).toBe(open.includes(to));
        if (!open.includes(to)) continue;
        const ways = paths.filter((way) => way.to === to);
        expect(keepsAttack(move(id, to))).toBe(ways.some(({ mayAttack }) => mayAttack));
        for (const { path, mayAttack } of ways)
          expect(keepsAttack(walk(id, ...path))).toBe(mayAttack);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});
