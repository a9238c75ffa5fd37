import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { surveyOf } from '../../src/objectivezones/game/survey.js';
import { objectiveZones } from '../../src/objectivezones/index.js';

const zones = Array.from({ length: 40 }, (_, n) => ({ id: `zone-${n}`, class: 'C' }));
const units = Array.from({ length: 120 }, (_, n) => ({
  id: `unit-${n}`,
  castings: 16,
  ...(n < 40 ? { player: 'defender', zone: `zone-${n}` } : { player: 'attacker' }),
}));

it('a survey of many units and zones finds what looking through all of them finds', () => {
  let state = orThrow(objectiveZones.setup({ zones, units }, 1));
  let contested = 0;
  for (let seed = 0; seed < 12; seed++) {
    state = objectiveZones.playout(state, seed, 40).state;
    const survey = surveyOf(state);
    for (const zone of state.zones) {
      const present = state.units.filter((unit) => unit.zone === zone.id);
      const isContested =
        state.units.some(({ charging }) => charging === zone.id) ||
        present.some(({ sector }) => sector !== null);
      expect(survey.zone(zone.id)).toBe(zone);
      expect(survey.isContested(zone.id)).toBe(isContested);
      expect(survey.unitsIn(zone.id, 'defender')).toEqual(
        present.filter(({ player }) => player === 'defender'),
      );
      contested += Number(isContested);
    }
    for (const unit of state.units) {
      expect(survey.find(unit.id)).toBe(unit.place === 'eliminated' ? undefined : unit);
    }
  }
  expect(contested).toBeGreaterThan(20);
});
