import * as c from '../../core/codec/index.js';
import { refuseOption } from '../../core/option-errors.js';
import { MOST_AGAINST_A_FORT_SECTOR } from '../arithmetic/allocation.js';
import {
  fightAssessment,
  fightResult,
  volleysOf,
  type FightAssessment,
  type FightFacts,
  type FightResult,
  type Party,
} from '../arithmetic/sector-fight.js';
import {
  barrageOn,
  hitOdds,
  moraleNumber,
  toHitNumbers,
  type Volley,
} from '../arithmetic/volleys.js';
import type { ZoneProfile } from '../arithmetic/zones.js';
import { tablesWith } from '../game/setup.js';
import { castings, grade } from '../model/names.js';
import type { ZoneTables } from '../model/tables.js';
import { answer, answerFor, hitsOf, tablesField, zoneFields, type Answer } from './questions.js';

const bombardmentCodec = c.object({
  ...zoneFields,
  /** The dice that the battery would throw in the open field. */
  dice: c.integer(0, 1000),
  /** The most exposed troops that the zone has in it. */
  occupants: c.oneOf('occupants', ['in-transit', 'garrison', 'none']),
});

/** Artillery that fires into a zone from outside. */
export type Bombardment = c.TypeOf<typeof bombardmentCodec>;

const volleyOf = (
  { dice, occupants }: Bombardment,
  zone: ZoneProfile,
  tables: ZoneTables,
): Volley =>
  occupants === 'none'
    ? { dice: 0, toHit: 0 }
    : barrageOn(tables, zone, dice, occupants === 'in-transit');

/** The dice and to-hit number of a bombardment, with the chance of each number of hits from none. */
export function assessBombardment(question: Bombardment): Answer<Volley & { odds: number[] }> {
  return answerFor(bombardmentCodec, question, (...asked) => ({
    ...volleyOf(...asked),
    odds: hitOdds([volleyOf(...asked)]),
  }));
}

/** The hits of a bombardment, for the digits from 0 to 9 that its dice show. */
export function resolveBombardment(
  question: Bombardment,
  digits: readonly number[],
): Answer<number> {
  return answerFor(bombardmentCodec, question, (...asked) => hitsOf([volleyOf(...asked)], digits));
}

const sections = c.optional(c.integer(0, 100));

export const battalion = c.object({
  grade,
  castings,
  /** A battalion of the side that holds the zone is of the garrison unless it says otherwise. */
  garrison: c.optional(c.boolean),
  /** Whether it joins an `engaged` sector this turn. */
  fresh: c.optional(c.boolean),
});

const fightCodec = c.object({
  ...zoneFields,
  attackers: c.array(battalion, 1, 100),
  defenders: c.array(battalion, 0, 100),
  /** Whether the `attackers` hold the zone, and are fighting for a sector that they have lost. */
  counterattack: c.optional(c.boolean),
  /** The firing sections that support the zone's assailants, and the garrison's in the sector. */
  supportSections: sections,
  garrisonSections: sections,
  /** Whether the two sides are engaged from an earlier turn. */
  engaged: c.optional(c.boolean),
  /** Whether the attackers of a fort control one of its sectors, as they do in a counterattack. */
  breached: c.optional(c.boolean),
  /** Whether the optional rule of that name is in use. */
  repulse: c.optional(c.boolean),
});

/** The melee in one combat sector. */
export type SectorFight = c.TypeOf<typeof fightCodec>;

