import * as c from '../../core/codec/index.js';
import { LIMITS } from '../../core/limits.js';
import {
  designation,
  label,
  labels,
  player,
  TURN_PHASES,
  unitType,
  weather,
} from '../model/names.js';
import { pool, STOCKS } from '../model/pieces.js';
import {
  chitFields,
  type Figures,
  type CombatRules,
  type Forces,
  type Join,
  type KriegspielRules,
  type OrderOfBattle,
} from '../model/tables.js';
import { catalogue } from '../optional/catalogue.js';

const pieceCodec = c.object({
  /** An id from the order of battle, or any other together with `player` and `type`. */
  id: c.text,
  player: c.optional(player),
  type: c.optional(unitType),
  /** Its hex. A unit without one is off the map, in `pool`: the reserve by default. */
  at: c.optional(label),
  pool: c.optional(pool),
  corps: c.optional(designation),
  /** The factors are the faction's usual ones for the type by default. */
  cf: c.optional(chitFields.cf),
  mf: c.optional(chitFields.mf),
  closeCf: chitFields.closeCf,
  range: chitFields.range,
  reduced: c.optional(c.boolean),
  fortified: c.optional(c.boolean),
  turnsCutOff: c.optional(c.integer()),
});

export type Piece = c.TypeOf<typeof pieceCodec>;

const positionCodec = c.object({
  units: c.array(pieceCodec, 0, LIMITS.units),
  /** Red by default. */
  toMove: c.optional(player),
  /** Who went first in this turn. `toMove` by default. */
  first: c.optional(player),
  /** The phase that is about to begin. Movement by default. */
  phase: c.optional(c.oneOf('phase', TURN_PHASES)),
  turn: c.optional(c.integer(1)),
  weather: c.optional(weather),
  logistics: c.optional(c.array(c.object({ player, at: label }), 0, LIMITS.units)),
  /** Changes to what each faction starts with, such as `replacementFactors`. */
  stocks: c.optional(c.record(player, c.record(c.oneOf('stock', STOCKS), c.integer()))),
  /** Hexes that a faction controls beside its own nation and those where it has units. */
  control: c.optional(c.record(player, labels)),
  /** City hexes that the enemy of their nation has captured. */
  captured: c.optional(labels),
});

/** A game in progress, with any forces. */
export type Position = c.TypeOf<typeof positionCodec>;

export const optionsCodec = c.object({
  optionalRules: c.optional(catalogue.codec),
  /** The game is drawn after this many turns, each with a half for both factions. 60 by default. */
  turnLimit: c.optional(c.integer(1)),
  /** Starts from a position, skipping §2. */
  position: c.optional(positionCodec),
  /** The edge of each half-map that meets the other. Both are `'east'` by default. */
  join: c.optional(c.patch<Join>()),
  /** Changes to the half-maps. */
  maps: c.optional(c.patch<KriegspielRules['maps']>()),
  /** Changes to the units' chits. */
  orderOfBattle: c.optional(c.patch<OrderOfBattle>()),
  /** Changes to the corps that each faction has, and to how many units it starts with. */
  forces: c.optional(c.patch<Forces>()),
  /** Changes to Table 4, and to the advances and retreats of the tactics. */
  combat: c.optional(c.patch<CombatRules>()),
  /** Changes to the other figures of the basic game. */
  figures: c.optional(c.patch<Figures>()),
});

/** What the factions agree on before a game. `{}` is Game I. */
export type KriegspielOptions = c.TypeOf<typeof optionsCodec>;
