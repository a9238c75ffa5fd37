import fc from 'fast-check';
import { siege } from '../../../src/battlegames/index.js';
import { positions } from '../../battlegames/siege/arbitraries.js';
import { liveOptions } from '../../battlegames/live-options.js';
import { between, someOf, together } from '../patches.js';
import { variedScenarios } from '../scenarios.js';

const readings = someOf({
  undefendedWalls: fc.constantFrom('assault', 'climb'),
  weaponAttacks: fc.constantFrom('assault', 'fight'),
  fightThroughGates: fc.boolean(),
});

const figures = someOf({
  days: between(1, 60),
  weapons: someOf({ 'greek-fire': between(0, 4), 'boiling-oil': between(0, 4) }),
  catapultBonus: between(0, 3),
  contactBonus: between(0, 4),
  assaultMargin: between(0, 6),
  menThroughGate: between(1, 4),
  weaponValue: between(0, 6),
  winningThrow: between(0, 7),
});

/** Castles so small that random play gets into them, and reaches de Fender. */
const KEEPS = [
  ['~ W3> D W3 ~', 'L W2 o^ W3 ~', 'E W3 W3 W3 ~'],
  ['W1 D D W1 W1', 'W1 o^ o o> W1', 'W1 G1 G1 W1 W2', 'C R E T T', 'E . . C E'],
];

const sieges = fc
  .tuple(
    fc.constantFrom({}, ...KEEPS.map((board) => ({ board }))),
    figures,
    fc.record({ attacker: between(0, 25), defender: between(0, 7) }),
    someOf({ turnLimit: between(1, 60) }),
  )
  .map(([board, numbers, knights, limit]) => ({
    ...board,
    ...limit,
    figures: { ...numbers, knights },
  }));

const assaults = fc.tuple(positions, figures, between(1, 10)).map(([options, numbers, days]) => ({
  ...options,
  figures: { ...numbers, ...options.figures, days: options.position.turn + days },
}));

/** Some of these have no effect together. */
export const anyOptions = fc.oneof(variedScenarios(siege), together(sieges, readings), assaults);

export default anyOptions.map((options) => liveOptions(siege, options));
