import type { Charts } from '../model/rules.js';

const standard = (leadership: number, lull: number) => ({
  'army-morale': 3,
  'artillery-fire': 3,
  'infantry-fire': 3,
  leadership,
  lull,
  melee: 3,
  move: 3,
  'move-one-command': 1,
  'tactical-advantage': 2,
});

/** §2 In a chart for a D20, each result has the highest face that gives it. */
export const CHARTS: Charts = {
  defenseDice: { rabble: 'D4', raw: 'D4', regular: 'D6', crack: 'D8', elite: 'D10' },
  leadership: {
    abysmal: { D8: 16, D10: 20 },
    poor: { D8: 14, D10: 19, D12: 20 },
    average: { D8: 5, D10: 17, D12: 19, 'D12+1': 20 },
    skilled: { D8: 3, D10: 10, D12: 18, 'D12+1': 20 },
    exceptional: { D10: 9, D12: 17, 'D12+1': 20 },
  },
  deckGrades: {
    D8: { inferior: 10, average: 20 },
    D10: { inferior: 5, average: 15, superior: 20 },
    D12: { average: 10, superior: 20 },
    'D12+1': { average: 5, superior: 20 },
  },
  decks: { inferior: standard(2, 3), average: standard(3, 2), superior: standard(4, 1) },
  moralePercent: [75, 80, 85, 90, 95, 100, 100, 105, 110, 115, 120, 125],
};
