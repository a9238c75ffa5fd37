import * as c from '../../../core/codec/index.js';
import { eventVariants } from '../../../core/engine/fields.js';
import { squareCodec as square } from '../../../core/grid.js';
import { player, PLAYERS, TURN_PHASES, unitType } from './names.js';

const ids = c.array(c.text, 1);

/** Each space entered, in order. */
const path = c.array(square, 1);

/** §8 The total of a side's dice, that of its fighting values, and the final score. */
const tally = c.object({ dice: c.integer(), fightingValue: c.integer(), score: c.integer() });

export const eventCodec = c.variants('type', {
  ...eventVariants,
  deployed: { player, unit: c.text, unitType, at: square },
  'phase-began': { player, turn: c.integer(1), phase: c.oneOf('phase', TURN_PHASES) },
  moved: { player, unit: c.text, from: square, path },
  herded: { animal: c.text, herders: ids, from: square, path },
  /** §7 An animal has reached Castle Grimmigen. */
  taken: { animal: c.text },
  wandered: { animal: c.text, from: square, path },
  'field-burned': { at: square },
  'village-sacked': { at: square },
  fought: { at: square, attacker: player, tallies: c.each(PLAYERS, tally), loser: player },
  fired: { player, unit: c.text, target: square, hit: c.boolean },
  /** `player` is the dead man's own side. */
  eliminated: {
    player,
    unit: c.text,
    at: square,
    cause: c.oneOf('cause', ['fight', 'arrow', 'no-retreat']),
  },
  retreated: { player, units: ids, from: square, to: square },
});

/** Something that happened in a game of Border Raiders. All of it is public. */
export type BorderRaidersEvent = c.TypeOf<typeof eventCodec>;
