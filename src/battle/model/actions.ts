import * as c from '../../core/codec/index.js';
import { LIMITS } from '../../core/limits.js';
import { label, name, player, troopType, unitType } from './names.js';

export const actionCodec = c.variants('type', {
  /** §4.2 Adds a unit to an army that is being bought. */
  buy: { player, unitType: troopType },
  /** §4.3 Lays one of the faction's own tiles. */
  'place-tile': { player, tile: name, hexes: c.array(label, 1, 19) },
  /** §4.4 Puts a unit on the board. */
  deploy: { player, unitType, to: label },
  /** §5 Moves a unit. A friend in that hex must move next. */
  move: {
    player,
    unit: c.text,
    to: label,
    /** Each hex entered, ending with `to`, which may be where it began. Without it, the unit takes the best way. */
    path: c.optional(c.array(label, 1, 100)),
  },
  /** §6 Attacks the unit in the hex `target`. */
  attack: { player, attackers: c.array(c.text, 1, LIMITS.units), target: label },
  /** §7 Takes the hex of an eliminated defender. */
  advance: { player, unit: c.text, to: label },
  /** Ends a movement, combat or advance phase, or the buying of an army. */
  'end-phase': { player },
  /** §3.1 Starts the count of turns toward a draw. */
  'call-stalemate': { player },
  /** From the host, and never listed: the player has used so many more seconds. */
  'report-time': { player, seconds: c.number() },
  /** §3.1 Concedes. It is never listed, and possible at any time. */
  resign: { player },
});

/** Something that a faction does. */
export type BattleAction = c.TypeOf<typeof actionCodec>;
