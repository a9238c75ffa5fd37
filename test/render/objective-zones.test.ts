import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { objectiveZones } from '../../src/objectivezones/index.js';
import { renderObjectiveZones } from '../../src/tools/render.js';

const valuesOf = (svg, name) =>
  [...svg.matchAll(new RegExp(`data-${name}="([^"]*)"`, 'g'))].map(([, value]) => value);

it('draws each zone, and each unit once', () => {
  const { options } = objectiveZones.scenarios.town;
  const svg = renderObjectiveZones(
    objectiveZones.view(orThrow(objectiveZones.setup(options, 1)), null),
  );
  expect(valuesOf(svg, 'cell').filter((id) => id !== 'outside')).toEqual(
    options.zones.map(({ id }) => id),
  );
  expect(valuesOf(svg, 'piece').sort()).toEqual(options.units.map(({ id }) => id).sort());
});

it('shows an allocation to its own side only, and keeps names as text', () => {
  const units = [
    { id: '<A>', player: 'attacker', castings: 12, charging: 'village' },
    { id: 'D', player: 'defender', castings: 12, zone: 'village' },
  ];
  const start = orThrow(
    objectiveZones.setup(
      { zones: [{ id: 'village', class: 'C' }], units, position: { phase: 'combat' } },
      1,
    ),
  );
  const state = orThrow(
    objectiveZones.apply(start, { type: 'allocate', player: 'attacker', unit: '<A>', sector: 2 }),
  );
  const picture = (game, viewer) => renderObjectiveZones(objectiveZones.view(game, viewer));
  expect(valuesOf(picture(state, 'attacker'), 'sector')).toEqual(['1', '2']);
  expect(picture(state, 'attacker')).toContain('Sector 2: &#60;A&#62;');
  expect(picture(state, 'defender')).toEqual(picture(start, 'defender'));
});
