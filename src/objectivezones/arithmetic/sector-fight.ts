import type { Grade } from '../model/names.js';
import type { ZoneTables } from '../model/tables.js';
import { hitOdds, type Volley } from './volleys.js';
import type { ZoneProfile } from './zones.js';

/** A battalion in a sector fight. */
export interface Battalion {
  readonly grade: Grade;
  readonly castings: number;
  /** Whether it is of the zone's garrison. */
  readonly garrison: boolean;
  /** Whether it has come into the sector this turn, and so is not yet engaged. */
  readonly fresh?: boolean;
}

/** One side of a sector fight. */
export interface Party {
  readonly battalions: readonly Battalion[];
  /** The firing sections that support it from outside, and those of the garrison in the sector. */
  readonly supportSections: number;
  readonly garrisonSections: number;
}

/** A sector fight, as facts. */
export interface FightFacts {
  readonly zone: ZoneProfile;
  readonly attackers: Party;
  readonly defenders: Party;
  /** Whether the two sides are engaged from an earlier turn. */
  readonly engaged: boolean;
  /** §A.36 Whether the attackers of a fort control one of its sectors. */
  readonly breached: boolean;
  /** Whether an attack that takes more casualties than it inflicts is thrown back. */
  readonly repulses: boolean;
}

/** What comes of a sector fight. Casualties are those that a side takes. */
export interface FightResult {
  readonly attackerCasualties: number;
  readonly defenderCasualties: number;
  readonly outcome: 'shattered' | 'engaged' | 'repulsed';
}

/** A sector fight before the dice are thrown. */
export interface FightAssessment {
  /** A volley for each battalion, and then one for any guns. */
  readonly attackers: readonly Volley[];
  readonly defenders: readonly Volley[];
  readonly odds: readonly (FightResult & { readonly probability: number })[];
  /** The chance that the defenders are shattered. */
  readonly shatters: number;
}

/** Assault C: the level of intensity, from 1, that some castings have by themselves. */
export function intensityOf({ intensity }: ZoneTables, castings: number): number {
  let level = 0;
  for (const least of intensity) if (castings >= least) level++;
  return level;
}

/** Assault C: levels beyond the table count as its last. */
export const toHitAt = ({ toHit }: ZoneTables, level: number): number =>
  toHit[Math.min(level, toHit.length) - 1] ?? 0;

/** Assault C: a battalion's level of intensity, from 1. Assault B: reinforcements come without the zone's modifier. */
function levelOf(
  tables: ZoneTables,
  facts: FightFacts,
  { castings, garrison, fresh }: Battalion,
): number {
  const { zone, engaged, breached } = facts;
  const isSheltered = (garrison || (engaged && !fresh)) && !(breached && zone.shape === 'fort');
  return intensityOf(tables, castings) + (isSheltered ? zone.defence : 0);
}

/** Assault C: each battalion rolls once. Guns add dice at the best to-hit number of their side. */
export function volleysOf(tables: ZoneTables, facts: FightFacts, party: Party): Volley[] {
  const { grades, artillery } = tables;
  const volleys: Volley[] = [];
  let best = toHitAt(tables, 1);
  for (const battalion of party.battalions) {
    const volley = {
      dice: grades[battalion.grade].meleeDice,
      toHit: toHitAt(tables, levelOf(tables, facts, battalion)),
    };
    best = Math.max(best, volley.toHit);
    volleys.push(volley);
  }
  const dice =
    party.supportSections * artillery.supportDice + party.garrisonSections * artillery.garrisonDice;
  if (dice > 0) volleys.push({ dice, toHit: best });
  return volleys;
}

/** Assault D: a defender that inflicts nothing counts as inflicting one, so one hit does not shatter it. */
export function fightResult(
  tables: ZoneTables,
  facts: FightFacts,
  attackerHits: number,
  defenderHits: number,
): FightResult {
  const isShattered = attackerHits >= tables.shatterRatio * Math.max(1, defenderHits);
  const isRepulsed = facts.repulses && defenderHits > attackerHits;
  const outcome = isShattered ? 'shattered' : isRepulsed ? 'repulsed' : 'engaged';
  return { attackerCasualties: defenderHits, defenderCasualties: attackerHits, outcome };
}

export function fightAssessment(tables: ZoneTables, facts: FightFacts): FightAssessment {
  const attackers = volleysOf(tables, facts, facts.attackers);
  const defenders = volleysOf(tables, facts, facts.defenders);
  const answers = hitOdds(defenders);
  const odds = hitOdds(attackers).flatMap((chance, hits) =>
    answers.map((other, answer) => ({
      ...fightResult(tables, facts, hits, answer),
      probability: chance * other,
    })),
  );
  const shatters = odds.reduce(
    (sum, { outcome, probability }) => sum + (outcome === 'shattered' ? probability : 0),
    0,
  );
  return { attackers, defenders, odds, shatters };
}
