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
  /** A man has been put on the board. */
  deployed: { player, unit: c.text, unitType, at: square },
  /** A phase has begun. */
  'phase-began': { player, turn: c.integer(1), phase: c.oneOf('phase', TURN_PHASES) },
  /** A man has moved. */
  moved: { player, unit: c.text, from: square, path },
  /** An animal has been driven by its herders. */
  herded: { animal: c.text, herders: ids, from: square, path },
  /** §7 An animal has reached Castle Grimmigen. */
  taken: { animal: c.text },
  /** An animal has wandered. */
  wandered: { animal: c.text, from: square, path },
  /** A field has been burned. */
  'field-burned': { at: square },
  /** A village has been sacked. */
  'village-sacked': { at: square },
  /** The men in one space have fought. */
  fought: { at: square, attacker: player, tallies: c.each(PLAYERS, tally), loser: player },
  /** An archer has shot at a space. */
  fired: { player, unit: c.text, target: square, hit: c.boolean },
  /** A man has been killed. `player` is the dead man's own side. */
  eliminated: {
    player,
    unit: c.text,
    at: square,
    cause: c.oneOf('cause', ['fight', 'arrow', 'no-retreat']),
  },
  /** Beaten men have retreated. */
  retreated: { player, units: ids, from: square, to: square },
});

/** Something that happened in a game of Border Raiders. All of it is public. */
export type BorderRaidersEvent = c.TypeOf<typeof eventCodec>;
