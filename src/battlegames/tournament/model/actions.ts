import * as c from '../../../core/codec/index.js';
import { HEADINGS, squareCodec } from '../../../core/grid.js';
import { marker, player } from './names.js';

export const actionCodec = c.variants('type', {
  /** §5, §8 Throws a die for each player, to see who begins. */
  roll: { player },
  /** §3, §5 Sends a knight to joust with another. */
  challenge: { player, unit: c.text, opponent: c.text },
  /** §6 Lays a marker face down. The second of the two runs the course. */
  'choose-target': { player, unit: c.text, marker },
  /** §8 Walks, manoeuvres, or charges at nobody. */
  move: { player, unit: c.text, to: squareCodec },
  /** §8 Charges at the knight in the square `target`, and attacks him. */
  charge: { player, unit: c.text, target: squareCodec, heading: c.oneOf('heading', HEADINGS) },
  /** §8 Attacks the knight in the adjoining square `target`. */
  attack: { player, unit: c.text, target: squareCodec },
  /** §8 Ends the player's part of a turn of the melee. */
  'end-phase': { player },
  /** §3 Declines the courtesy joust. */
  pass: { player },
  /** Withdraws the player's knights. It is never listed, and possible at any time. */
  resign: { player },
});

/** Something that a player of Tournament does. */
export type TournamentAction = c.TypeOf<typeof actionCodec>;
