import * as c from '../../core/codec/index.js';
import { LIMITS } from '../../core/limits.js';
import {
  arm,
  castings,
  grade,
  ids,
  MOST_SECTORS,
  phase,
  player,
  sector,
  station,
} from '../model/names.js';
import { zoneKindFields, type ZoneTables } from '../model/tables.js';
import { catalogue } from '../optional.js';

const zoneCodec = c.object({
  id: c.text,
  ...zoneKindFields,
  /** The zones that it touches. This needs to be given for one of each pair only. */
  adjoins: c.optional(ids),
  /** Where its roads lead: to zones that it adjoins, or `outside`. By default it has none. */
  roads: c.optional(ids),
  /** The sides that can reach it from outside, by default both. */
  approach: c.optional(c.array(player, 0, 2)),
  /** Whether the attacker must take it, as by default. */
  objective: c.optional(c.boolean),
  /** By default the defender. */
  holder: c.optional(player),
  /** Who controls each sector, while both sides are in it. By default a side that is alone there, or the holder. */
  control: c.optional(c.array(player, 1, MOST_SECTORS)),
});

/** One zone of a game. */
export type ZoneOptions = c.TypeOf<typeof zoneCodec>;

const unitCodec = c.object({
  id: c.text,
  player,
  /** By default `infantry`. */
  arm: c.optional(arm),
  /** By default `trained`. */
  grade: c.optional(grade),
  castings,
  /** Its castings before any losses. */
  fullCastings: c.optional(castings),
  /** A battery's firing sections, by default 1. */
  sections: c.optional(c.integer(1, 20)),
  /** Without a zone it is outside. In one, it is by default in garrison if it can be. */
  zone: c.optional(c.text),
  as: c.optional(station),
  /** Its combat sector, while both sides are in its zone. */
  sector: c.optional(sector),
  /** The first turn on which it may leave its zone, or do anything outside. */
  readyOn: c.optional(c.integer(1)),
  /** The zone that it has declared a charge on. */
  charging: c.optional(c.text),
});

/** One unit of a game. */
export type UnitOptions = c.TypeOf<typeof unitCodec>;

export const optionsCodec = c.object({
  zones: c.array(zoneCodec, 1, 200),
  units: c.array(unitCodec, 1, LIMITS.units),
  /** Where in a turn the game begins. */
  position: c.optional(
    c.object({
      turn: c.optional(c.integer(1)),
      phase: c.optional(phase),
      toMove: c.optional(player),
    }),
  ),
  /** The defender wins by holding out for so many turns, by default 8. */
  holdFor: c.optional(c.integer(1)),
  /** The game is drawn after this turn, if that comes sooner. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  tables: c.optional(c.patch<ZoneTables>()),
  optionalRules: c.optional(catalogue.codec),
});

/** How a game of Objective Zones is set up. */
export type ObjectiveZonesOptions = c.TypeOf<typeof optionsCodec>;
