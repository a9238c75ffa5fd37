import fc from 'fast-check';
import { createRandom } from '../../../src/core/index.js';
import { objectiveZones } from '../../../src/objectivezones/index.js';
import { assaults } from '../../objectivezones/random-games.js';
import { withoutIdleCells } from '../idle-cells.js';
import { variedScenarios } from '../scenarios.js';

const between = (min, max) => fc.integer({ min, max });
const some = (fields) => fc.record(fields, { requiredKeys: [] });

const digit = between(0, 9);
const barrage = some({ toHit: digit, diceLost: between(0, 4), share: fc.constantFrom(0, 0.3, 1) });
const zoneClass = some({
  trafficability: between(0, 4),
  guns: between(0, 6),
  defence: between(0, 5),
  barrage,
});
const grade = some({ meleeDice: between(0, 12), morale: digit });

const tables = some({
  classes: some({ A: zoneClass, C: zoneClass, F: zoneClass, fort: zoneClass }),
  massTarget: barrage,
  intensity: fc.constantFrom([1], [1, 2, 3, 4, 5, 6, 7]),
  toHit: fc.array(digit, { minLength: 1, maxLength: 8 }),
  grades: some({ raw: grade, trained: grade }),
  artillery: some({
    dicePerSection: between(0, 6),
    supportDice: between(0, 4),
    garrisonDice: between(0, 4),
  }),
  musketry: some({ castingsPerDie: between(1, 8), toHit: digit }),
  shatterRatio: between(1, 5),
  attrition: between(0, 20),
});

/** The same forces in the middle of a turn, with some of the first zone's sectors in a melee. */
function underWay([options, seed]) {
  const random = createRandom(seed);
  const [{ id: zone, capacity }] = options.zones;
  const phase = random.pick(['charges', 'movement', 'initial-fire', 'combat', 'secondary-fire']);
  const sector = () => 1 + random.below(capacity);
  const units = options.units.map((unit) => {
    if (unit.arm !== 'infantry') return unit.zone === zone ? { ...unit, as: 'in-transit' } : unit;
    if (unit.zone === zone) return { ...unit, sector: sector() };
    if (unit.zone || unit.player === 'defender') return unit;
    const charging = phase === 'secondary-fire' ? {} : { charging: zone };
    return { ...unit, ...random.pick([{}, charging, { zone, sector: sector() }]) };
  });
  const melee = ['attacker', 'defender'].map((player) => ({
    id: `first-${player}`,
    player,
    castings: 9,
    zone,
    sector: sector(),
  }));
  return { ...options, units: [...melee, ...units], position: { turn: 2, phase } };
}

const games = fc.oneof(
  variedScenarios(objectiveZones),
  assaults,
  fc.tuple(assaults, fc.nat()).map(underWay),
);

export default fc.oneof(
  games,
  fc
    .tuple(games, tables)
    .map(([options, patch]) => ({ ...options, tables: patch }))
    .map(withoutIdleCells(objectiveZones, 'tables')),
);
