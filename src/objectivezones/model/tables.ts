import * as c from '../../core/codec/index.js';
import { CLASSES, digit, GRADES, MOST_SECTORS, zoneClass } from './names.js';

const count = c.integer(0, 100);

/** From the least to the most. */
const range = (limit: c.Codec<number>) =>
  c.refine(c.array(limit, 2, 2), ([least = 0, most = 0]) =>
    least <= most ? null : 'expected the least, and then the most.',
  );

/** The highest digit that hits, and what becomes of the dice: `share` of them, less `diceLost`. */
export interface Barrage {
  readonly toHit: number;
  readonly diceLost: number;
  readonly share: number;
}

const barrage: c.Codec<Barrage> = c.object({
  toHit: digit,
  diceLost: count,
  share: c.number(0, 1),
});

const classCodec = c.object({
  /** In yards. A class without `depth` is measured by its diameter. */
  size: c.optional(range(c.integer(1))),
  depth: c.optional(range(c.integer(1))),
  /** Turns to pass through it, or to reorganize after a melee in it. */
  trafficability: c.integer(0, 100),
  /** Battalions, and so sectors. A zone gives its own where there is a range. */
  capacity: range(c.integer(1, MOST_SECTORS)),
  /** Firing sections in its garrison. */
  guns: count,
  /** The levels of intensity that its garrison gains. */
  defence: c.integer(0, 10),
  barrage,
});

const tablesShape = c.object({
  classes: c.each(CLASSES, classCodec),
  /** Against units in the In-Transit sector. */
  massTarget: barrage,
  /** The fewest castings for each level of intensity from one. */
  intensity: c.refine(c.array(c.integer(1), 1, 10), (list) =>
    list.every((least, index) => (index === 0 ? least === 1 : least > (list[index - 1] ?? 0)))
      ? null
      : 'expected rising numbers from 1.',
  ),
  /** The highest digit that hits at each level from one. Levels beyond the list count as its last. */
  toHit: c.array(digit, 1, 20),
  /** A morale check is passed on `morale` or less, lowered by 1 for each quarter that the unit has lost. */
  grades: c.each(GRADES, c.object({ meleeDice: count, morale: digit })),
  artillery: c.object({
    /** In a barrage, and in a garrison's fire. */
    dicePerSection: count,
    garrisonToHit: digit,
    /** In a melee. */
    supportDice: count,
    garrisonDice: count,
  }),
  /** At and from a class A zone, whose garrison counts as skirmishers. */
  musketry: c.object({ castingsPerDie: c.integer(1, 100), toHit: digit, atSkirmishers: digit }),
  /** A defender is shattered by this many times the casualties that it inflicts. */
  shatterRatio: c.integer(1, 100),
  /** The castings that an engaged unit loses as it withdraws. */
  attrition: count,
});

/** All the figures of the rules. */
export interface ZoneTables extends c.TypeOf<typeof tablesShape> {}
export const tablesCodec: c.Codec<ZoneTables> = tablesShape;

export const zoneKindFields = {
  /** `A` to `F`, `stockade` or `fort`. */
  class: zoneClass,
  /** For class E (2 for a village and 3 for a town), a stockade (1 to 5) and a fort (6 to 12). */
  capacity: c.optional(c.integer(1, MOST_SECTORS)),
};

/** What sort of zone something is. */
export type ZoneKind = c.Shape<typeof zoneKindFields>;
