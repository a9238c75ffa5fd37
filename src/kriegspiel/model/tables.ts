import * as c from '../../core/codec/index.js';
import { oddsCodec } from '../../core/combat/odds-columns.js';
import { provenanceCodec } from '../../core/provenance.js';
import { filled, matrixCodec, resultCodes } from '../../core/combat/result-tables.js';
import {
  defence,
  DEFENCES,
  designation,
  edge,
  ids,
  label,
  labels,
  offence,
  player,
  PLAYERS,
  TERRAINS,
  unitType,
  WEATHERS,
} from './names.js';

const columnName = c.formatted(
  'one to three letters',
  (text) => (/^[A-Z]{1,3}$/i.test(text.trim()) ? text.trim().toUpperCase() : null),
  { pattern: '^[A-Z]{1,3}$' },
);

const chains = c.array(c.array(label, 2));

const halfMapFields = {
  /** From west to east: an odd number, of which the first and the last are half-hexes. */
  columns: c.array(columnName, 3, 141),
  /** The number of hexes in the first column. */
  rows: c.integer(3, 140),
  /** The hexes of each city. The first is the capital. */
  cities: c.array(c.array(label, 1), 1),
  /** The hexes that are neither clear nor city. */
  terrain: c.record(c.oneOf('terrain', ['beach', 'woods', 'mountain', 'river', 'sea']), labels),
  /** Each road is a chain of neighbouring hexes. */
  roads: chains,
  /** Each river is a chain of neighbouring hexes. It may run through a city, or into the sea. */
  rivers: chains,
  /** §14 The hexes within the freeze border. */
  freezeArea: labels,
  installations: c.object({
    /** §20 City hexes with a supply centre. */
    supply: labels,
    /** §20.1 Further centres, marked *, that count under Supply cities only. */
    supplyCitiesOnly: labels,
    /** §21 The camp for prisoners. */
    camp: c.optional(label),
    /** §19 The launch site for rockets. */
    rocket: c.optional(label),
    /** §19 The launch site for ICBMs. */
    icbm: c.optional(label),
  }),
};

/** §1.1 One nation's half of the map. */
export interface HalfMap extends c.Shape<typeof halfMapFields> {}

/** A half-map as the option `maps` takes it whole. It has none of what it leaves out. */
export interface WholeHalfMap
  extends
    Pick<HalfMap, 'columns' | 'rows' | 'cities'>,
    Partial<Pick<HalfMap, 'terrain' | 'roads' | 'rivers' | 'freezeArea'>> {
  readonly installations?: Partial<HalfMap['installations']>;
}

const halfMapCodec: c.Codec<HalfMap> = c.object(halfMapFields);

export const mapsCodec = c.each(PLAYERS, halfMapCodec);

export const joinCodec = c.each(PLAYERS, edge);

/** §2 The edge of each half-map that meets the other. */
export type Join = c.TypeOf<typeof joinCodec>;

const factor = c.integer(1, 1000);

export const chitFields = {
  player,
  corps: designation,
  type: unitType,
  /** The combat factor. For field artillery it is the first, for remote fire. */
  cf: factor,
  /** The movement factor. */
  mf: c.integer(0, 100),
  /** §13.1 Field artillery's second combat factor. */
  closeCf: c.optional(factor),
  /** §13.1 Field artillery's range. */
  range: c.optional(c.integer(1, 1000)),
};

export const orderOfBattleCodec = c.record(designation, c.object(chitFields));

/** §A Every unit, by its id. */
export type OrderOfBattle = c.TypeOf<typeof orderOfBattleCodec>;

export const forcesCodec = c.each(
  PLAYERS,
  c.object({
    corps: c.array(designation),
    /** How many of their units the faction chooses to start with. */
    starting: c.integer(),
  }),
);

/** §2 The corps that each faction has. */
export type Forces = c.TypeOf<typeof forcesCodec>;

const result = resultCodes(
  'a result such as "A4/DE", "AS/DR2", "EX" or "-"',
  /^([AD](E|S|[1-9]\d{0,2}|[AR][1-6])|EX)$/,
);

