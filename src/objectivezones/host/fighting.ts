import * as c from '../../core/codec/index.js';
import { refuseOption } from '../../core/option-errors.js';
import {
  fightAssessment,
  fightResult,
  volleysOf,
  type FightAssessment,
  type FightFacts,
  type FightResult,
} from '../arithmetic/sector-fight.js';
import { barrageOn, hitOdds, moraleNumber, type Volley } from '../arithmetic/volleys.js';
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

const fightCodec = c.object({
  ...zoneFields,
  attackers: c.array(c.object({ grade, castings }), 1, 100),
  /** A battalion is of the garrison unless it says otherwise. */
  defenders: c.array(c.object({ grade, castings, garrison: c.optional(c.boolean) }), 0, 100),
  /** The attacker's firing sections in support, and the garrison's in the sector. */
  supportSections: sections,
  garrisonSections: sections,
  /** Whether the two sides are engaged from an earlier turn. */
  engaged: c.optional(c.boolean),
  /** Whether the attackers of a fort control one of its sectors. */
  breached: c.optional(c.boolean),
  /** Whether the optional rule of that name is in use. */
  repulse: c.optional(c.boolean),
});

/** The melee in one combat sector. */
export type SectorFight = c.TypeOf<typeof fightCodec>;

function factsOf(fight: SectorFight, zone: ZoneProfile): FightFacts {
  const {
    supportSections = 0,
    garrisonSections = 0,
    engaged = false,
    breached = false,
    repulse: repulses = false,
  } = fight;
  if (fight.defenders.length + garrisonSections === 0)
    refuseOption('/defenders', 'an undefended sector is taken without a fight.');
  if (garrisonSections > zone.guns)
    refuseOption('/garrisonSections', `expected at most ${zone.guns}.`);
  if (zone.shape === 'fort' && fight.attackers.length > 2)
    refuseOption('/attackers', 'at most 2 may attack a sector of a fort.');
  return {
    zone,
    attackers: {
      battalions: fight.attackers.map((one) => ({ ...one, garrison: false })),
      supportSections,
      garrisonSections: 0,
    },
    defenders: {
      battalions: fight.defenders.map((one) => ({ garrison: true, ...one })),
      supportSections: 0,
      garrisonSections,
    },
    engaged,
    breached,
    repulses,
  };
}

/** Each side's dice and to-hit numbers in a sector fight, and the exact odds of every result. */
export function assessSectorFight(question: SectorFight): Answer<FightAssessment> {
  return answerFor(fightCodec, question, (fight, zone, tables) =>
    fightAssessment(tables, factsOf(fight, zone)),
  );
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
    return fightResult(
      tables,
      facts,
      hits,
      hitsOf(volleysOf(tables, facts, facts.defenders), defenderDigits),
    );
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
  /** Its castings before any losses. */
  fullCastings: c.optional(castings),
});

/** The highest digit on which a unit in a zone passes its morale check, or `null` if it need not check. */
export function moraleCheck(question: c.TypeOf<typeof moraleCodec>): Answer<number | null> {
  return answer(moraleCodec, question, ({ tables, cause, fullCastings, ...unit }) => {
    if (fullCastings !== undefined && fullCastings < unit.castings)
      refuseOption('/fullCastings', `expected at least ${unit.castings}.`);
    if (cause !== 'lost-melee' && cause !== 'artillery-casualty') return null;
    return moraleNumber(tablesWith(tables), {
      ...unit,
      fullCastings: fullCastings ?? unit.castings,
    });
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
  return answerFor(
    garrisonFireCodec,
    question,
    ({ phase, sections: present, roadInReach = false }, zone) => ({
      sections: phase === 'initial-fire' ? Math.min(present, zone.guns) : 0,
      mustCoverRoad: roadInReach,
    }),
  );
}
