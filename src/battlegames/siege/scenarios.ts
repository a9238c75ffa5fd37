import type { Scenario } from '../../core/ruleset.js';
import type { Siege } from './model/game.js';
import type { SiegeOptions } from './setup/options.js';

/** The game of the book, under each reading of §6. */
export const scenarios: Readonly<Record<Siege['scenario'], Scenario<SiegeOptions>>> = {
  standard: {
    description: "D'Assault has 40 days to take de Fender's castle.",
    options: {},
  },
  'open-walls': {
    description: 'The same siege, but men climb from a manned engine onto any undefended wall.',
    options: { undefendedWalls: 'climb' },
  },
};
