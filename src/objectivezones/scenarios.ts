import type { Scenario } from '../core/ruleset.js';
import type { ObjectiveZonesOptions, UnitOptions } from './game/options.js';
import type { ObjectiveZones } from './model/game.js';

type Troops = Omit<UnitOptions, 'id' | 'player'>;

const battalions = (count: number, castings: number, more: Partial<Troops> = {}): Troops[] =>
  Array.from({ length: count }, () => ({ castings, ...more }));

const battery = (sections: number, more: Partial<Troops> = {}): Troops => ({
  arm: 'artillery',
  castings: 2 * sections,
  sections,
  ...more,
});

/** Numbers the attacker's units from A1, and the defender's from D1. */
function forces(attackers: readonly Troops[], defenders: readonly Troops[]): UnitOptions[] {
  return [
    ...attackers.map((troops, index): UnitOptions => ({
      id: `A${index + 1}`,
      player: 'attacker',
      ...troops,
    })),
    ...defenders.map((troops, index): UnitOptions => ({
      id: `D${index + 1}`,
      player: 'defender',
      ...troops,
    })),
  ];
}

export const scenarios: Readonly<
  Record<ObjectiveZones['scenario'], Scenario<ObjectiveZonesOptions>>
> = {
  village: {
    description:
      'A brigade with a battery has four turns to take a village from two battalions and their reserve.',
    options: {
      holdFor: 4,
      zones: [{ id: 'village', class: 'C', roads: ['outside'] }],
      units: forces(
        [...battalions(3, 16), ...battalions(1, 12, { grade: 'veteran' }), battery(2)],
        [
          ...battalions(2, 16, { zone: 'village' }),
          battery(1, { zone: 'village' }),
          ...battalions(2, 14, { readyOn: 2 }),
        ],
      ),
    },
  },
  bridge: {
    description: 'An open bridge, where muskets tell, and the farm beyond it.',
    options: {
      holdFor: 4,
      zones: [
        { id: 'bridge', class: 'A', adjoins: ['farm'], roads: ['outside', 'farm'] },
        { id: 'farm', class: 'B', roads: ['outside'], approach: ['defender'] },
      ],
      units: forces(
        [
          ...battalions(2, 16),
          ...battalions(1, 16, { grade: 'veteran' }),
          battery(1),
          { arm: 'cavalry', castings: 8 },
        ],
        [
          ...battalions(1, 16, { zone: 'bridge' }),
          battery(1, { zone: 'bridge' }),
          ...battalions(1, 14, { zone: 'farm', grade: 'veteran' }),
          ...battalions(1, 12, { readyOn: 2 }),
        ],
      ),
    },
  },
  town: {
    description:
      'Two suburbs, and behind them a barricaded market place that can be reached only through them.',
    options: {
      holdFor: 6,
      zones: [
        {
          id: 'west-end',
          class: 'C',
          adjoins: ['east-end', 'market'],
          roads: ['outside', 'market'],
        },
        { id: 'east-end', class: 'D', adjoins: ['market'], roads: ['outside', 'market'] },
        { id: 'market', class: 'E', capacity: 3, roads: ['outside'], approach: ['defender'] },
      ],
      units: forces(
        [
          ...battalions(7, 18),
          ...battalions(2, 16, { grade: 'veteran' }),
          ...battalions(1, 16, { grade: 'elite' }),
          battery(2),
          battery(2),
        ],
        [
          ...battalions(2, 14, { zone: 'west-end' }),
          ...battalions(3, 14, { zone: 'east-end', grade: 'raw' }),
          battery(2, { zone: 'east-end' }),
          ...battalions(2, 16, { zone: 'market', grade: 'veteran' }),
          ...battalions(1, 16, { readyOn: 4 }),
        ],
      ),
    },
  },
  'redoubt-line': {
    description: 'Two adjoining lengths of entrenchment, too long for their garrison.',
    options: {
      holdFor: 4,
      zones: [
        { id: 'left-redoubt', class: 'F', adjoins: ['right-redoubt'] },
        { id: 'right-redoubt', class: 'F' },
      ],
      units: forces(
        [...battalions(8, 20), ...battalions(2, 16, { grade: 'veteran' }), battery(3), battery(3)],
        [
          ...battalions(3, 12, { zone: 'left-redoubt' }),
          battery(2, { zone: 'left-redoubt' }),
          ...battalions(3, 12, { zone: 'right-redoubt' }),
          battery(2, { zone: 'right-redoubt' }),
          ...battalions(1, 16, { grade: 'veteran', readyOn: 2 }),
        ],
      ),
    },
  },
  fort: {
    description: 'Seven stands hold the eight sectors of a large fort against a storming force.',
    options: {
      holdFor: 6,
      zones: [{ id: 'fort', class: 'fort', capacity: 8 }],
      units: forces(
        [...battalions(8, 10), ...battalions(2, 8, { grade: 'elite' }), battery(3)],
        [...battalions(7, 8, { zone: 'fort', grade: 'veteran' }), battery(2, { zone: 'fort' })],
      ),
    },
  },
};
