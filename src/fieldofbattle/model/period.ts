import * as c from '../../core/codec/index.js';
import { dieSize } from '../../core/dice/ladder.js';
import {
  arm,
  ARMS,
  formation,
  inches,
  leadership,
  QUALITIES,
  quality,
  trait,
  TRAITS,
} from './names.js';

const shift = c.integer(-10, 10);
const byFormation = c.record(formation, shift);
const formations = c.array(formation);

const fireCircumstance = c.oneOf('fire modifier', [
  'counterbattery',
  'from-town',
  'highlanders',
  'half-battery',
  'first-fire',
  'salvo',
  'skirmish-in-cover',
  'forcing-passage',
  'target-uphill',
  'flank',
  'rear',
  'disordered',
  'maneuver-disorder',
  'integrity-lost',
  'cover-2',
  'cover-3',
  'tactical-advantage',
]);

const meleeCircumstance = c.oneOf('melee modifier', [
  'guns',
  'against-guns',
  'mounted-against-pikes',
  'mounted-against-hedgehog',
  'mounted-against-shot',
  'against-cuirassiers',
  'dragoons',
  'commanded-shot',
  'no-bayonets',
  'throwing-spears',
  'outnumbered',
  'higher-defense-die',
  'initiated',
  'uphill',
  'flanked',
  'flank',
  'rear',
  'disordered',
  'maneuver-disorder',
  'integrity-lost',
  'cover-2',
  'cover-3',
  'tactical-advantage',
]);
export type MeleeCircumstance = c.TypeOf<typeof meleeCircumstance>;

const rallyCircumstance = c.oneOf('rally modifier', [
  'contact',
  'enemy-near',
  'no-morale-points',
  'routing',
  'in-town',
  'foot-supported',
  'daring-deed',
  'tactical-advantage',
]);

/** Die shifts: 1 is Up 1, and -2 is Down 2. What is left out makes no change. */
const sheetShape = c.object({
  fire: c.object({
    circumstances: c.record(fireCircumstance, shift),
    firerIn: byFormation,
    /** By the target's formation. */
    infantryAt: byFormation,
    artilleryAt: byFormation,
  }),
  melee: c.object({
    circumstances: c.record(meleeCircumstance, shift),
    formation: byFormation,
    /** For infantry against mounted cavalry, by the infantry's formation. */
    againstCavalry: byFormation,
  }),
  rally: c.record(rallyCircumstance, shift),
});

/** §5.15, §5.24, §6.1 A period's tables of modifiers. */
export interface Playsheet extends c.TypeOf<typeof sheetShape> {}
export const sheetCodec: c.Codec<Playsheet> = sheetShape;

const bands = c.refine(c.array(c.object({ upTo: inches(), shift }), 1, 20), (list) =>
  list.every(({ upTo }, index) => upTo > (list[index - 1]?.upTo ?? 0))
    ? null
    : 'expected range bands from the nearest to the farthest.',
);

const weaponShape = c.object({
  /** The row of the fire table for its target's formation. */
  firesAs: c.oneOf('row', ['infantry', 'artillery']),
  /** From the nearest. A range on the line between two belongs to the nearer. */
  bands,
  /** The bands outside a town in any formation but skirmish, where they differ. */
  closeOrder: c.optional(bands),
  minimumRange: c.optional(inches()),
  /** §7.2 Breechloaders and machine guns use the Rapid Fire card. */
  rapid: c.optional(c.boolean),
  /** §7.2 Repeaters and late machine guns use Rolling Fire too, and skirmish without penalty. */
  repeating: c.optional(c.boolean),
  rocket: c.optional(c.boolean),
  /** Its loss costs a further Army Morale Point. */
  prized: c.optional(c.boolean),
  /** Added to the D20 that rates a unit with it. */
  ratingModifier: c.optional(c.integer(-19, 19)),
});

/** §5.12 */
export interface Weapon extends c.TypeOf<typeof weaponShape> {}
export const weaponCodec: c.Codec<Weapon> = weaponShape;

/** §1.3 A unit's stands, and its size when they stand side by side. */
export const baseCodec = c.object({
  stands: c.integer(1, 12),
  frontage: inches(0.5, 24),
  depth: inches(0.25, 12),
});

export const troopFields = {
  arm,
  /** Its row of the rating table. */
  rating: c.text,
  ratingModifier: c.optional(c.integer(-19, 19)),
  /** The id of its weapon. Cavalry that have one may dismount. */
  weapon: c.optional(c.text),
  /** §4.1 Inches in one segment. */
  move: inches(0.25),
  /** §1.4 The standard Unit Integrity of its kind. */
  integrity: c.integer(1, 20),
  /** §5.22 The formations in which it may make an immediate melee. */
  immediateMelee: c.optional(formations),
  /** Formations in which it may maneuver but not move, beside those that never move. */
  standsIn: c.optional(formations),
  traits: c.optional(c.array(trait)),
};

const troopTypeShape = c.object({
  ...troopFields,
  /** The id of its base. */
  base: c.text,
  /** Its formations, in place of those of its army list. The first is the usual one. */
  formations: c.optional(c.array(formation, 1)),
});

/** A type of unit in a period. */
export interface TroopType extends c.TypeOf<typeof troopTypeShape> {}
export const troopTypeCodec: c.Codec<TroopType> = troopTypeShape;

