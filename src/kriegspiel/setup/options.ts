import * as c from '../../core/codec/index.js';
import { LIMITS } from '../../core/limits.js';
import { attackFields } from '../model/actions.js';
import {
  designation,
  ids,
  label,
  labels,
  phase,
  player,
  unitType,
  weapon,
  weather,
} from '../model/names.js';
import { dealCodec, pool, STOCKS, strikeCodec, unitFields } from '../model/pieces.js';
import {
  chitFields,
  combatCodec,
  figuresCodec,
  forcesCodec,
  joinCodec,
  mapsCodec,
  orderOfBattleCodec,
  type CombatRules,
  type Figures,
  type Forces,
  type Join,
  type KriegspielRules,
  type OrderOfBattle,
} from '../model/tables.js';
import { catalogue, type OptionalRules } from '../optional/catalogue.js';

const pieceFields = {
  /** An id from the order of battle, or any other together with `player` and `type`. */
  id: c.text,
  /** Its faction. */
  player: c.optional(player),
  /** Its type, from Table 2. */
  type: c.optional(unitType),
  /** Its hex. A unit without one is off the map, in `pool`: the reserve by default. */
  at: c.optional(label),
  /** Where it is if it is off the map. */
  pool: c.optional(pool),
  /** Its corps, such as `II`. */
  corps: c.optional(designation),
  /** Its combat factor. The factors are the faction's usual ones for the type by default. */
  cf: c.optional(chitFields.cf),
  /** Its movement factor. */
  mf: c.optional(chitFields.mf),
  /** §13.1 Field artillery's second combat factor. */
  closeCf: chitFields.closeCf,
  /** §13.1 Field artillery's range. */
  range: chitFields.range,
  /** §23 Whether it is on its half-strength side. */
  reduced: c.optional(c.boolean),
  /** §18 Whether it is a fortified position, or dug in. */
  fortified: c.optional(c.boolean),
  /** §20 For how many turns in a row it has been without a supply line. */
  turnsCutOff: c.optional(c.integer()),
  /** The beach that it has invaded this turn, on which it is or off which it lies at sea. */
  beach: c.optional(unitFields.beach),
  /** What it has done in this half of the turn, as a view has it. */
  activity: c.optional(unitFields.activity),
  /** §9.1 Whether it has yet to take part in a battle that it owes this phase. */
  engaged: c.optional(c.boolean),
  /** §5 Whether it has left the hex in which it ended its own half of the turn. */
  displaced: c.optional(c.boolean),
  /** §26.4 Whether it began the movement phase too far from its corps. */
  outOfCommand: c.optional(c.boolean),
  /** What keeps it from a full advance in this half of the turn, as a view has it. */
  curb: unitFields.curb,
};

/** A ground unit of a position. */
export interface Piece extends c.Shape<typeof pieceFields> {}

const pieceCodec: c.Codec<Piece> = c.object(pieceFields);

/** The three marks are for the attacker's logistic units, as a view has them. */
const logisticPieceCodec = c.object({
  id: c.optional(c.text),
  player,
  at: label,
  hasMoved: c.optional(c.boolean),
  isUsed: c.optional(c.boolean),
  isConverted: c.optional(c.boolean),
});

const positionFields = {
  /** The ground units, on the map and off it. */
  units: c.array(pieceCodec, 0, LIMITS.units),
  /** By default the faction whose units have an `activity`, or else red. */
  toMove: c.optional(player),
  /** Who went first in this turn. `toMove` by default, or the faction that `fixed-order` names. */
  first: c.optional(player),
  /**
   * A phase of a turn: movement by default, or combat if a unit is `engaged`. It starts from its
   * beginning, unless units have moved or fought in it.
   */
  phase: c.optional(phase),
  /** 1 by default. */
  turn: c.optional(c.integer(1)),
  /** §14 Clear by default. */
  weather: c.optional(weather),
  /** §20.2 The logistic units on the map. */
  logistics: c.optional(c.array(logisticPieceCodec, 0, LIMITS.units)),
  /** Changes to what each faction starts with, such as `replacementFactors`. */
  stocks: c.optional(c.record(player, c.record(c.oneOf('stock', STOCKS), c.integer()))),
  /** Hexes that a faction controls beside its own nation, its captures and its units' hexes. */
  control: c.optional(c.record(player, labels)),
  /** The hexes of the cities and launch sites that the enemy of their nation has captured. */
  captured: c.optional(labels),
  /** Where each faction's camp for prisoners is, if not where its half-map has it. */
  camps: c.optional(c.record(player, label)),
  /** The turn in which each faction last built each nuclear weapon. */
  builtOn: c.optional(c.record(player, c.record(weapon, c.integer(1)))),
  /** The nuclear strike markers on the map. */
  strikes: c.optional(c.array(strikeCodec)),
  /** How many nuclear weapons both factions have used. */
  weaponsUsed: c.optional(c.integer()),
  /** The peace deals in force, as a view has them. */
  deals: c.optional(c.array(dealCodec)),
  /** The attacker's units that have moved in this half of the turn. */
  moved: c.optional(ids),
  /** The attacker's paratroopers that have been dropped where they are. */
  dropped: c.optional(ids),
  /** The attacker's units that may neither move nor advance, as after converting a logistic unit. */
  halted: c.optional(ids),
  /** The attacker's units that have attacked or fired, or may do nothing more. */
  spent: c.optional(ids),
  /** The defender's units that have been attacked in this phase. */
  defended: c.optional(ids),
  /** A battle that has just been declared. */
  battle: c.optional(c.object(attackFields)),
};

/** A game in progress, with any forces. */
export interface Position extends c.Shape<typeof positionFields> {}

const positionCodec: c.Codec<Position> = c.object(positionFields);

const optionFields = {
  /** The optional rules in force, by id: `true`, or the parameters to change. */
  optionalRules: c.optional<OptionalRules>(catalogue.codec),
  /** The game is drawn after this many turns, each with a half for both factions. 60 by default. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  /** Starts from a position, skipping §2. */
  position: c.optional(positionCodec),
  /** The edge of each half-map that meets the other. Both are `'east'` by default. */
  join: c.optional(c.patch<Join>(joinCodec)),
  /** Each half-map: whole, with its `columns`, `rows` and `cities`, or as changes to the printed one. */
  maps: c.optional(c.patch<KriegspielRules['maps']>(mapsCodec)),
  /** Changes to the units' chits. */
  orderOfBattle: c.optional(c.patch<OrderOfBattle>(orderOfBattleCodec)),
  /** Changes to the corps that each faction has, and to how many units it starts with. */
  forces: c.optional(c.patch<Forces>(forcesCodec)),
  /** Changes to Table 4, and to the advances and retreats of the tactics. */
  combat: c.optional(c.patch<CombatRules>(combatCodec)),
  /** Changes to the other figures of the basic game. */
  figures: c.optional(c.patch<Figures>(figuresCodec)),
};

/** What the factions agree on before a game. `{}` is Game I. */
export interface KriegspielOptions extends c.Shape<typeof optionFields> {}

export const optionsCodec: c.Codec<KriegspielOptions> = c.object(optionFields);
