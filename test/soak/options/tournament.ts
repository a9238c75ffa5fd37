import fc from 'fast-check';
import { tournament } from '../../../src/battlegames/index.js';
import { BOARD } from '../../../src/battlegames/tournament/data/board.js';
import { signsOf } from '../../../src/core/drawing.js';
import { jousts, melees } from '../../battlegames/tournament/arbitraries.js';
import { liveOptions } from '../../battlegames/live-options.js';
import { between, someOf, together } from '../patches.js';
import { variedScenarios } from '../scenarios.js';

const needed = between(4, 14);

const houseRules = someOf({
  turnLimit: between(1, 120),
  figures: someOf({
    markers: someOf({ helm: between(0, 6), body: between(0, 6), sweep: between(0, 6) }),
    prowess: someOf({ start: between(0, 6), most: between(6, 10) }),
    needed: someOf({
      joust: needed,
      'rider-on-rider': needed,
      'rider-on-foot': needed,
      'foot-on-rider': between(4, 18),
    }),
    teamBonus: between(0, 6),
    lull: fc.option(between(1, 12)),
    moves: someOf({ mounted: between(0, 4), 'on-foot': between(0, 4) }),
  }),
});

const rows = signsOf(BOARD);
const onItsSide = rows[0].map((_, column) => rows.map((signs) => signs[column]));
const withShortTilt = rows.map((signs) =>
  signs.map((sign, column) => (sign === '=' && column % 9 === 0 ? '.' : sign)),
);
const boards = fc
  .constantFrom(rows, onItsSide, withShortTilt, rows.toSpliced(2, 2))
  .map((signs) => ({ board: signs.map((row) => row.join(' ')) }));

/** Some of these have no effect together. */
export const anyOptions = fc.oneof(
  variedScenarios(tournament),
  together(variedScenarios(tournament), boards, houseRules),
  together(melees, houseRules),
  together(jousts, boards, houseRules),
);

export default anyOptions.map((options) => liveOptions(tournament, options));