export const combatTableCodec = filled(c.record(oddsCodec, matrixCodec(offence, DEFENCES, result)));

/** Tables 4 and 11: a result for each odds column, offensive tactic and defensive tactic. */
export type CombatTable = c.TypeOf<typeof combatTableCodec>;

const combatFields = {
  table: combatTableCodec,
  /** §9.4 How far each tactic lets the attackers advance. */
  advance: c.record(offence, c.integer(0, 6)),
  /** §9.4 How far each tactic lets the attacker retreat the defenders. */
  retreat: c.record(defence, c.integer(0, 6)),
};

/** §9.3 and §9.4 */
export interface CombatRules extends c.Shape<typeof combatFields> {}

export const combatCodec: c.Codec<CombatRules> = c.object(combatFields);

const terrain = c.oneOf('terrain', TERRAINS);

const figuresFields = {
  /** §3 A faction with fewer CF than this on the map, and fewer than its enemy, loses. */
  defeatBelow: c.each(PLAYERS, c.integer()),
  /** §31 Factions that cannot win by taking all of the enemy's cities. */
  noConquest: c.optional(c.array(player, 0, 2)),
  /** §7.1 */
  reinforcements: c.object({ fromTurn: c.integer(1), perTurn: c.integer(0, 1000) }),
  /** §8.1.3 The types that may not enter a terrain. No ground unit walks on the sea. */
  prohibited: c.record(terrain, c.array(unitType)),
  /** §8.1.5 The types that may invade. */
  invaders: c.array(unitType),
  /** §8.1.6 The types that may drop. */
  paratroopers: c.array(unitType),
};

/** The other figures of the basic game. */
export interface Figures extends c.Shape<typeof figuresFields> {}

export const figuresCodec: c.Codec<Figures> = c.object(figuresFields);

const sixths = c.integer(1, 600);

export const terrainEffectsCodec = c.object({
  /** What it costs to enter a hex, in sixths of a movement factor. */
  sixths: c.each([...TERRAINS, 'road', 'alongRiver'], sixths),
  /** What a defender's CF is multiplied by. */
  defence: c.each(TERRAINS, c.integer(1, 100)),
});

export const climateCodec = c.each(
  WEATHERS,
  c.object({
    /** The movement factors that every unit loses. */
    slows: c.integer(0, 100),
    /** `closed` mountains cannot be entered, and `sealed` ones cannot be left or supplied through. */
    mountains: c.oneOf('state of the mountains', ['open', 'closed', 'sealed']),
    /** What a step along a road costs, in sixths of an MF, if the weather changes that. */
    road: c.optional(sixths),
    /** Whether waters freeze, and neither invasions nor air missions are possible. */
    isWinter: c.boolean,
  }),
);

const rulesFields = {
  maps: mapsCodec,
  figures: figuresCodec,
  combat: combatCodec,
  /** `null` where every hex costs 1 and none helps a defender. */
  terrainEffects: c.nullable(terrainEffectsCodec),
  climate: c.nullable(climateCodec),
  stackingLimit: c.integer(1, 3),
  /** §23 Whether units have a half-strength side. */
  hasSteps: c.boolean,
  /** §13.1 Whether field artillery has its two combat factors. */
  hasArtillery: c.boolean,
  /** §18 What a fortified unit is. */
  fortification: c.nullable(c.oneOf('fortification', ['position', 'dug-in'])),
  /** §2 The units that a faction must deploy, and those of which it picks some. */
  starting: c.each(PLAYERS, c.object({ required: ids, choice: ids, picks: c.integer() })),
  /** How many ground units each faction has, on the map and off it. */
  strength: c.each(PLAYERS, c.integer()),
  optionalRules: c.record(c.text, c.jsonObject),
  turnLimit: c.integer(1),
  provenance: provenanceCodec,
};

/** All that was agreed before the game, with every default filled in. */
export interface KriegspielRules extends c.Shape<typeof rulesFields> {}

export const rulesCodec: c.Codec<KriegspielRules> = c.object(rulesFields);
