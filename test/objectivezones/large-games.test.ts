import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { lookupsOf } from '../../src/objectivezones/game/lookups.js';
import { assessBombardment, objectiveZones } from '../../src/objectivezones/index.js';

const zones = Array.from({ length: 40 }, (_, n) => ({ id: `zone-${n}`, class: 'C' }));
const units = Array.from({ length: 120 }, (_, n) => ({
  id: `unit-${n}`,
  castings: 16,
  ...(n < 40 ? { player: 'defender', zone: `zone-${n}` } : { player: 'attacker' }),
}));

it('the lookups of many units and zones find what looking through all of them finds', () => {
  let state = orThrow(objectiveZones.setup({ zones, units }, 1));
  let contested = 0;
  for (let seed = 0; seed < 12; seed++) {
    state = objectiveZones.playout(state, seed, 40).state;
    const lookups = lookupsOf(state);
    for (const zone of state.zones) {
      const present = state.units.filter((unit) => unit.zone === zone.id);
      const isContested =
        state.units.some(({ charging }) => charging === zone.id) ||
        present.some(({ sector }) => sector !== null);
      expect(lookups.zone(zone.id)).toBe(zone);
      expect(lookups.isContested(zone.id)).toBe(isContested);
      expect(lookups.unitsIn(zone.id, 'defender')).toEqual(
        present.filter(({ player }) => player === 'defender'),
      );
      contested += Number(isContested);
    }
    for (const unit of state.units) {
      expect(lookups.find(unit.id)).toBe(unit.place === 'eliminated' ? undefined : unit);
    }
  }
  expect(contested).toBeGreaterThan(20);
});

it('the odds of a thousand dice add up to 1, with a mean of one hit in ten', () => {
  const tables = { massTarget: { toHit: 0, diceLost: 0, share: 1 } };
  const { odds } = orThrow(
    assessBombardment({ zone: { class: 'C' }, dice: 1000, occupants: 'in-transit', tables }),
  );
  expect(odds).toHaveLength(1001);
  expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
  expect(odds.reduce((sum, chance, hits) => sum + chance * hits, 0)).toBeCloseTo(100, 6);
});
