import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  after,
  choose,
  codeOf,
  decisionOf,
  opponentOf,
  forceRetreat,
  listed,
  move,
  previewOf,
  retreat,
  seen,
} from './positions.js';
import {
  around,
  distance,
  isInZone,
  mayEnter,
  MOVEMENT_RULES,
  randomPosition,
  terrainAt,
  zoneAllows,
} from './random-positions.js';

const forPositions = (numRuns, check) =>
  fc.assert(fc.property(fc.nat(), fc.subarray(MOVEMENT_RULES), check), { seed: 1, numRuns });

const isSnowedIn = (view, { at }) => view.weather === 'snow' && terrainAt(view, at) === 'mountain';

/** §15, in sixths of a movement factor. */
function costOf(view, from, to) {
  const { maps, optionalRules } = view.rules;
  if (!optionalRules['terrain-effects']) return 6;
  const links = (part) =>
    [...maps.red[part], ...maps.blue[part]].some(
      (pair) => pair.includes(from) && pair.includes(to),
    );
  if (links('roads')) return view.weather === 'snow' ? 3 : 2;
  if (links('rivers')) return 6;
  return { woods: 12, mountain: 12, river: 18 }[terrainAt(view, to)] ?? 6;
}

/** §14, §26.4 */
function allowanceOf(view, unit) {
  const corps = view.units.filter(
    (other) => other !== unit && other.player === unit.player && other.corps === unit.corps,
  );
  const isStray = corps.length > 0 && corps.every(({ at }) => distance(at, unit.at) > 3);
  const slowed = view.rules.optionalRules['command-and-control'] && isStray ? 1 : 0;
  return unit.mf - slowed - (view.weather === 'clear' ? 0 : 2);
}

/** Tries every step from every hex, with every amount of movement that can be left there. */
function marchesOf(view, unit) {
  const ends = new Set();
  function march(allowance, mayStep) {
    const tried = new Set();
    (function from(hex, left, isFirst) {
      for (const next of around(hex)) {
        const rest = left - costOf(view, hex, next);
        if (rest < 0 || tried.has(`${next} ${rest}`)) continue;
        if (!mayEnter(view, unit, next) || !mayStep(hex, next, isFirst)) continue;
        tried.add(`${next} ${rest}`);
        ends.add(next);
        from(next, rest, false);
      }
    })(unit.at, 6 * allowance, true);
  }
  if (isSnowedIn(view, unit)) return [];
  march(allowanceOf(view, unit), (from, to, isFirst) => zoneAllows(view, unit, from, to, isFirst));
  if (view.rules.optionalRules['strategic-movement'] && !isInZone(view, unit, unit.at)) {
    march(allowanceOf(view, unit) + 2, (_from, to) => !isInZone(view, unit, to));
  }
  return [...ends].filter((hex) => hex !== unit.at).sort();
}

function retreatsOf(view, unit, length) {
  let trails = isSnowedIn(view, unit) ? [] : [[unit.at]];
  for (let step = 0; step < length; step++) {
    trails = trails.flatMap((trail) =>
      around(trail.at(-1))
        .filter(
          (hex) => !trail.includes(hex) && mayEnter(view, unit, hex) && !isInZone(view, unit, hex),
        )
        .map((hex) => [...trail, hex]),
    );
  }
  return [...new Set(trails.map((trail) => trail.at(-1)))].sort();
}

const endsOf = (actions, id) =>
  actions
    .filter(({ unit }) => unit === id)
    .map(({ to }) => to)
    .sort();
const PROBES = ['B2', 'D4', 'F5', 'G5', 'Y4', 'W5', 'V2'];

it('§8.1 the moves that are offered and accepted are those that a walk of every path finds', () => {
  forPositions(50, (seed, ruleIds) => {
    const state = randomPosition(seed, ruleIds);
    const view = seen(state);
    const moves = listed(state, 'move');
    for (const unit of view.units.filter(({ player }) => player === view.toMove)) {
      const ends = marchesOf(view, unit);
      expect(endsOf(moves, unit.id)).toEqual(ends);
      for (const hex of PROBES) expect(!codeOf(state, move(unit.id, hex))).toBe(ends.includes(hex));
    }
    for (const action of moves.slice(-1)) {
      const { path } = previewOf(state, action);
      expect(after(state, { ...action, path })).toEqual(after(state, action));
    }
  });
});

it('§9.4 the retreats that are offered are those that a walk of every path finds, and the rest die', () => {
  const counts = { retreated: 0, eliminated: 0 };
  forPositions(80, (seed, ruleIds) => {
    const random = createRandom(seed);
    const start = randomPosition(seed, ruleIds, { phase: 'combat' });
    const [declare] = random.shuffled(listed(start, 'attack'));
    if (!declare) return;
    const { player } = declare;
    const [tactic, length] = random.pick([
      ['fighting-retreat', 2],
      ['abandon-position', 4],
    ]);
    let state = after(
      start,
      declare,
      choose(player, 'engage-and-hold'),
      choose(opponentOf(player), tactic),
    );
    let due = seen(state).battle.defenders;
    let action = forceRetreat(player);

    while (action) {
      const before = seen(state);
      const units = before.units.map((unit) =>
        unit.id === action.unit ? { ...unit, at: action.to } : unit,
      );
      const view = { ...before, units };
      state = after(state, action);
      due = due.filter((id) => id !== action.unit);
      const offered = listed(state, 'retreat');
      for (const unit of units.filter(({ id }) => due.includes(id))) {
        const ends = retreatsOf(view, unit, length);
        expect(endsOf(offered, unit.id)).toEqual(ends);
        for (const hex of PROBES)
          expect(!codeOf(state, retreat(unit.id, hex))).toBe(ends.includes(hex));
      }
      [action] = random.shuffled(offered);
      if (action) counts.retreated++;
    }
    expect(decisionOf(state)).toBe('combat');
    expect(kriegspiel.metrics(state)[`${opponentOf(player)}Losses`]).toBe(due.length);
    counts.eliminated += due.length;
  });
  expect(Math.min(counts.retreated, counts.eliminated)).toBeGreaterThan(10);
});
