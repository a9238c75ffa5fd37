import * as c from '../../../core/codec/index.js';
import { eventVariants } from '../../../core/engine/fields.js';
import { squareCodec } from '../../../core/grid.js';
import { combat, marker, phase, player, prowess } from './names.js';

const unit = c.text;
const face = c.integer(1, 6);

export const eventCodec = c.variants('type', {
  ...eventVariants,
  /** A phase has begun. Outside the melee, the knights are put back on their horses and in their places. */
  'phase-began': { phase },
  /** Players have thrown a die each. Several `highest` throw again. */
  thrown: { throws: c.array(c.object({ player, face })), highest: c.array(player) },
  /** Two knights have begun a joust. */
  'joust-began': { units: c.array(unit, 2, 2) },
  /** A knight has chosen his target. Which marker it is stays secret until `course-run`. */
  'target-chosen': { player, unit },
  /** Two knights have run a course. Without a `winner`, the two joust again. */
  'course-run': {
    jousters: c.array(
      c.object({ unit, marker, face, squares: c.integer(), at: squareCodec, total: c.integer() }),
      2,
      2,
    ),
    winner: c.nullable(unit),
  },
  /** A knight's prowess has risen. */
  'prowess-raised': { unit, prowess },
  /** A player's turn has begun. */
  'turn-began': { turn: c.integer(1), player },
  /** A knight has moved. `path` has each square entered. */
  moved: { player, unit, from: squareCodec, path: c.array(squareCodec, 1) },
  /** One knight has attacked another. `against` is the total needed, or the defender's own in a fight on foot. */
  attacked: { player, unit, defender: unit, combat, total: c.integer(), against: c.integer() },
  /** After a lull in the melee. The knight with the lower total falls. */
  'bout-fought': { knights: c.array(c.object({ unit, total: c.integer() }), 2, 2) },
  /** A knight has been unhorsed. */
  unhorsed: { unit },
  /** A knight is out of the melee. */
  eliminated: { player, unit },
  /** A player has left the game. */
  resigned: { player },
  /** A knight has been named champion. */
  'champion-named': { unit },
});

/** Something that happened in Tournament. Every event is public. */
export type TournamentEvent = c.TypeOf<typeof eventCodec>;