function factsOf(fight: SectorFight, zone: ZoneProfile): FightFacts {
  const { supportSections = 0, garrisonSections = 0, counterattack = false } = fight;
  const { engaged = false, breached = counterattack, repulse: repulses = false } = fight;
  const [holding, assailing] = counterattack
    ? (['attackers', 'defenders'] as const)
    : (['defenders', 'attackers'] as const);
  const holders: Party = {
    battalions: fight[holding].map((one) => ({ ...one, garrison: one.garrison ?? true })),
    supportSections: 0,
    garrisonSections,
  };
  const assailants: Party = {
    battalions: fight[assailing].map((one) => ({ ...one, garrison: false })),
    supportSections,
    garrisonSections: 0,
  };
  if (fight.defenders.length + (counterattack ? 0 : garrisonSections) === 0) {
    refuseOption('/defenders', 'an undefended sector is taken without a fight.');
  }
  if (garrisonSections > zone.guns) {
    refuseOption('/garrisonSections', `expected at most ${zone.guns}.`);
  }
  if (holders.battalions.filter(({ garrison }) => garrison).length > zone.capacity) {
    refuseOption(`/${holding}`, `at most ${zone.capacity} can be of the garrison.`);
  }
  if (fight[assailing].some(({ garrison }) => garrison)) {
    refuseOption(`/${assailing}`, 'only the side that holds the zone has a garrison.');
  }
  if (zone.shape === 'fort' && fight[assailing].length > MOST_AGAINST_A_FORT_SECTOR) {
    refuseOption(
      `/${assailing}`,
      `at most ${MOST_AGAINST_A_FORT_SECTOR} may attack a sector of a fort.`,
    );
  }
  const [attackers, defenders] = counterattack ? [holders, assailants] : [assailants, holders];
  return { zone, attackers, defenders, engaged, breached, repulses };
}

/** The odds have a row for each pair of scores, so their number grows as the square of this. */
const MOST_DICE = 300;

/** Each side's dice and to-hit numbers in a sector fight, and the exact odds of every result. */
export function assessSectorFight(question: SectorFight): Answer<FightAssessment> {
  return answerFor(fightCodec, question, (fight, zone, tables) => {
    const facts = factsOf(fight, zone);
    for (const side of ['attackers', 'defenders'] as const) {
      const { length } = toHitNumbers(volleysOf(tables, facts, facts[side]));
      if (length > MOST_DICE) {
        refuseOption(`/${side}`, `odds are given for up to ${MOST_DICE} dice, not ${length}.`);
      }
    }
    return fightAssessment(tables, facts);
  });
}

/** The result of a sector fight, for each side's digits from 0 to 9, in the order of its volleys. */
export function resolveSectorFight(
  question: SectorFight,
  attackerDigits: readonly number[],
  defenderDigits: readonly number[],
): Answer<FightResult> {
  return answerFor(fightCodec, question, (fight, zone, tables) => {
    const facts = factsOf(fight, zone);
    const hits = hitsOf(volleysOf(tables, facts, facts.attackers), attackerDigits);
    const answered = hitsOf(volleysOf(tables, facts, facts.defenders), defenderDigits);
    return fightResult(tables, facts, hits, answered);
  });
}

const moraleCodec = c.object({
  ...tablesField,
  /** What has happened to a unit in a zone. */
  cause: c.oneOf('cause', [
    'lost-melee',
    'artillery-casualty',
    'musketry-casualty',
    'friend-failed',
  ]),
  grade,
  castings,
  /** Its castings before any losses. They are needed whenever the unit has to check. */
  fullCastings: c.optional(castings),
});

/** The highest digit on which a unit in a zone passes its morale check, or `null` if it need not check. */
export function moraleCheck(question: c.TypeOf<typeof moraleCodec>): Answer<number | null> {
  return answer(moraleCodec, question, ({ tables, cause, fullCastings, ...unit }) => {
    if (fullCastings !== undefined && fullCastings < unit.castings) {
      refuseOption('/fullCastings', `expected at least ${unit.castings}.`);
    }
    if (cause !== 'lost-melee' && cause !== 'artillery-casualty') return null;
    if (fullCastings === undefined) {
      refuseOption('/fullCastings', 'it is missing. The number depends on what the unit has lost.');
    }
    return moraleNumber(tablesWith(tables), { ...unit, fullCastings });
  });
}

const garrisonFireCodec = c.object({
  ...zoneFields,
  phase: c.oneOf('phase', ['initial-fire', 'secondary-fire']),
  /** The firing sections that are in the zone. */
  sections: c.integer(0, 100),
  /** Whether a kill zone could take in part of a road out of the zone. */
  roadInReach: c.optional(c.boolean),
});

/** How many sections may fire out of a zone, each by itself and from any point of its border. */
export function garrisonFire(
  question: c.TypeOf<typeof garrisonFireCodec>,
): Answer<{ sections: number; mustCoverRoad: boolean }> {
  return answerFor(garrisonFireCodec, question, (asked, zone) => {
    const firing = asked.phase === 'initial-fire' ? Math.min(asked.sections, zone.guns) : 0;
    return { sections: firing, mustCoverRoad: asked.roadInReach === true && firing > 0 };
  });
}
