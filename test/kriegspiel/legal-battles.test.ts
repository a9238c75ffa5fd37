import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { after, battlesOffered, codeOf, decisionOf, endPhase, listed, seen } from './positions.js';
import { distance, randomPosition } from './random-positions.js';

const subsets = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]).slice(1);

/** The items that can be reached from the first, by way of those that touch. */
function groupOf(items, touch) {
  const group = items.slice(0, 1);
  for (const member of group) {
    group.push(...items.filter((item) => !group.includes(item) && touch(member, item)));
  }
  return group;
}

const touch = (a, b) => distance(a, b) === 1;
const hangTogether = (hexes) => groupOf(hexes, touch).length === hexes.length;

/** §9.1, §9.2 Every battle that has the first attacker in it. */
function battlesOfFirst({ units: [first, ...others], hexes }, isStrict) {
  return subsets(hexes.filter((hex) => touch(first.at, hex)))
    .filter((targets) => !isStrict || hangTogether(targets))
    .flatMap((targets) => {
      const able = others.filter(({ at }) => targets.every((hex) => touch(at, hex)));
      return [[], ...subsets(able)].map((more) => ({ units: [first, ...more], hexes: targets }));
    });
}

const without = (front, battle) => ({
  units: front.units.filter((unit) => !battle.units.includes(unit)),
  hexes: front.hexes.filter((hex) => !battle.hexes.includes(hex)),
});

/** Every way to put each attacker and each defended hex into exactly one battle. */
function partitionsOf(front, isStrict) {
  if (front.units.length === 0) return front.hexes.length === 0 ? [[]] : [];
  return battlesOfFirst(front, isStrict).flatMap((battle) =>
    partitionsOf(without(front, battle), isStrict).map((rest) => [battle, ...rest]),
  );
}

/** The battles of every partition. Hexes need not touch on a stretch of front that has no other. */
function legalBattles(front, counts) {
  if (front.units.length === 0) return [];
  const shareHex = (a, b) => front.hexes.some((hex) => touch(a.at, hex) && touch(b.at, hex));
  const units = groupOf(front.units, shareHex);
  const stretch = {
    units,
    hexes: front.hexes.filter((hex) => units.some(({ at }) => touch(at, hex))),
  };
  const strict = partitionsOf(stretch, true);
  counts[strict.length > 0 ? 'strict' : 'loose']++;
  const battles = (strict.length > 0 ? strict : partitionsOf(stretch, false)).flat();
  const named = ({ units, hexes }) =>
    `${units
      .map(({ id }) => id)
      .sort()
      .join('+')} ${hexes.toSorted().join('+')}`;
  return [...new Set(battles.map(named)), ...legalBattles(without(front, stretch), counts)];
}

function frontOf({ units, toMove }) {
  const engaged = units.filter((unit) =>
    units.some(({ player, at }) => player !== unit.player && touch(at, unit.at)),
  );
  return {
    units: engaged.filter(({ player }) => player === toMove),
    hexes: [...new Set(engaged.filter(({ player }) => player !== toMove).map(({ at }) => at))],
  };
}

it('§9.1 the battles on offer are those of some partition of the front, until every unit has fought', () => {
  const counts = { strict: 0, loose: 0 };
  const ruleIds = fc.subarray(['stacking', 'terrain-effects', 'new-crt']);
  const property = fc.property(
    fc.nat(),
    ruleIds,
    fc.integer({ min: 2, max: 4 }),
    (seed, ids, spread) => {
      const random = createRandom(seed);
      let state = randomPosition(seed, ids, { phase: 'combat', spread });
      const { toMove } = seen(state);
      let front = frontOf(seen(state));

      while (front.units.length > 0) {
        expect(battlesOffered(state)).toEqual(legalBattles(front, counts).sort());
        expect(codeOf(state, endPhase(toMove))).toBe('battles-owed');
        const declare = random.pick(listed(state, 'attack'));
        const units = front.units.filter(({ id }) => declare.attackers.includes(id));
        front = without(front, { units, hexes: declare.targets });
        state = after(state, declare);
        while (decisionOf(state) !== 'combat') {
          state = after(
            state,
            random.pick(kriegspiel.legalActions(state, kriegspiel.toAct(state)[0])),
          );
        }
      }
      expect(front.hexes).toEqual([]);
      expect(kriegspiel.legalActions(state, toMove)).toEqual([endPhase(toMove)]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 80 });
  expect(Math.min(counts.strict, counts.loose)).toBeGreaterThan(10);
});
