import * as c from '../../core/codec/index.js';
import { dieSize } from '../../core/dice/ladder.js';
import {
  bearing,
  card,
  formation,
  grade,
  ids,
  inches,
  player,
  point,
  quality,
  status,
} from './names.js';

const troopsFields = {
  id: c.text,
  player,
  /** §2.6 The id of its command group. */
  command: c.text,
  /** Its key in `rules.sides[player].troops`. */
  type: c.text,
  weapon: c.nullable(c.text),
  quality,
  /** §2.11 `null` until it is rated. */
  combatDie: c.nullable(dieSize),
  defenseDie: dieSize,
  /** §1.4 */
  integrity: c.integer(0, 20),
  fullIntegrity: c.integer(1, 20),
};

const unitShape = c.object({
  ...troopsFields,
  /** The centre of its front edge. A unit in a town section takes the section's place and size. */
  at: point,
  facing: bearing,
  width: inches(),
  depth: inches(),
  formation,
  /** §4.23 The town section that it holds. */
  town: c.nullable(c.text),
  status,
  maneuverDisorder: c.boolean,
  /** §5.1 It may fire only with none. */
  fireMarkers: c.integer(0, 9),
  /** §5.18 Whether its first fire is spent. */
  hasFired: c.boolean,
  /** Whether it has fought a round of melee, and so thrown any spears. */
  hasFought: c.boolean,
  /** §7.2 Until the turn ends. */
  outOfAmmunition: c.boolean,
  /** §7.2 It is in an uncontrolled charge. */
  charging: c.boolean,
  /** Where dismounted cavalry left their horses. */
  horses: c.nullable(point),
  /** §4.24 The rivers that have cost it Unit Integrity in its latest rout. */
  riversReached: c.optional(ids),
});

/** A unit on the table. */
export interface Unit extends c.TypeOf<typeof unitShape> {}
export const unitCodec: c.Codec<Unit> = unitShape;

const fate = c.oneOf('fate', ['reserve', 'destroyed', 'routed-off']);
export type Fate = c.TypeOf<typeof fate>;

/** The fate of a unit that is gone. */
export const loss = c.oneOf('fate', ['destroyed', 'routed-off']);

const offTableShape = c.object({ ...troopsFields, fate });

/** A unit that has yet to come on, or is gone. */
export interface OffTableUnit extends c.TypeOf<typeof offTableShape> {}
export const offTableCodec: c.Codec<OffTableUnit> = offTableShape;

/** What a unit is, on the table or off it. */
export type Troops = Omit<OffTableUnit, 'fate'>;

export const temperament = c.oneOf('temperament', ['steady', 'rash', 'timid', 'coward']);

/** §4.0 What a command group off the table waits for. */
export const arrivalBy = c.oneOf('arrival', ['move-cards', 'segments', 'event']);

export const arrivalCodec = c.object({
  by: arrivalBy,
  /** The Move cards that have been turned, or the segments marched. */
  progress: c.integer(),
  /** The Move card on which it arrives, or its distance in segments. The enemy sees `null`. */
  needs: c.nullable(c.integer()),
  /** The middle of the stretch of table edge where it comes on. The enemy sees `null`. */
  at: c.nullable(point),
  /** Whether it has reached the edge, and all of this is known. */
  arrived: c.boolean,
  /** §1.5 Whether the enemy is not shown its units until then. */
  secret: c.optional(c.boolean),
});

export type Arrival = c.TypeOf<typeof arrivalCodec>;

const officerShape = c.object({
  /** A command group has the id of its officer. */
  id: c.text,
  player,
  /** The army commander leads no group. */
  isCommander: c.boolean,
  /** §2.3 `null` until he is rated. */
  die: c.nullable(dieSize),
  /** `null` while he is off the table. */
  at: c.nullable(point),
  /** §6.2 Whether the post is empty. */
  lost: c.boolean,
  /** §7.1 Whether he tests for survival on the next Army Morale card. */
  atRisk: c.boolean,
  /** §7.2 `null` unless an incident has asked. */
  temperament: c.nullable(temperament),
  /** §5.14 Whether his group is a grand battery. */
  grandBattery: c.boolean,
  /** For a group that began off the table. */
  arrival: c.nullable(arrivalCodec),
});

/** An army commander, or a command group with its officer. */
export interface Officer extends c.TypeOf<typeof officerShape> {}
export const officerCodec: c.Codec<Officer> = officerShape;

const cards = c.array(card);

const armyShape = c.object({
  /** §2.42 `null` until it is rolled. */
  grade: c.nullable(grade),
  /** The whole sequence deck, and the cards of it that have not been turned this turn. */
  deck: cards,
  unturned: cards,
  /** §7.1 Tactical Advantage cards in hand. */
  advantages: c.integer(0, 2),
  /** §11.5 How often it may still add 3 + D6 to the points of one initiative. */
  operationalInitiatives: c.integer(),
  /** §2.5 It has `start + gained - lost` Army Morale Points. */
  morale: c.object({
    /** `null` until it is rolled, and to the enemy until the army has run out or the battle is over. */
    start: c.nullable(c.integer()),
    rolled: c.boolean,
    lost: c.integer(),
    gained: c.integer(),
    /** What all can tell from play: it started with no fewer than this. */
    atLeast: c.integer(),
    /** Whether it has ever had none left. */
    revealed: c.boolean,
  }),
});

/** An army's cards and morale. */
export interface Army extends c.TypeOf<typeof armyShape> {}
export const armyCodec: c.Codec<Army> = armyShape;

/** §4.27 A stretch of fence or wall that has been broken down. */
export const gapCodec = c.object({ at: point, width: inches() });

export type Gap = c.TypeOf<typeof gapCodec>;

/** §5.11 Hits on a unit that cost it nothing yet, and the units whose fire caused them. */
export const spareHitsCodec = c.object({ target: c.text, hits: c.integer(1, 2), firers: ids });
