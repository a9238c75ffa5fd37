import * as c from '../../core/codec/index.js';
import { dieSize } from '../../core/dice/ladder.js';
import { LIMITS } from '../../core/limits.js';
import {
  bearing,
  card,
  edge,
  formation,
  grade,
  ids,
  leadership,
  periodId,
  player,
  PLAYERS,
  point,
  quality,
  status,
} from '../model/names.js';
import { periodCodec, type Period } from '../model/period.js';
import {
  arrivalBy,
  gapCodec,
  loss,
  offTableCodec,
  temperament,
  unitCodec as standingCodec,
} from '../model/pieces.js';
import { chartsCodec, type Charts } from '../model/rules.js';
import { tableCodec, terrainCodec, zoneCodec } from '../model/terrain.js';
import { catalogue } from '../optional/catalogue.js';

/** What a unit is, wherever it stands. */
export const rosterUnitFields = {
  /** The name by which actions call it. */
  id: c.text,
  /** One of the period's troop types. */
  type: c.text,
  /** By default the one that its army list suggests, or else `regular`. */
  quality: c.optional(quality),
  /** One of the period's weapons, in place of the type's own. */
  weapon: c.optional(c.text),
  /** In place of a rating roll. */
  combatDie: c.optional(dieSize),
  /** In place of the one for its quality. */
  defenseDie: c.optional(dieSize),
  /** §1.4 For a large or small unit. */
  fullIntegrity: c.optional(c.integer(1, 20)),
};

const unitFields = {
  /** The centre of its front edge. Without this or `town`, its player deploys it. */
  at: c.optional(point),
  /** §4.23 The town section that it holds. */
  town: c.optional(c.text),
  /** By default, away from its own edge. */
  facing: c.optional(bearing),
  /** By default its usual one. */
  formation: c.optional(formation),
  /** §1.4 What it has left, by default all. */
  integrity: c.optional(c.integer(1, 20)),
  /** By default `ordered`. */
  status: c.optional(status),
  /** §10.0 Whether it is in Maneuver Disorder. */
  maneuverDisorder: c.optional(c.boolean),
  /** §5.1 It may fire only with none. */
  fireMarkers: c.optional(c.integer(0, 9)),
  /** §5.18 Whether its first fire is spent. */
  hasFired: c.optional(c.boolean),
  /** Whether it has fought a melee, and so thrown any spears. */
  hasFought: c.optional(c.boolean),
  /** Where dismounted cavalry left their horses. */
  horses: c.optional(point),
  /** §7.2 Until the turn ends. */
  outOfAmmunition: c.optional(c.boolean),
  /** §7.2 It is in an uncontrolled charge. */
  charging: c.optional(c.boolean),
  /** For a unit that is gone already, in a position. */
  fate: c.optional(loss),
};

/** One unit of an army. */
export interface UnitOptions extends c.Shape<typeof rosterUnitFields>, c.Shape<typeof unitFields> {}
const unitCodec: c.Codec<UnitOptions> = c.object({ ...rosterUnitFields, ...unitFields });

const officerFields = {
  /** In place of a rating roll. */
  die: c.optional(dieSize),
  /** By default he stands behind his troops. */
  at: c.optional(point),
  /** §6.2 Whether the post is empty. */
  lost: c.optional(c.boolean),
  /** §7.1 Whether he tests for survival on the next Army Morale card. */
  atRisk: c.optional(c.boolean),
  /** §7.2 In place of a roll. */
  temperament: c.optional(temperament),
};

const commandFields = {
  /** Of the group and of its officer. */
  id: c.text,
  /** §5.14 Whether its guns are a grand battery. */
  grandBattery: c.optional(c.boolean),
  /** §1.5 It begins off the table, and comes on at a point of the edge. */
  arrival: c.optional(
    c.object({
      /** What it waits for: Move cards, segments of marching or a Special Event. */
      by: arrivalBy,
      /** The Move card on which it arrives, or its distance in segments. */
      needs: c.optional(c.integer(1, 1000)),
      /** The middle of the stretch of edge where it comes on. */
      at: point,
      /** Whether the enemy is shown none of its units until it arrives. */
      secret: c.optional(c.boolean),
    }),
  ),
  /** Its units. */
  units: c.array(unitCodec, 1, LIMITS.units),
};

/** §2.6 One command group. */
export interface CommandOptions
  extends c.Shape<typeof officerFields>, c.Shape<typeof commandFields> {}
const commandCodec: c.Codec<CommandOptions> = c.object({ ...officerFields, ...commandFields });

const armyFields = {
  /** One of the period's army lists. */
  list: c.text,
  /** §2.2 In place of the list's Leadership Qualities. */
  leadership: c.optional(
    c.object({ commander: c.optional(leadership), officers: c.optional(leadership) }),
  ),
  /** His id is by default `red-commander` or `blue-commander`. */
  commander: c.optional(c.object({ id: c.optional(c.text), ...officerFields })),
  /** §2.6 Its command groups. */
  commands: c.array(commandCodec, 1, LIMITS.units),
  /** In place of the roll of §2.42. */
  deck: c.optional(grade),
  /** In place of the roll of §2.51. */
  moralePoints: c.optional(c.integer(0, 100_000)),
  /** §11.64 The number of units to roll Army Morale Points for, if not the true one. */
  strength: c.optional(c.integer(1, 10_000)),
  /** §11.5 The Operational Initiative cards that it holds. */
  operationalInitiatives: c.optional(c.integer(0, 100)),
  /** By default it is opposite the enemy's: red has the south edge, and blue the north. */
  edge: c.optional(edge),
  /** Where it may deploy. By default, within 12 inches of its edge. */
  zones: c.optional(c.array(zoneCodec, 1, 100)),
};

