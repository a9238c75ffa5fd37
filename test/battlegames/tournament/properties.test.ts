import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tournament } from '../../../src/battlegames/tournament/index.js';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { checkContract } from '../../../src/testing/index.js';
import { jousts, label, melees } from './arbitraries.js';
import { act, knight, preview, seen, start, step } from './positions.js';

const WAYS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

const point = (square) => [square.charCodeAt(0) - 65, Number(square.slice(1))];
const shift = ([x, y], [dx, dy], sign = 1) => [x + sign * dx, y + sign * dy];
const apart = ([x, y], [u, v]) => Math.abs(x - u) + Math.abs(y - v);

const isFree = (units, [x, y]) =>
  x >= 0 && x < 10 && y >= 2 && y <= 11 && !units.some(({ at }) => at === label([x, y]));

/** Every walk of one or two steps, and for a rider every straight line, one square at a time. */
function destinations(units, { at, type }) {
  const found = new Set();
  for (const way of Object.values(WAYS)) {
    const first = shift(point(at), way);
    if (!isFree(units, first)) continue;
    for (const next of [first, ...Object.values(WAYS).map((turn) => shift(first, turn))]) {
      if (isFree(units, next)) found.add(label(next));
    }
    for (let next = first; type === 'mounted' && isFree(units, next); next = shift(next, way))
      found.add(label(next));
  }
  return [...found];
}

/** Rides a charge square by square, turn about, until the two adjoin. */
function meeting(units, rider, mark, way) {
  const others = units.filter((unit) => unit !== rider && unit !== mark);
  let [from, at] = [point(rider.at), point(mark.at)];
  if (rider.type !== 'mounted' || apart(from, at) === 1) return null;
  for (;;) {
    from = shift(from, way);
    if (!isFree(others, from)) return null;
    if (apart(from, at) > 1 && mark.type === 'mounted' && isFree(others, shift(at, way, -1)))
      at = shift(at, way, -1);
    if (apart(from, at) === 1) return `${label(from)} ${label(at)}`;
  }
}

describe('the contract', () => {
  it('§3 holds in both scenarios', () => checkContract(tournament, { games: 1, maxActions: 70 }));

  it('§8 holds from random melees', () =>
    checkContract(tournament, { options: melees, games: 4, maxActions: 25 }));

  it('§7 holds from days of jousting with any knights', () =>
    checkContract(tournament, { options: jousts, games: 3, maxActions: 8 }));

  it('§3 holds in a courtesy joust', () => {
    const units = ['a', 'b', 'c', 'd', 'e'].map((id) => ({
      id,
      player: 'blue',
      ...(id === 'e' && { at: 'E4' }),
    }));
    const options = {
      optionalRules: { 'courtesy-joust': true },
      position: { phase: 'courtesy', units },
    };
    checkContract(tournament, { options: fc.constant(options), games: 2, maxActions: 12 });
  });
});

describe('random positions', () => {
  it('§8 the legal moves, attacks and charges are those found by brute force', () => {
    const property = fc.property(melees, (options) => {
      const state = start(options);
      const { units } = options.position;
      const expected = ['end'];
      for (const unit of units.filter(({ player }) => player === 'red')) {
        expected.push(...destinations(units, unit).map((to) => `${unit.id} ${to}`));
        for (const mark of units.filter(({ player }) => player !== 'red')) {
          if (apart(point(unit.at), point(mark.at)) === 1) expected.push(`${unit.id} x ${mark.at}`);
          for (const [heading, way] of Object.entries(WAYS)) {
            const met = meeting(units, unit, mark, way);
            if (met) expected.push(`${unit.id} ${heading} ${mark.at} ${met}`);
          }
        }
      }
      const listed = tournament.legalActions(state, 'red').map((action) => {
        const { type, unit, to, target, heading } = action;
        if (type !== 'charge')
          return { move: `${unit} ${to}`, attack: `${unit} x ${target}` }[type] ?? 'end';
        const { from, at } = preview(state, action);
        return `${unit} ${heading} ${target} ${from} ${at}`;
      });
      expect(listed.sort()).toEqual(expected.sort());
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('§8 the odds in a preview are those of the outcomes', () => {
    const property = fc.property(melees, (options) => {
      const state = start({ ...options, optionalRules: {} });
      for (const action of tournament.legalActions(state, 'red').filter(({ target }) => target)) {
        const mark = seen(state).units.find(({ at }) => at === action.target);
        const outcomes = orThrow(tournament.outcomes(state, action));
        const chance = (holds) =>
          outcomes.reduce(
            (sum, outcome) => sum + (holds(outcome.state) ? outcome.probability : 0),
            0,
          );
        expect(preview(state, action)).toMatchObject({
          win: expect.closeTo(chance((next) => knight(next, mark.id)?.type !== mark.type)),
          lose: expect.closeTo(chance((next) => !knight(next, action.unit))),
        });
      }
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
  });

  it('§8 in the melee nobody remounts, returns or gains prowess, and events tell of every move', () => {
    const property = fc.property(melees, fc.nat(), (options, seed) => {
      const random = createRandom(seed);
      let state = start({ ...options, optionalRules: {} }, seed);
      for (let taken = 0; taken < 25 && !state.result; taken++) {
        const legal = tournament.legalActions(state, tournament.toAct(state)[0]);
        const blows = legal.filter(({ target }) => target);
        const { state: next, events } = step(state, random.pick(blows.length > 0 ? blows : legal));
        const told = new Map(seen(state).units.map((unit) => [unit.id, { ...unit }]));
        for (const { type, unit, path } of events) {
          if (type === 'moved') told.get(unit).at = path.at(-1);
          if (type === 'unhorsed') told.get(unit).type = 'on-foot';
          if (type === 'eliminated') told.delete(unit);
        }
        expect([seen(next).units, tournament.violations(next)]).toEqual([[...told.values()], []]);
        state = next;
      }
    });
    fc.assert(property, { seed: 3, numRuns: 20 });
  });

  it('§7 a whole tournament has 7, 7 and 4 jousts, and every knight rides on each day', () => {
    const property = fc.property(fc.constantFrom(2, 4), fc.nat(), (players, seed) => {
      const random = createRandom(seed);
      const days = { challenge: [], 'knock-out': [], 'opening-joust': [] };
      let state = act(
        start({ players }, seed),
        { type: 'roll', player: 'red' },
        [6, 1, 1, 1].slice(0, players),
      );
      for (let view = seen(state); view.phase !== 'melee'; view = seen(state)) {
        const result = step(
          state,
          random.pick(tournament.legalActions(state, random.pick(view.toAct))),
        );
        if (result.events.some(({ winner }) => winner))
          days[view.phase].push(view.joust.map(({ unit }) => unit));
        state = result.state;
      }
      const tallies = Object.values(days).map((pairs) => [
        pairs.length,
        new Set(pairs.flat()).size,
      ]);
      expect(tallies).toEqual([
        [7, 8],
        [7, 8],
        [4, 8],
      ]);
    });
    fc.assert(property, { seed: 4, numRuns: 12 });
  });
});
