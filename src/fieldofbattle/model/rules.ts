import * as c from '../../core/codec/index.js';
import { dieSize } from '../../core/dice/ladder.js';
import { provenanceCodec } from '../../core/provenance.js';
import {
  card,
  edge,
  formation,
  grade,
  GRADES,
  leadership,
  LEADERSHIPS,
  periodId,
  PLAYERS,
  QUALITIES,
  trait,
} from './names.js';
import {
  baseCodec,
  chartCodec,
  practicesCodec,
  ratingsCodec,
  sheetCodec,
  troopFields,
  weaponCodec,
} from './period.js';
import { tableCodec, terrainCodec, zoneCodec } from './terrain.js';

export const LEADERSHIP_DICE = ['D8', 'D10', 'D12', 'D12+1'] as const;

const chartsShape = c.object({
  /** §2.1 */
  defenseDice: c.each(QUALITIES, dieSize),
  /** §2.3 Faces 1 and 2 decide nothing. */
  leadership: c.each(LEADERSHIPS, chartCodec(dieSize)),
  /** §2.42 By the commander's Leadership Die. */
  deckGrades: c.each(LEADERSHIP_DICE, chartCodec(grade)),
  decks: c.each(GRADES, c.record(card, c.integer(0, 20))),
  /** §2.51 Army Morale Points as a percentage of the number of units, for each face of a D12. */
  moralePercent: c.array(c.integer(1, 1000), 12, 12),
});

/** §2 The tables that all periods share. */
export interface Charts extends c.TypeOf<typeof chartsShape> {}
export const chartsCodec: c.Codec<Charts> = chartsShape;

const profileShape = c.object({
  ...troopFields,
  base: baseCodec,
  formations: c.array(formation, 1),
  traits: c.array(trait),
});

/** A type of unit as one army fields it. */
export interface Profile extends c.TypeOf<typeof profileShape> {}
const profileCodec: c.Codec<Profile> = profileShape;

const sideCodec = c.object({
  /** The id of its army list. */
  list: c.text,
  commander: leadership,
  officers: leadership,
  /** The types that it fields, or all of its period's if it has a secret group. */
  troops: c.record(c.text, profileCodec),
  movementShift: c.integer(-10, 10),
  imperial: c.boolean,
  /** The cards that its period adds to a standard deck, or sets the number of. */
  cards: c.record(card, c.integer(0, 20)),
  /** §2.51 The number of units for which it rolls Army Morale Points. */
  strength: c.integer(1),
  /** §1.5 Whether `strength` leaves out the units of secret groups, which the roll counts too. */
  understated: c.optional(c.boolean),
  /** §4.52 Its own edge of the table. */
  edge,
  zones: c.array(zoneCodec, 1, 100),
});

const rulesShape = c.object({
  period: periodId,
  sheet: sheetCodec,
  practices: practicesCodec,
  weapons: c.record(c.text, weaponCodec),
  ratings: ratingsCodec,
  charts: chartsCodec,
  sides: c.each(PLAYERS, sideCodec),
  /** §1.3 Every distance in the rules is multiplied by this. */
  scale: c.number(0.1, 4),
  table: tableCodec,
  terrain: terrainCodec,
  /** §11.63 Armies may not deploy in the same or neighbouring squares of this size. 0 is no limit. */
  deploymentSquare: c.number(0, 100),
  turnLimit: c.integer(1),
  optionalRules: c.record(c.text, c.jsonObject),
  provenance: provenanceCodec,
});

/** All that stays the same throughout a battle. */
export interface FieldOfBattleRules extends c.TypeOf<typeof rulesShape> {}
export const rulesCodec: c.Codec<FieldOfBattleRules> = rulesShape;
