import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import { around, mayEnter, randomPosition, zoneAllows } from '../random-positions.js';
import {
  after,
  codeOf,
  eventsOf,
  game,
  listed,
  onTo,
  PEACE,
  position,
  red,
  seen,
  selectionOf,
  talks,
} from './positions.js';

const RULES = [...PEACE, 'supply-cities'];
const WITHDRAW = talks('nuclear-ban', 'a');
const walk = (unit, ...path) => red('move', { unit, to: path.at(-1), path });
const withdrawing = (units, settings) => after(position(RULES, units, settings), ...WITHDRAW);

it("§22.1 a unit at home cannot pass through the enemy's nation to take a city", () => {
  const raid = walk('R1', 'BB17', 'CC17', 'DD17', 'CC17', 'BB17', 'K7');
  const units = { R1: 'K8', R5: 'FF12' };
  expect(codeOf(position(RULES, units), raid)).toBeUndefined();
  expect(codeOf(withdrawing(units), raid)).toBe('must-withdraw');
});

it('§22.1 a unit on its way out makes no detour to take a city', () => {
  const detour = walk('R1', 'DD17', 'CC17', 'BB17', 'K8');
  expect(codeOf(position(RULES, { R1: 'CC17' }), detour)).toBeUndefined();
  expect(codeOf(withdrawing({ R1: 'CC17' }), detour)).toBe('must-withdraw');
  expect(codeOf(withdrawing({ R1: 'CC17' }), walk('R1', 'BB17', 'K8'))).toBeUndefined();
});

it("§22.1 no drop or landing ends in the enemy's nation, even nearer to home", () => {
  const state = withdrawing({ R4: 'FF4', R3: 'DD8' }, { captured: ['FF4', 'DD8'] });
  expect(codeOf(state, red('drop', { unit: 'R4', to: 'BB16' }))).toBe('must-withdraw');
  expect(codeOf(state, red('invade', { unit: 'R3', to: 'BB8' }))).toBe('must-withdraw');
  expect(codeOf(state, red('drop', { unit: 'R4', to: 'J12' }))).toBeUndefined();
});

it("§22.1 a logistic unit does not cut through the enemy's nation", () => {
  const rules = [...PEACE, 'logistic-units'];
  const start = position(rules, { R5: 'FF12', B14: 'J11' }, { logistics: ['red K9'] });
  const state = after(start, ...WITHDRAW);
  const paths = listed(state, 'move-logistics').flatMap(
    (action) => eventsOf(state, action)[0].path,
  );
  expect(paths).toContain('K8');
  expect(paths.filter((hex) => /^[A-Z]{2}/.test(hex))).toEqual([]);
});

it('§22.1 a unit cannot hold up the war by standing in a dead end near the border', () => {
  const woods = ['CC12', 'CC13', 'CC14', 'DD11', 'DD13', 'BB13', 'BB14'];
  const start = game({
    figures: { defeatBelow: { red: 0, blue: 0 } },
    maps: { blue: { terrain: { woods } } },
    optionalRules: selectionOf([...RULES, { 'fixed-order': { first: 'red' } }]),
    position: { units: [{ id: 'R1', at: 'DD12', mf: 1 }] },
  });
  let state = after(start, ...WITHDRAW);
  for (let turn = 1; turn <= 12 && seen(state).deals.length > 0; turn++) {
    state = onTo(after(state, listed(state, 'move')[0]), turn + 1, 'red');
  }
  expect(seen(state).deals).toEqual([]);
});

/** On the small map, blue's columns are T to Z. */
const isAbroad = (hex) => hex >= 'T';

/** The fewest steps in which a unit could leave blue's nation from a hex. */
function stepsHome(view, unit, start) {
  const seenAlready = new Set([start]);
  for (let steps = 0, ring = [start]; ring.length > 0; steps++) {
    if (!ring.every(isAbroad)) return steps;
    ring = ring.flatMap((from) =>
      around(from).filter(
        (to) =>
          !seenAlready.has(to) &&
          mayEnter(view, unit, to) &&
          zoneAllows(view, unit, from, to, true) &&
          seenAlready.add(to),
      ),
    );
  }
  return Infinity;
}

it("§22.1 every hex of the enemy's that a unit enters, by any means, is a step nearer to home", () => {
  let entered = 0;
  const more = fc.subarray(['armoured-breakthrough', 'stacking', 'strategic-movement']);
  const property = fc.property(fc.nat(), more, (seed, ruleIds) => {
    const random = createRandom(seed);
    const start = randomPosition(seed, [...RULES, ...ruleIds], { toMove: 'red' });
    const state = after(start, ...WITHDRAW);
    const view = seen(state);
    if (view.deals.length === 0) return;
    const wanderings = view.units.flatMap(({ id, at }) => {
      const path = [random.pick(around(at))];
      while (random.below(3) > 0) path.push(random.pick(around(path.at(-1))));
      return codeOf(state, walk(id, ...path)) ? [] : walk(id, ...path);
    });
    const journeys = kriegspiel.legalActions(state, 'red').filter(({ to }) => to);
    for (const action of [...wanderings, ...random.shuffled(journeys).slice(0, 25)]) {
      const { from, path, manner } = eventsOf(state, action).find(({ type }) => type === 'moved');
      const unit = view.units.find(({ id }) => id === action.unit);
      for (const [step, hex] of path.entries()) {
        if (!isAbroad(hex)) continue;
        expect(manner).toBe('march');
        expect(stepsHome(view, unit, hex)).toBe(stepsHome(view, unit, path[step - 1] ?? from) - 1);
        entered++;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect(entered).toBeGreaterThan(50);
});