/** One side's forces. */
export interface ArmyOptions extends c.Shape<typeof armyFields> {}
const armyCodec: c.Codec<ArmyOptions> = c.object(armyFields);

/** The cards that take a side more than one action. */
const LASTING = ['move', 'move-one-command', 'melee', 'frenzied-charge', 'leadership'] as const;

const groupCodec = c.object({
  /** The id of the group. */
  command: c.text,
  /** What it has rolled. */
  segments: c.integer(0, 3),
  /** §1.11 Whether it may maneuver and make immediate melees. */
  wonEven: c.optional(c.boolean),
  /** The segments left to those of its units that have used some. */
  left: c.optional(c.record(c.text, c.integer(0, 3))),
});

const meleeCodec = c.object({
  /** The attacker. */
  unit: c.text,
  /** The defender. */
  target: c.text,
  /** §5.3 A second attacker. */
  support: c.optional(c.text),
  /** The rounds that have been fought, by default 1. */
  rounds: c.optional(c.integer(1, 1000)),
  /** The hits that each side has taken in them. */
  hits: c.optional(c.record(c.oneOf('side', ['attacker', 'defender']), c.integer(0, 2))),
});

const positionFields = {
  /** The units on the table, as a view has them, in place of where and how `armies` sets them out. */
  units: c.optional(c.array(standingCodec, 0, LIMITS.units)),
  /** With `units`, those that are gone or have yet to come on, as a view has them. */
  offTable: c.optional(c.array(offTableCodec, 0, LIMITS.units)),
  /** By default 1. */
  turn: c.optional(c.integer(1)),
  /** The side that is turning cards. Without it, an initiative is about to be rolled. */
  toMove: c.optional(player),
  /** Its initiative points, by default 1. */
  points: c.optional(c.integer(0, 100)),
  /** The points that the other side has to come, by default none. */
  replyPoints: c.optional(c.integer(0, 100)),
  /** The card that `toMove` has turned and paid for, and is acting on. Its routers have run. */
  card: c.optional(c.oneOf('card', LASTING)),
  /** The groups that have moved on that card, or the units that have attacked or tried to rally. */
  acted: c.optional(ids),
  /** The group that is moving on that card. */
  group: c.optional(groupCodec),
  /** A melee on that card, between two of its rounds. */
  melee: c.optional(meleeCodec),
  /** The cards that have not been turned, by default all but those in hand or in play. */
  unturned: c.optional(c.record(player, c.array(card))),
  /** Tactical Advantage cards in hand. */
  advantages: c.optional(c.record(player, c.integer(0, 2))),
  /** Army Morale Points lost, out of the army's `moralePoints`. */
  moraleLost: c.optional(c.record(player, c.integer())),
  /** §2.5 Army Morale Points won from an enemy that had none left. */
  moraleGained: c.optional(c.record(player, c.integer())),
  /** §4.27 Where fences and walls have been broken down. */
  gaps: c.optional(c.array(gapCodec, 0, 1000)),
  /** §7.2 The Incident cards that have been turned this turn. */
  incidents: c.optional(c.array(card)),
};

/** A battle in progress. Nothing is rolled for it: what the armies leave open takes a middling value. */
export interface Position extends c.Shape<typeof positionFields> {}
const positionCodec: c.Codec<Position> = c.object(positionFields);

/** The options that say how battles are fought, which a campaign takes too. */
export const conventionFields = {
  /** By default `napoleonic`. */
  period: c.optional(periodId),
  /** Laid over the period's data. */
  tables: c.optional(c.patch<Period>(periodCodec)),
  /** Laid over the tables of §2. */
  charts: c.optional(c.patch<Charts>(chartsCodec)),
  /** §1.3 Multiplies every distance and base. Use 0.5 for a 3-inch frontage. */
  scale: c.optional(c.number(0.1, 4)),
};

const optionsFields = {
  /** By default 72 by 48 inches. */
  table: c.optional(tableCodec),
  /** By default the table is bare. */
  terrain: c.optional(terrainCodec),
  /** Each side's forces. */
  armies: c.each(PLAYERS, armyCodec),
  /** The side that places the first command group, by default red. */
  deploysFirst: c.optional(player),
  /** §11.63 Armies may not deploy in the same or neighbouring squares of this size. */
  deploymentSquare: c.optional(c.number(1, 100)),
  /** A battle in progress, in place of its beginning. */
  position: c.optional(positionCodec),
  /** In the turns of §1.5, by default 20. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  /** By id, `true` or some parameters for each optional rule that is wanted. */
  optionalRules: c.optional(catalogue.codec),
};

/** How a game of Field of Battle is set up. */
export interface FieldOfBattleOptions
  extends c.Shape<typeof conventionFields>, c.Shape<typeof optionsFields> {}
export const optionsCodec: c.Codec<FieldOfBattleOptions> = c.object({
  ...conventionFields,
  ...optionsFields,
});
