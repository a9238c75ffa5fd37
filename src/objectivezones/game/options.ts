import * as c from '../../core/codec/index.js';
import type { Patch } from '../../core/codec/patch.js';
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
  type Arm,
  type Grade,
  type Phase,
  type Player,
  type ZoneClass,
} from '../model/names.js';
import { zoneKindFields, type ZoneTables } from '../model/tables.js';
import { catalogue } from '../optional.js';

/** One zone of a game. */
export interface ZoneOptions {
  /** Its name, which no unit may have too. */
  readonly id: string;
  /** `A` to `F`, `stockade` or `fort`. */
  readonly class: ZoneClass;
  /** For class E (2 for a village and 3 for a town), a stockade (1 to 5) and a fort (6 to 12). */
  readonly capacity?: number;
  /** The zones that it touches. This needs to be given for one of each pair only. */
  readonly adjoins?: readonly string[];
  /** Where its roads lead: to zones that it adjoins, or `outside`. By default it has none. */
  readonly roads?: readonly string[];
  /** The sides that can reach it from outside, by default both. */
  readonly approach?: readonly Player[];
  /** Whether the attacker must take it, as by default. */
  readonly objective?: boolean;
  /** By default the defender. */
  readonly holder?: Player;
  /** Who controls each sector, while both sides are in it. By default a side that is alone there, or the holder. */
  readonly control?: readonly Player[];
}

/** One unit of a game. */
export interface UnitOptions {
  /** Its name, by which actions know it. */
  readonly id: string;
  /** The side that it fights for. */
  readonly player: Player;
  /** By default `infantry`. */
  readonly arm?: Arm;
  /** By default `trained`. */
  readonly grade?: Grade;
  /** The figures that it has now. */
  readonly castings: number;
  /** Its castings before any losses. */
  readonly fullCastings?: number;
  /** A battery's firing sections, by default 1. */
  readonly sections?: number;
  /** Without a zone it is outside. */
  readonly zone?: string;
  /** In a zone, it is by default in garrison if it can be. */
  readonly as?: 'garrison' | 'in-transit';
  /** Its combat sector, while both sides are in its zone. */
  readonly sector?: number;
  /** The first turn on which it may leave its zone, or do anything outside. */
  readonly readyOn?: number;
  /** The zone that it has declared a charge on. */
  readonly charging?: string;
}

/** How a game of Objective Zones is set up. */
export interface ObjectiveZonesOptions {
  /** The zones, of which at least one is an objective. */
  readonly zones: readonly ZoneOptions[];
  /** The troops of both sides. */
  readonly units: readonly UnitOptions[];
  /** Where in a turn the game begins. */
  readonly position?: { readonly turn?: number; readonly phase?: Phase; readonly toMove?: Player };
  /** The defender wins by holding out for so many turns, by default 8. */
  readonly holdFor?: number;
  /** The game is drawn after this turn, if that comes sooner. */
  readonly turnLimit?: number;
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  readonly allowUnused?: boolean;
  /** Changes to the figures of the rules, as a JSON Merge Patch. */
  readonly tables?: Patch<ZoneTables>;
  /** The optional rules that are on, by id. */
  readonly optionalRules?: c.TypeOf<typeof catalogue.codec>;
}

const zoneCodec = c.object({
  id: c.text,
  ...zoneKindFields,
  adjoins: c.optional(ids),
  roads: c.optional(ids),
  approach: c.optional(c.array(player, 0, 2)),
  objective: c.optional(c.boolean),
  holder: c.optional(player),
  control: c.optional(c.array(player, 1, MOST_SECTORS)),
});

const unitCodec = c.object({
  id: c.text,
  player,
  arm: c.optional(arm),
  grade: c.optional(grade),
  castings,
  fullCastings: c.optional(castings),
  sections: c.optional(c.integer(1, 20)),
  zone: c.optional(c.text),
  as: c.optional(station),
  sector: c.optional(sector),
  readyOn: c.optional(c.integer(1)),
  charging: c.optional(c.text),
});

export const optionsCodec: c.Codec<ObjectiveZonesOptions> = c.object({
  zones: c.array(zoneCodec, 1, 200),
  units: c.array(unitCodec, 1, LIMITS.units),
  position: c.optional(
    c.object({
      turn: c.optional(c.integer(1)),
      phase: c.optional(phase),
      toMove: c.optional(player),
    }),
  ),
  holdFor: c.optional(c.integer(1)),
  turnLimit: c.optional(c.integer(1)),
  allowUnused: c.optional(c.boolean),
  tables: c.optional(c.patch<ZoneTables>()),
  optionalRules: c.optional(catalogue.codec),
});
