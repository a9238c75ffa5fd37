import type { Provenance } from '../../../core/ruleset.js';
import type { Armies, Figures, Goal } from '../model/tables.js';

/** §1 Conrad's rows are lost from his knights' moves on. */
export const ARMIES: Armies = {
  karl: {
    leader: { count: 1, fightingValue: 6, moves: 2 },
    knights: { count: 1, fightingValue: 6, moves: 2 },
    'men-at-arms': { count: 6, fightingValue: 3, moves: 3 },
    archers: { count: 2, fightingValue: 2, moves: 4 },
  },
  conrad: {
    leader: { count: 1, fightingValue: 6, moves: 2 },
    knights: { count: 1, fightingValue: 6, moves: 2 },
    'men-at-arms': { count: 4, fightingValue: 3, moves: 3 },
    archers: { count: 2, fightingValue: 2, moves: 4 },
  },
};

/** §3 */
export const GOAL: Goal = { fields: 5, villages: 3, flocks: 2, herds: 2 };

/** §4 to §9, all as printed. */
export const FIGURES: Figures = {
  townGarrison: 5,
  stackLimit: 4,
  menToBurn: 2,
  menToSack: 4,
  herdingMoves: 2,
  wanderingMoves: 2,
  divisor: 4,
  retreatSpaces: 2,
  arrowKillsOn: 6,
};

export const TURN_LIMIT = 60;

const reconstructed = (path: string, note: string): Provenance => ({
  path,
  status: 'reconstructed',
  note,
});

export const PROVENANCE: readonly Provenance[] = [
  reconstructed('/board', 'The map is lost. This one has every feature that the rules name.'),
  reconstructed('/armies/conrad/knights/moves', "Lost, and taken from Karl's knights."),
  reconstructed('/armies/conrad/men-at-arms', "The values are Karl's; the count is tuned."),
  reconstructed('/armies/conrad/archers', "The values are Karl's; the count is tuned."),
  reconstructed('/turnLimit', 'The book sets no limit. Conrad wins when this one is reached.'),
];
