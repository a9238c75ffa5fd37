import * as c from '../../core/codec/index.js';
import { dieSize } from '../../core/dice/ladder.js';
import { aspect, formation, periodId, status } from '../model/names.js';
import type { Period } from '../model/period.js';

const flag = c.optional(c.boolean);

const periodFields = {
  /** By default `napoleonic`. */
  period: c.optional(periodId),
  /** Laid over the period's data, as in a game. */
  tables: c.optional(c.patch<Period>()),
};

/** §1.3 What every distance is multiplied by on this table, as in a game. By default 1. */
export const scale = c.number(0.1, 4);

const shift = c.optional(c.integer(-10, 10));

const modifierFields = {
  /** A modifier of the umpire's own to its die: 1 is Up 1, and -2 is Down 2. */
  modifier: shift,
  /** Why the umpire gives it, for the list of modifiers. */
  reason: c.optional(c.text),
};

const unitFields = {
  /** One of the period's troop types. */
  type: c.text,
  /** The army list, where it changes the type or its usual formation. */
  army: c.optional(c.text),
  /** One that its army allows, or any army of the period if none is named. By default, its usual one. */
  formation: c.optional(formation),
  /** By default D10. */
  combatDie: c.optional(dieSize),
  /** By default D6. */
  defenseDie: c.optional(dieSize),
  /** The Unit Integrity that it has left, by default all of its kind's. */
  integrity: c.optional(c.integer(1, 20)),
  status: c.optional(status),
  maneuverDisorder: flag,
  /** The class of its cover: by default 2 in a town or works, and 1 elsewhere. */
  cover: c.optional(c.integer(1, 4)),
  /** In hill contours, by default 0. */
  height: c.optional(c.integer(0, 20)),
  /** By default `open`. A `crossing` is a bridge, a ford or a defile. */
  place: c.optional(c.oneOf('place', ['open', 'town', 'works', 'river', 'crossing'])),
  /** Whether it is part of a multiple-unit square. */
  inSquare: flag,
  /** Whether its side plays Tactical Advantage on the roll, or on a melee's first. */
  advantage: flag,
  ...modifierFields,
};

/** One unit in a fire or melee situation. */
export type UnitSituation = c.Shape<typeof unitFields>;

const fireShape = c.object({
  ...periodFields,
  firer: c.object({
    ...unitFields,
    /** In place of its type's own, and of the same kind: small arms or a gun. */
    weapon: c.optional(c.text),
    /** Whether it has not fired before in this battle. */
    firstShot: flag,
  }),
  target: c.object({
    ...unitFields,
    /** Hits that other units have left on it since the last card. */
    spareHits: c.optional(c.integer(0, 2)),
  }),
  /** In inches, as measured on the table. */
  range: c.number(0, 1000),
  /** §1.3 By default 1. The range and the distances of the result are the table's inches. */
  scale: c.optional(scale),
  /** The target's zone that the firer is in, by default `front`. */
  aspect: c.optional(aspect),
});

/** A shot on a real table. */
export interface FireSituation extends c.TypeOf<typeof fireShape> {}
export const fireCodec: c.Codec<FireSituation> = fireShape;

const combatant = c.object({
  ...unitFields,
  /** Whether it has spears to throw. */
  spears: flag,
});

const meleeShape = c.object({
  ...periodFields,
  attacker: combatant,
  defender: combatant,
  /** The defender's zone that the attacker is in, by default `front`. */
  aspect: c.optional(aspect),
  /** Whether a second unit supports the attacker. */
  supported: flag,
  /** §1.3 By default 1. The distances of the result are the table's inches. */
  scale: c.optional(scale),
});

/** A melee on a real table. An attacker in March at a `crossing` is forcing a passage. */
export interface MeleeSituation extends c.TypeOf<typeof meleeShape> {}
export const meleeCodec: c.Codec<MeleeSituation> = meleeShape;

const officerFields = {
  leadershipDie: dieSize,
  /** Whether Tactical Advantage is played on the officer's die, and on the die against it. */
  advantage: flag,
  enemyAdvantage: flag,
  ...modifierFields,
  /** The same for the die against the officer's. */
  enemyModifier: shift,
  enemyReason: c.optional(c.text),
};

const rallyShape = c.object({
  ...periodFields,
  ...officerFields,
  /** `near` is an enemy that is not routing, within 12 inches and in sight. By default `far`. */
  enemy: c.optional(c.oneOf('distance', ['contact', 'near', 'far'])),
  /** The Unit Integrity that the unit has lost: by default none, or the 2 that a rout costs. */
  integrityLost: c.optional(c.integer(0, 20)),
  routing: flag,
  inTown: flag,
  mounted: flag,
  /** Whether it is foot with two more units of foot within 6 inches. */
  footSupported: flag,
  /** Whether its army is out of Army Morale Points. */
  noMoralePoints: flag,
  /** The shift of a Daring Deed. */
  daring: c.optional(c.integer(0, 3)),
});

/** A rally attempt on a real table. */
export interface RallySituation extends c.TypeOf<typeof rallyShape> {}
export const rallyCodec: c.Codec<RallySituation> = rallyShape;

const movementShape = c.object({
  ...periodFields,
  ...officerFields,
  /** The army list, where it shifts the roll. */
  army: c.optional(c.text),
  commanderLost: flag,
});

/** A movement roll on a real table. */
export interface MovementSituation extends c.TypeOf<typeof movementShape> {}
export const movementCodec: c.Codec<MovementSituation> = movementShape;
