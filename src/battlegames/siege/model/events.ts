import * as c from '../../../core/codec/index.js';
import { eventVariants } from '../../../core/engine/fields.js';
import { squareCodec as square } from '../../../core/grid.js';
import { player, TURN_PHASES, unitType, weapon } from './names.js';

const unit = c.text;
const arrival = { unit, player, unitType, at: square };
const step = { unit, player, from: square, to: square };
const thrown = { target: square, face: c.integer(1, 6), needs: c.integer(1), won: c.boolean };

export const eventCodec = c.variants('type', {
  ...eventVariants,
  /** A phase has begun. */
  'phase-began': { turn: c.integer(1), player, phase: c.oneOf('phase', TURN_PHASES) },
  /** A man has been put on the board before play. */
  deployed: arrival,
  /** A man has come on to the board from the reserve. */
  entered: arrival,
  /** A man has moved. */
  moved: step,
  /** §6 The engine gets its matchstick. */
  'engine-manned': { engine: c.text },
  /** §6 An engine has made an assault. `needs` is the least face that succeeds. */
  assaulted: { engine: c.text, ...thrown },
  /** A gate has been broken. */
  'gate-broken': { squares: c.array(square, 1) },
  /** §6 A defender stands on a stormed square again, and closes it. */
  'wall-retaken': { at: square },
  /** §7, §8 One man has attacked another. `weapon` is `null` in a hand-to-hand fight. */
  attacked: { unit, player, defender: unit, weapon: c.nullable(weapon), ...thrown },
  /** A beaten man has retreated. */
  retreated: step,
  /** A man has been eliminated. */
  eliminated: { unit, player, at: square },
  /** §3 The lord of the castle has been seized. `unit` is de Fender. */
  seized: { unit, at: square },
  /** A weapon has been put on a square. */
  'weapon-placed': { weapon, at: square },
  /** §5 The siege timer goes down. */
  'day-ended': { daysLeft: c.integer() },
});

/** Something that happened in Siege! Every event is public. */
export type SiegeEvent = c.TypeOf<typeof eventCodec>;
