import * as c from '../../../core/codec/index.js';
import { squareCodec as square } from '../../../core/grid.js';
import { player, unitType, weapon } from './names.js';

export const actionCodec = c.variants('type', {
  /** §4 Places a defender in the castle. */
  deploy: { player, unitType, to: square },
  /** §5 Brings an attacker on at an entrance, which is his move for the turn. */
  enter: { player, unitType, to: square },
  /** §5 Moves a man one square, or through a broken gate. */
  move: { player, unit: c.text, to: square },
  /** §6 Attacks a square of wall, or a gate, with a siege engine. */
  assault: { player, engine: c.text, target: square },
  /** §7, §8 Attacks the man in `target`: with a weapon piece where one serves, or hand to hand. */
  attack: { player, unit: c.text, target: square },
  /** §6, §8 Chooses where a beaten man goes. */
  retreat: { player, unit: c.text, to: square },
  /** §7 Puts a weapon piece on the walls for good. */
  'place-weapon': { player, weapon, to: square },
  /** Ends a combat, movement or weapons phase. */
  'end-phase': { player },
  /** Concedes. It is never listed, and possible at any time. */
  resign: { player },
});

/** Something that a side does in Siege! */
export type SiegeAction = c.TypeOf<typeof actionCodec>;
