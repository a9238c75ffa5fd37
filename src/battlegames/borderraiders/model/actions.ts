import * as c from '../../../core/codec/index.js';
import { squareCodec as square } from '../../../core/grid.js';
import { HERDERS, player, unitType } from './names.js';

export const actionCodec = c.variants('type', {
  /** §4 Places one of Conrad's men in the town or a castle. */
  deploy: { player, unitType, to: square },
  /** §6 Moves one man. Any who enter a space with enemy men will fight there together. */
  move: { player, unit: c.text, to: square },
  /** §7 Moves an animal and two of Karl's men who stand with it. */
  herd: { player, animal: c.text, herders: c.array(c.text, HERDERS, HERDERS), to: square },
  /** §8 Throws both sides' dice for the fight in the space `target`, the attacker's first. */
  attack: { player, target: square },
  /** §9 Fires a band of archers at the next space. */
  fire: { player, unit: c.text, target: square },
  /** §8, §9 Picks an enemy piece as a casualty. */
  kill: { player, unit: c.text },
  /** §8 Takes the losers of a fight away together. */
  retreat: { player, to: square },
  /** Ends a movement or a combat phase. */
  'end-phase': { player },
  /** Concedes. It is never listed, and possible at any time. */
  resign: { player },
});

/** Something that Karl or Conrad does. */
export type BorderRaidersAction = c.TypeOf<typeof actionCodec>;
