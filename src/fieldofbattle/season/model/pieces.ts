import * as c from '../../../core/codec/index.js';
import { dieSize } from '../../../core/dice/ladder.js';
import { player, PLAYERS, point, quality } from '../../model/names.js';
import { terrainCodec } from '../../model/terrain.js';
import { campaignMargin, density, square } from './names.js';
import { battlefieldNumber } from './tables.js';

const unitFields = {
  id: c.text,
  player,
  command: c.text,
  type: c.text,
  weapon: c.nullable(c.text),
  /** §11.81 Whether it misses the next battle. */
  absent: c.boolean,
};

const fullIntegrity = c.integer(1, 20);

const regimentShape = c.object({
  ...unitFields,
  quality,
  /** `null` until it is rated. */
  combatDie: c.nullable(dieSize),
  defenseDie: dieSize,
  fullIntegrity,
});

/** §11.21 A unit between battles, with its secrets. */
export interface Regiment extends c.TypeOf<typeof regimentShape> {}
export const regimentCodec: c.Codec<Regiment> = regimentShape;

const rosterUnitShape = c.object({
  ...unitFields,
  /** Whether it has a Combat Die yet. */
  rated: c.boolean,
  /** §11.91 If rosters are secret, these four are `null` to all but its own side. */
  quality: c.nullable(quality),
  combatDie: c.nullable(dieSize),
  defenseDie: c.nullable(dieSize),
  fullIntegrity: c.nullable(fullIntegrity),
});

/** §11.21 What a viewer knows of a unit between battles. */
export interface RosterUnit extends c.TypeOf<typeof rosterUnitShape> {}
export const rosterUnitCodec: c.Codec<RosterUnit> = rosterUnitShape;

const leaderShape = c.object({
  id: c.text,
  player,
  isCommander: c.boolean,
  /** `null` until he is rated. */
  die: c.nullable(dieSize),
  grandBattery: c.boolean,
});

/** §11.21 An army commander or an officer between battles. */
export interface Leader extends c.TypeOf<typeof leaderShape> {}
export const leaderCodec: c.Codec<Leader> = leaderShape;

const nationShape = c.object({
  /** §11.22 `null` until they are rolled. They may fall below zero. */
  nationalMorale: c.nullable(c.integer(-1_000_000)),
  /** §11.41 The dice that it has left this season. */
  opposition: c.array(dieSize),
  /** §11.5 The percentage by which supply has changed its strength this season. */
  supply: c.integer(-1_000_000),
  /** §11.5 Whether it holds a Battle card. */
  holdsBattle: c.boolean,
  /** §11.5 For each Operational Initiative card that it holds, the squares that it is worth. */
  initiatives: c.array(c.integer(1, 2)),
});

/** What one side has, apart from its roster. */
export interface Nation extends c.TypeOf<typeof nationShape> {}
export const nationCodec: c.Codec<Nation> = nationShape;

/** §11.31, §11.32 `null` until its cards are drawn. */
export const districtCodec = c.object({
  victoryPoints: c.nullable(c.integer()),
  density: c.nullable(density),
});

const offBoardCodec = c.object({
  command: c.text,
  /** How many segments away it is, and where it will come on. The enemy sees `null`. */
  segments: c.nullable(c.integer(1)),
  at: c.nullable(point),
  /** Whether its side has said where. */
  placed: c.boolean,
});

const sideCodec = c.object({
  /** §11.64 The number of units that it rolls Army Morale Points for. */
  strength: c.nullable(c.integer(1)),
  /** §11.62 The extra squares that it has yet to mark, and those that it has. */
  squaresDue: c.integer(),
  squares: c.array(square),
  offBoard: c.nullable(offBoardCodec),
  /** §11.5 Whether it has spent Operational Initiative on the edges, and the cards that it keeps for the battle. */
  orients: c.boolean,
  operationalInitiatives: c.integer(),
});

const engagementShape = c.object({
  attacker: player,
  /** §11.61 Between the two set-up rolls. */
  difference: c.integer(1, 11),
  /** The battlefields that the attacker has drawn, and the one that it has chosen. */
  drawn: c.array(battlefieldNumber),
  battlefield: c.nullable(battlefieldNumber),
  terrain: terrainCodec,
  /** The side that has the south edge. The other has the north. */
  south: c.nullable(player),
  deploysFirst: c.nullable(player),
  sides: c.each(PLAYERS, sideCodec),
});

/** §11.6 A battle that is being set up or fought. */
export interface Engagement extends c.TypeOf<typeof engagementShape> {}
export const engagementCodec: c.Codec<Engagement> = engagementShape;

const battleRecordShape = c.object({
  turn: c.integer(1),
  area: c.text,
  /** Both are `null` for a drawn battle. */
  winner: c.nullable(player),
  margin: c.nullable(campaignMargin),
});

/** A battle that has been fought. */
export interface BattleRecord extends c.TypeOf<typeof battleRecordShape> {}
export const battleRecordCodec: c.Codec<BattleRecord> = battleRecordShape;
