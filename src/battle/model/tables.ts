import * as c from '../../core/codec/index.js';
import { LIMITS } from '../../core/limits.js';
import { provenanceCodec } from '../../core/provenance.js';
import {
  COUNTERS,
  hexside,
  label,
  name,
  period,
  PLAYERS,
  TERRAINS,
  TILE_TERRAINS,
  troopType,
  type TroopType,
} from './names.js';

const counter = c.oneOf('counter', COUNTERS);
const strengths = c.record(c.oneOf('terrain', TERRAINS), c.integer(0, 1000));
const allowance = c.integer(0, 20);
const count = c.integer(0, LIMITS.units / 2 - 1);

const rowShape = c.object({
  counter,
  /** By the terrain that the unit is in. It may not enter terrain that is left out. */
  strength: strengths,
  /** The † values, used when any opposing unit is of a type in `triggers.opposing`. */
  opposing: c.optional(strengths),
  /** The ‡ values, used in defence when any attacker is of a type in `triggers.attacked`. */
  attacked: c.optional(strengths),
  move: allowance,
  /** The * value: the allowance of a unit that gives up its attack. */
  strategicMove: c.optional(allowance),
  cost: c.integer(),
  /** Says that a type of your own is meant, where its name is nearly that of a built-in one. */
  isNew: c.optional(c.boolean),
});

/** One type of unit on a period card. */
export interface CardRow extends c.TypeOf<typeof rowShape> {}
const rowCodec: c.Codec<CardRow> = rowShape;

/** How many units of each type an army has, beside its headquarters. */
export type Army = { readonly [Type in TroopType]?: number };
const armyCodec: c.Codec<Army> = c.record(troopType, count);

/** The types of unit on a card, each with its figures. */
export type CardRows = { readonly [Type in TroopType]?: CardRow };
const rowsCodec: c.Codec<CardRows> = c.record(troopType, rowCodec);

const cardShape = c.object({
  units: rowsCodec,
  /** The types marked † and ‡, which bring those values of their enemies into play. */
  triggers: c.object({ opposing: c.array(troopType), attacked: c.array(troopType) }),
  /** The first is the default. */
  armies: c.record(name, armyCodec),
  /** How many of each kind of counter a faction can buy. */
  counters: c.record(counter, count),
  /** What a faction has to spend when armies are bought. */
  points: c.integer(),
});

/** §2.3 A period card. */
export interface PeriodCard extends c.TypeOf<typeof cardShape> {}
export const cardCodec: c.Codec<PeriodCard> = cardShape;

const boardShape = c.object({
  columns: c.refine(
    c.integer(3, 99),
    (columns) => (columns % 2 === 1 ? null : 'the number must be odd, so that the halves match.'),
    { not: { multipleOf: 2 } },
  ),
  /** Of the even columns. Odd columns have one fewer. */
  rows: c.integer(4, 99),
  /** How many rows lie behind each faction's set-up line. */
  setupRows: c.integer(1, 49),
  /** Every river hexside, bridged or not. */
  rivers: c.array(hexside),
  bridges: c.array(hexside),
});

/** §2.1 The board, without its tiles. */
export interface BoardTable extends c.TypeOf<typeof boardShape> {}
export const boardCodec: c.Codec<BoardTable> = boardShape;

const hexes = c.array(label);
const terrainFields = { hills: hexes, woods: hexes, town: hexes };

const terrainShape = c.object(terrainFields);

/** The hexes that are not clear. */
export interface TerrainMap extends c.TypeOf<typeof terrainShape> {}
export const terrainCodec: c.Codec<TerrainMap> = terrainShape;

const layoutShape = c.object({ ...terrainFields, headquarters: c.each(PLAYERS, label) });

/** §4.3 A set-up of terrain tiles and headquarters. */
export interface Layout extends c.TypeOf<typeof layoutShape> {}
export const layoutCodec: c.Codec<Layout> = layoutShape;

export const tilesCodec = c.refine(
  c.record(
    name,
    c.object({
      terrain: c.oneOf('terrain', TILE_TERRAINS),
      /** The hexes that it covers in any one position. It may be turned. */
      shape: c.array(label, 1, 19),
    }),
  ),
  (tiles) => (Object.keys(tiles).length <= 6 ? null : 'a faction has at most 6 tiles.'),
);

/** §2 One faction's terrain tiles, by name. */
export type Tiles = c.TypeOf<typeof tilesCodec>;

const penalty = c.nullable(c.integer(0, 1000));

const crossingCodec = c.object({
  /** Whether units may cross where there is no bridge. */
  fordable: c.boolean,
  fordingStops: c.boolean,
  fordingBarsAttack: c.boolean,
  /** What an attacker loses across a bridge; `null` forbids the attack. */
  bridgePenalty: penalty,
  /** What an attacker loses across a river; `null` forbids the attack. */
  riverPenalty: penalty,
});

const rulesShape = c.object({
  period,
  card: cardCodec,
  board: boardCodec,
  tiles: tilesCodec,
  /** §5.2 and §6 What rivers do, under the optional rules in force. */
  crossing: crossingCodec,
  /** The armies that both factions know of; `null` if they are bought or come from a position. */
  armies: c.nullable(c.each(PLAYERS, armyCodec)),
  optionalRules: c.record(c.text, c.jsonObject),
  turnLimit: c.integer(1),
  provenance: provenanceCodec,
});

/** All that was agreed before the game, with every default filled in. */
export interface BattleRules extends c.TypeOf<typeof rulesShape> {}
export const rulesCodec: c.Codec<BattleRules> = rulesShape;
