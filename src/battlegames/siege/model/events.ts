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
  'phase-began': { turn: c.integer(1), player, phase: c.oneOf('phase', TURN_PHASES) },
  deployed: arrival,
  entered: arrival,
  moved: step,
  /** §6 The engine gets its matchstick. */
  'engine-manned': { engine: c.text },
  /** §6 `needs` is the least face that succeeds. */
  assaulted: { engine: c.text, ...thrown },
  'gate-broken': { squares: c.array(square, 1) },
  /** §6 A defender stands on a stormed square again, and closes it. */
  'wall-retaken': { at: square },
  /** §7, §8 `weapon` is `null` in a hand-to-hand fight. */
  attacked: { unit, player, defender: unit, weapon: c.nullable(weapon), ...thrown },
  retreated: step,
  eliminated: { unit, player, at: square },
  /** §3 `unit` is de Fender. */
  seized: { unit, at: square },
  'weapon-placed': { weapon, at: square },
  /** §5 The siege timer goes down. */
  'day-ended': { daysLeft: c.integer() },
});

/** Something that happened in Siege! Every event is public. */
export type SiegeEvent = c.TypeOf<typeof eventCodec>;