/** The ids that an army list may name. */
interface Vocabulary {
  readonly type: c.Codec<string>;
  readonly weapon: c.Codec<string>;
  /** A troop type, an arm or a trait. */
  readonly kind: c.Codec<string>;
}

const sharesCodec = (weapon: c.Codec<string>) =>
  c.refine(c.record(weapon, c.integer(0, 100)), (shares) =>
    Object.values(shares).reduce<number>((sum, percent = 0) => sum + percent, 0) <= 100
      ? null
      : 'expected percentages that add up to at most 100.',
  );

const armyListCodec = ({ type, weapon, kind }: Vocabulary) =>
  c.object({
    commander: leadership,
    officers: leadership,
    /** The first formation is the usual one. March is always allowed. */
    infantry: c.array(formation, 1),
    cavalry: c.array(formation, 1),
    /** The troop types that may also skirmish. */
    skirmishers: c.array(type),
    grandBattery: c.boolean,
    /** Where this army's troops differ from the period's, by type. */
    troops: c.optional(c.record(type, c.patch<TroopType>(troopTypeCodec))),
    /** The quality of a unit that is given none, by type. Other types are regular. */
    qualities: c.optional(c.record(type, quality)),
    /** By type, the percentage of units that have each weapon. The rest have the type's own. */
    weaponShares: c.optional(c.record(type, sharesCodec(weapon))),
    /** The shift of its officers' movement rolls. */
    movementShift: c.optional(shift),
    /** How many Fire cards it has, if it has such troops. If it has none, it has no such card. */
    fireCards: c.optional(c.object({ infantry: c.integer(0, 9), artillery: c.integer(0, 9) })),
    /** The cards that its deck has even if none of its units could use them. */
    specialCards: c.optional(
      c.array(c.oneOf('special card', ['frenzied-charge', 'rapid-fire', 'rolling-fire'])),
    ),
    /** The most units that it may have of a troop type, of an arm or with a trait. */
    limits: c.optional(c.record(kind, c.integer())),
    /** A colonial power, which may form squares of several units. */
    imperial: c.optional(c.boolean),
  });

/** §10.0 What the book suggests for one army. */
export type ArmyList = c.TypeOf<ReturnType<typeof armyListCodec>>;

const practicesShape = c.object({
  /** §5.11 Infantry fire straight ahead only, and any part of a target in an arc is enough. */
  narrowArcs: c.boolean,
  /** §4.4 Whom horse and foot may pass through: anyone, their own arm and guns, or guns. */
  interpenetration: c.oneOf('interpenetration', ['free', 'not-mass', 'own-arm', 'guns-only']),
  /** §2.3 Inches of command radius for each side of the Leadership Die. */
  radiusPerSide: c.number(0.25, 100),
  /** §4.1 Inches in one segment. */
  officerMove: inches(),
  /** Inches in one segment for cavalry on foot. */
  dismountedMove: inches(0.25),
  /** Foot and guns test for Maneuver Disorder when they change facing. */
  maneuverTests: c.boolean,
  /** Mounted units that miss a rally by 3 or more lose 1 Unit Integrity. */
  horseScatter: c.boolean,
  /** §7.2 The Frenzied Charge cards of an army that has troops for them. */
  frenziedCharges: c.integer(0, 9),
});

/** A period's special rules. */
export interface Practices extends c.TypeOf<typeof practicesShape> {}
export const practicesCodec: c.Codec<Practices> = practicesShape;

/** For each result, the highest face of a D20 that gives it. */
export function chartCodec<Result extends string>(result: c.Codec<Result>) {
  return c.refine(c.record(result, c.integer(1, 20)), (chart) => {
    const faces = Object.values(chart);
    return faces.includes(20) && new Set(faces).size === faces.length
      ? null
      : 'expected a different highest face for each result, and 20 for one of them.';
  });
}

export const ratingsCodec = c.record(c.text, c.each(QUALITIES, chartCodec(dieSize)));

/** §2.11 Combat Dice by row and quality: each die with the highest face of a D20 that gives it. */
export type Ratings = c.TypeOf<typeof ratingsCodec>;

const periodWhere = (vocabulary: Vocabulary) =>
  c.object({
    title: c.text,
    sheet: sheetCodec,
    practices: practicesCodec,
    weapons: c.record(c.text, weaponCodec),
    bases: c.record(c.text, baseCodec),
    ratings: ratingsCodec,
    troops: c.record(c.text, troopTypeCodec),
    armies: c.record(c.text, armyListCodec(vocabulary)),
  });

const periodShape = periodWhere({ type: c.text, weapon: c.text, kind: c.text });

/** §10.0 All the data of one period. */
export interface Period extends c.TypeOf<typeof periodShape> {}

/** A period whose army lists name only its own troops and weapons. */
export const periodCodec = c.custom<Period>(
  periodShape.name,
  (input, context) => {
    const shaped = periodShape.validate(input, context);
    if (shaped._tag === 'Left') return shaped;
    const types = Object.keys(shaped.right.troops);
    return periodWhere({
      type: c.oneOf('troop type', types),
      weapon: c.oneOf('weapon', Object.keys(shaped.right.weapons)),
      kind: c.oneOf('troop type, arm or trait', [...types, ...ARMS, ...TRAITS]),
    }).validate(shaped.right, context);
  },
  periodShape,
);
