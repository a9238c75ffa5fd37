import type { Provenance } from '../../../core/ruleset.js';
import type { CampaignTables } from '../model/tables.js';

const terms = (supply: number, cost: number, winsTies = false) => ({ supply, winsTies, cost });

/** The tables of §11. A column of §11.61 has one entry for each roll difference from 1 to 11. */
export const CAMPAIGN_TABLES: CampaignTables = {
  deck: {
    'red-battle': 1,
    'red-move': 3,
    'red-plan': 1,
    'red-supply': 1,
    'red-initiative': 1,
    'blue-battle': 1,
    'blue-move': 3,
    'blue-plan': 1,
    'blue-supply': 1,
    'blue-initiative': 1,
    weather: 2,
  },
  mapCards: [4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9],
  densityCards: [5, 7],
  regions: {
    centre: { own: terms(0, 3), enemy: terms(0, 3) },
    border: { own: terms(0, 2, true), enemy: terms(0, 3) },
    middle: { own: terms(1, 1), enemy: terms(-1, 4) },
    home: { own: terms(2, 0), enemy: terms(-2, 5) },
  },
  weather: {
    spring: { bad: [4, 5, 6, 7, 8, 9, 10], move: -1, supply: -1 },
    summer: { bad: [1], move: 0, supply: -1 },
    fall: { bad: [1, 2, 3, 4, 5], move: -1, supply: -1 },
    winter: { bad: [1, 2, 3, 4, 5, 6, 7, 8], move: -1, supply: -1 },
  },
  opposition: {
    D8: ['D4', 'D4', 'D6', 'D8', 'D8', 'D8', 'D10'],
    D10: ['D4', 'D6', 'D8', 'D8', 'D10', 'D10', 'D12'],
    D12: ['D6', 'D6', 'D8', 'D8', 'D10', 'D12', 'D12'],
    'D12+1': ['D6', 'D8', 'D8', 'D10', 'D10', 'D12', 'D12'],
  },
  supplyPercent: 5,
  terrainClasses: {
    open: { hill: [5, 9], river: [6, 10], town: [0, 6], woods: [1, 9] },
    moderate: { hill: [3, 7], river: [4, 9], town: [0, 6], woods: [1, 7] },
    dense: { hill: [2, 5], river: [4, 7], town: [0, 6], woods: [0, 5] },
  },
  setUp: {
    battlefields: [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6],
    strengthPercent: [0, 0, 15, 15, 20, 20, 25, 25, 30, 30, 30],
    attackerSquares: [2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5],
    defenderSquares: [5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2],
    earthworks: [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0],
    removals: [2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0],
    definitions: [2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  },
};

const reconstructed = (path: string, note: string): Provenance => ({
  path,
  status: 'reconstructed',
  note,
});

export const CAMPAIGN_PROVENANCE: readonly Provenance[] = [
  reconstructed(
    '/map',
    'The printed map is lost. This one has its 21 areas, and five steps from the centre to each home.',
  ),
  reconstructed(
    '/battlefields',
    'The 54 printed battlefields are lost. These are generated, each fixed by its number.',
  ),
  reconstructed(
    '/campaignTables/setUp',
    'The benefits of §11.61 and their order survive. The roll differences that each spans are a guess.',
  ),
  reconstructed(
    '/campaignTables/opposition/D12+1',
    'Six of the seven dice are printed. A second D8 makes up the number.',
  ),
  reconstructed(
    '/campaignTables/regions/centre',
    'No price is printed for the starting area. Both sides pay as invaders of a border region.',
  ),
];
