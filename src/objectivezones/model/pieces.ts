import * as c from '../../core/codec/index.js';
import { provenanceCodec } from '../../core/provenance.js';
import {
  arm,
  castings,
  grade,
  ids,
  MOST_SECTORS,
  place,
  player,
  sector,
  zoneClass,
} from './names.js';
import { tablesCodec } from './tables.js';

const siteShape = c.object({
  id: c.text,
  class: zoneClass,
  capacity: c.integer(1, MOST_SECTORS),
  /** The zones that it touches. */
  adjoins: ids,
  /** Where its roads lead: zones, or `outside`. */
  roads: ids,
  /** The sides that can reach it, and fire on it, from outside. */
  approach: c.array(player, 0, 2),
  /** Whether the attacker must take it. */
  objective: c.boolean,
});

/** What stays the same about a zone. */
export interface Site extends c.TypeOf<typeof siteShape> {}
export const siteCodec: c.Codec<Site> = siteShape;

const rulesShape = c.object({
  tables: tablesCodec,
  sites: c.array(siteCodec, 1, 200),
  holdFor: c.integer(1),
  turnLimit: c.integer(1),
  optionalRules: c.record(c.text, c.jsonObject),
  provenance: provenanceCodec,
});

/** All that stays the same throughout a game. */
export interface ObjectiveZonesRules extends c.TypeOf<typeof rulesShape> {}
export const rulesCodec: c.Codec<ObjectiveZonesRules> = rulesShape;

const zoneShape = c.object({
  id: c.text,
  holder: player,
  /** Who controls each of its combat sectors. */
  control: c.array(player, 1, MOST_SECTORS),
});

/** Who has a zone now. */
export interface Zone extends c.TypeOf<typeof zoneShape> {}
export const zoneCodec: c.Codec<Zone> = zoneShape;

const unitShape = c.object({
  id: c.text,
  player,
  arm,
  grade,
  castings: c.integer(0, 1000),
  fullCastings: castings,
  /** The firing sections of a battery. Other units have none. */
  sections: c.integer(0, 20),
  place,
  zone: c.nullable(c.text),
  /** Its combat sector, while both sides are in its zone. */
  sector: c.nullable(sector),
  /** The first turn on which it may leave its zone, or do anything outside. */
  readyOn: c.integer(0, Number.MAX_SAFE_INTEGER),
  /** The zone that it has declared a charge on. */
  charging: c.nullable(c.text),
  /** Whether it has been assigned to support an assault this turn. */
  supporting: c.boolean,
});

/** A battalion, a regiment of cavalry or a battery. */
export interface Unit extends c.TypeOf<typeof unitShape> {}
export const unitCodec: c.Codec<Unit> = unitShape;
