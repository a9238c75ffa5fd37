import type { Provenance } from '../../core/ruleset.js';
import type { ZoneTables } from '../model/tables.js';

const FIELD = { toHit: 0, diceLost: 0, share: 1 };
const BUILDINGS = { toHit: 0, diceLost: 1, share: 1 };
const WORKS = { toHit: 0, diceLost: 0, share: 0.5 };

export const TABLES: ZoneTables = {
  classes: {
    A: {
      size: [150, 250],
      trafficability: 1,
      capacity: [1, 1],
      guns: 2,
      defence: 0,
      barrage: FIELD,
    },
    B: {
      size: [150, 250],
      trafficability: 1,
      capacity: [1, 1],
      guns: 2,
      defence: 1,
      barrage: BUILDINGS,
    },
    C: {
      size: [200, 400],
      trafficability: 2,
      capacity: [2, 2],
      guns: 2,
      defence: 1,
      barrage: BUILDINGS,
    },
    D: {
      size: [250, 500],
      trafficability: 2,
      capacity: [3, 3],
      guns: 2,
      defence: 1,
      barrage: BUILDINGS,
    },
    E: {
      size: [250, 500],
      trafficability: 3,
      capacity: [2, 3],
      guns: 2,
      defence: 2,
      barrage: WORKS,
    },
    F: {
      size: [250, 400],
      depth: [150, 200],
      trafficability: 2,
      capacity: [4, 4],
      guns: 4,
      defence: 2,
      barrage: WORKS,
    },
    stockade: { trafficability: 1, capacity: [1, 5], guns: 2, defence: 1, barrage: BUILDINGS },
    fort: { trafficability: 3, capacity: [6, 12], guns: 2, defence: 2, barrage: WORKS },
  },
  massTarget: { toHit: 1, diceLost: 0, share: 1 },
  intensity: [1, 7, 13, 20],
  toHit: [1, 2, 3, 4, 5, 6],
  grades: {
    raw: { meleeDice: 4, morale: 5 },
    trained: { meleeDice: 5, morale: 6 },
    veteran: { meleeDice: 6, morale: 7 },
    elite: { meleeDice: 8, morale: 8 },
  },
  artillery: { dicePerSection: 3, garrisonToHit: 1, supportDice: 2, garrisonDice: 1 },
  musketry: { castingsPerDie: 4, toHit: 1, atSkirmishers: 0 },
  shatterRatio: 3,
  attrition: 1,
};

const note = (
  path: string,
  text: string,
  status: Provenance['status'] = 'reconstructed',
): Provenance => ({
  path: `/tables/${path}`,
  status,
  note: text,
});

export const PROVENANCE: readonly Provenance[] = [
  note('classes', 'The sizes of the classes come from another copy of the chapter.', 'second-hand'),
  note(
    'classes',
    'Trafficability is printed only for C and E, and capacity for D, E, F and forts. The barrage on class A and the shelter of forts are inferred.',
  ),
  note('intensity', 'Of the castings for each level, only the 20 of the fourth survives.'),
  note('toHit', 'The to-hit numbers of the Assault Intensity table are lost.'),
  note('grades', 'Melee dice and the morale check belong to chapters that are not available.'),
  note('artillery', 'Only the two dice for a section in support are printed.'),
  note('musketry', 'Musketry belongs to a chapter that is not available.'),
  {
    path: '/holdFor',
    status: 'reconstructed',
    note: 'The chapter does not say who wins, nor how long the defender must hold out.',
  },
];
