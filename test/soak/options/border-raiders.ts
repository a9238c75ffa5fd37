import fc from 'fast-check';
import { borderRaiders } from '../../../src/battlegames/index.js';
import { positions } from '../../battlegames/borderraiders/arbitraries.js';
import { BOARD } from '../../battlegames/borderraiders/positions.js';
import { liveOptions } from '../../battlegames/live-options.js';
import { between, someOf, together } from '../patches.js';
import { variedScenarios } from '../scenarios.js';

const armyOf = (mostOfAType) => {
  const troop = someOf({
    count: between(0, mostOfAType),
    fightingValue: between(1, 10),
    moves: between(0, 6),
  });
  return someOf({ leader: troop, knights: troop, 'men-at-arms': troop, archers: troop });
};

const houseRules = someOf({
  turnLimit: between(1, 40),
  armies: someOf({ karl: armyOf(6), conrad: armyOf(1) }),
  figures: someOf({
    townGarrison: between(5, 9),
    stackLimit: between(4, 8),
    menToBurn: between(1, 3),
    menToSack: between(1, 4),
    herdingMoves: between(1, 5),
    wanderingMoves: between(0, 4),
    divisor: between(1, 8),
    retreatSpaces: between(1, 4),
    arrowKillsOn: between(1, 6),
  }),
});

const few = between(0, 1);
const smallRaids = fc.record({
  board: fc.constant(BOARD),
  goal: fc.record({ fields: between(1, 2), villages: few, flocks: few, herds: few }),
});

const tightQuarters = fc.record({
  figures: fc.record({ stackLimit: between(2, 3), menToSack: between(1, 2) }),
});

/** Some of these have no effect together. */
export const anyOptions = fc.oneof(
  variedScenarios(borderRaiders),
  houseRules,
  together(smallRaids, houseRules),
  together(smallRaids, houseRules, tightQuarters),
  together(positions, houseRules),
);

export default anyOptions.map((options) => liveOptions(borderRaiders, options));
