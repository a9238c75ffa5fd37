import type { Scenario } from '../../core/ruleset.js';
import type { Raid } from './model/game.js';
import type { BorderRaidersOptions } from './setup/options.js';

export const scenarios: Readonly<Record<Raid['scenario'], Scenario<BorderRaidersOptions>>> = {
  standard: {
    description: "The book's game: Karl sets out to plunder half of Conrad's lands.",
    options: {},
  },
  foray: {
    description: 'A short raid that is not in the book, for a smaller haul in fewer turns.',
    options: { goal: { fields: 3, villages: 2, flocks: 1, herds: 1 }, turnLimit: 15 },
  },
};
