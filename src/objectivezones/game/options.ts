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
import * as pieces from '../model/pieces.js';
import { tablesCodec, zoneKindFields, type ZoneKind, type ZoneTables } from '../model/tables.js';
import { catalogue } from '../optional.js';

const zoneFields = {
  /** Its name, which no unit may have too. */
  id: c.text,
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
};

/** One zone of a game. */
export interface ZoneOptions extends ZoneKind, c.Shape<typeof zoneFields> {}
const zoneCodec: c.Codec<ZoneOptions> = c.object({ ...zoneKindFields, ...zoneFields });

const unitFields = {
  /** Its name, by which actions know it. */
  id: c.text,
  /** The side that it fights for. */
  player,
  /** By default `infantry`. */
  arm: c.optional(arm),
  /** By default `trained`. */
  grade: c.optional(grade),
  /** The figures that it has now. */
  castings,
  /** Its castings before any losses. */
  fullCastings: c.optional(castings),
  /** A battery's firing sections, by default 1. */
  sections: c.optional(c.integer(1, 20)),
  /** Without a zone it is outside. */
  zone: c.optional(c.text),
  /** In a zone, it is by default in garrison if it can be. */
  as: c.optional(station),
  /** Its combat sector, while both sides are in its zone. */
  sector: c.optional(sector),
  /** The first turn on which it may leave its zone, or do anything outside. */
  readyOn: c.optional(c.integer(1)),
  /** The zone that it has declared a charge on. */
  charging: c.optional(c.text),
};

/** One unit of a game. */
export interface UnitOptions extends c.Shape<typeof unitFields> {}
const unitCodec: c.Codec<UnitOptions> = c.object(unitFields);

const optionFields = {
  /** The zones, of which at least one is an objective. */
  zones: c.array(zoneCodec, 1, 200),
  /** The troops of both sides. */
  units: c.array(unitCodec, 1, LIMITS.units),
  /** Where in a turn the game begins, and how things stand then. */
  position: c.optional(
    c.object({
      turn: c.optional(c.integer(1)),
      phase: c.optional(phase),
      toMove: c.optional(player),
      /** The `units` of a view, which take the place of the opening ones. */
      units: c.optional(c.array(pieces.unitCodec, 1, LIMITS.units)),
      /** The `zones` of a view, which say who holds each. */
      zones: c.optional(c.array(pieces.zoneCodec, 0, 200)),
    }),
  ),
  /** The defender wins by holding out for so many turns, by default 8. */
  holdFor: c.optional(c.integer(1)),
  /** The game is drawn after this turn, if that comes sooner. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  /** Laid over the figures of the rules. */
  tables: c.optional(c.patch<ZoneTables>(tablesCodec)),
  /** The optional rules that are on, by id. */
  optionalRules: c.optional(catalogue.codec),
};

/** How a game of Objective Zones is set up. */
export interface ObjectiveZonesOptions extends c.Shape<typeof optionFields> {}
export const optionsCodec: c.Codec<ObjectiveZonesOptions> = c.object(optionFields);
